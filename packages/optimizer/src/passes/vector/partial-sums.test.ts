import { expect, test } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

/** Sums rows of bytes in lanes, each row from the total so far. `inRow` and `afterRow` may use the sums as well. */
function rowSums(type: string, lanes: number, inRow = "", afterRow = "") {
  const vector = `<${lanes} x ${type}>`;
  const result = optimized(
    `define ${type} @f(ptr %in, ptr %out, i32 %rows) {
    entry:
      br label %row
    row:
      %y = phi i32 [ 0, %entry ], [ %y.next, %after ]
      %total = phi ${type} [ 5, %entry ], [ %total.next, %after ]
      %first = insertelement ${vector} zeroinitializer, ${type} %total, i32 1
      br label %lanes
    lanes:
      %x = phi i32 [ %y, %row ], [ %x.next, %lanes ]
      %sums = phi ${vector} [ %first, %row ], [ %sums.next, %lanes ]
      %at = getelementptr i8, ptr %in, i32 %x
      %bytes = load <${lanes} x i8>, ptr %at, align 1
      %terms = sext <${lanes} x i8> %bytes to ${vector}
      %sums.next = sub ${vector} %sums, %terms
      ${inRow}
      %x.next = add i32 %x, 32
      %more = icmp ult i32 %x.next, 200
      br i1 %more, label %lanes, label %after
    after:
      %sum = call ${type} @llvm.vector.reduce.add(${vector} %sums.next)
      %total.next = add nsw ${type} %sum, 3
      ${afterRow}
      %y.next = add i32 %y, 1
      %again = icmp ult i32 %y.next, %rows
      br i1 %again, label %row, label %done
    done:
      ret ${type} %total.next
    }`,
    ["inline", "simplifycfg", "instcombine", "partial-sums", "dce", "narrow-lanes", "dce", "instcombine"],
  );
  const runs = [1, 4].map((rows) => [pointer(0), pointer(1), rows]);
  result.expectSameOn(...runs);
  result.expectSameInWasmOn(...runs);
  return result.text;
}

test.each([
  ["i16", 32, "<8 x i16>"],
  ["i32", 16, "<4 x i32>"],
  ["i32", 2, "<4 x i32>"],
  ["i64", 16, "<2 x i64>"],
])("a sum of %s in %i lanes is kept in one vector, and folded after both loops", (type, lanes, full) => {
  const text = rowSums(type, lanes);
  expect(countOf(text, `phi ${full}`)).toBe(2);
  expect(text.indexOf("extractelement")).toBeGreaterThan(text.indexOf("done:"));
});

test("a sum that each row needs is folded there", () => {
  expect(countOf(rowSums("i32", 16, "", "store i32 %total.next, ptr %out"), "phi <4 x i32>")).toBe(1);
});

test("lanes that are seen stay as they are", () => {
  expect(rowSums("i32", 16, "store <16 x i32> %sums, ptr %out, align 1")).toContain("phi <16 x i32>");
});
