import { expect, test } from "vitest";
import { optimized } from "../../../test/harness.ts";

function counter(bound: string, predicate: string, flags: string): ReturnType<typeof optimized> {
  const text = `define i64 @f(i32 %n, i64 %long) {
    entry:
      %bound = ${bound}
      br label %loop
    loop:
      %i = phi i64 [ 2, %entry ], [ %next, %loop ]
      %hash = phi i64 [ 1, %entry ], [ %mixed, %loop ]
      %shifted = shl i64 %i, 40
      %sum = add i64 %hash, %shifted
      %next = add ${flags} i64 %i, 1
      %mixed = mul i64 %sum, %next
      %more = icmp ${predicate} i64 %next, %bound
      br i1 %more, label %loop, label %done
    done:
      ret i64 %mixed
    }`;
  return optimized(text, ["instcombine", "narrow-counters", "instcombine"]);
}

const [SIGNED, UNSIGNED] = ["sext i32 %n to i64", "zext i32 %n to i64"];

test.each([
  [SIGNED, "slt", "", [-5, 0, 3, 19]],
  [UNSIGNED, "ult", "", [0, 3, 19]],
  [UNSIGNED, "ne", "nuw", [3, 19]],
  [SIGNED, "ne", "nsw", [3, 19]],
  ["add i64 20, 1", "slt", "", [0]],
])("a count up to %s by %s %s is narrowed", (bound, predicate, flags, counts) => {
  const result = counter(bound, predicate, flags);
  expect(result.text).toMatch(/%i = phi i32/);
  result.expectSameOn(...counts.map((count) => [count, 0]));
});

test.each([
  [SIGNED, "ult", ""],
  [SIGNED, "ne", "nuw"],
  [UNSIGNED, "ne", ""],
  [UNSIGNED, "ule", ""],
  ["add i64 %long, 1", "slt", "nsw"],
  ["shl i64 1, 33", "slt", "nsw"],
])("a count up to %s by %s %s may need its upper bits", (bound, predicate, flags) => {
  expect(counter(bound, predicate, flags).text).toMatch(/%i = phi i64/);
});
