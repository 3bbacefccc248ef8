import { expect, test } from "vitest";
import { optimized, pointer } from "../../../test/harness.ts";

/** Copies bytes from the index `%from` to the index `%to`, which `indices` computes from the counters `%i` and `%u`. */
function copying(indices: string, start = 0) {
  return optimized(`define void @f(ptr %out, ptr %in, i32 %n, i32 %k) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [ ${start}, %entry ], [ %i.next, %loop ]
      %u = add i32 %i, %k
      ${indices}
      %source = getelementptr inbounds i8, ptr %in, i64 %from
      %byte = load i8, ptr %source
      %target = getelementptr inbounds i8, ptr %out, i64 %to
      store i8 %byte, ptr %target
      %i.next = add nuw nsw i32 %i, 1
      %more = icmp slt i32 %i.next, %n
      br i1 %more, label %loop, label %done
    done:
      ret void
    }`);
}

const runsWith = (k: number) => [
  ...[0, 2, 7, 64, 65, 203].map((n) => [pointer(0), pointer(1), n, k]),
  ...[-3, 1, 40].map((gap) => [pointer(0, 64), pointer(0, 64 + gap), 150, k]),
];

test.each([
  ["%q = lshr i32 %i, 1", 0, 2],
  ["%q = lshr i32 %i, 2", 3, 4],
  ["%q = udiv i32 %i, 3", 1, 3],
  ["%s = shl i32 %i, 2\n%r = and i32 %s, 4\n%h = lshr i32 %i, 1\n%q = add nuw i32 %h, %r", 1, 2],
  ["%t = mul nuw i32 %i, 3\n%q = lshr i32 %t, 1", 5, 2],
  ["%h = lshr i32 %i, 1\n%r = and i32 %i, 3\n%q = add nuw i32 %h, %r", 2, 4],
])("%s, from %i, has a period of %i", (index, start, period) => {
  const result = copying(`${index}\n%from = zext i32 %q to i64\n%to = zext i32 %i to i64`, start);
  expect(result.remarks).toContain(`unrolled ${period} times, as it takes its counter in groups of ${period}`);
  expect(result.text).toContain("store <");
  result.expectSameOn(...runsWith(0));
});

test("a counter that may wrap has no period", () => {
  const result = copying(
    "%q = udiv i32 %u, 3\n%r = and i32 %q, 255\n%from = zext i32 %r to i64\n%to = zext i32 %i to i64",
  );
  expect(result.remarks.join()).not.toContain("in groups of");
  result.expectSameOn(...runsWith(-20));
});

test.each([
  ["%from = zext i32 %u to i64", 9, 0],
  ["%from = zext i32 %u to i64", -5, 5],
  ["%d = sub i32 %k, %i\n%from = zext i32 %d to i64", 300, 0],
  ["%v = zext i32 %i to i64\n%s = shl i64 %v, 1\n%t = add i64 %s, 4294967297\n%from = and i64 %t, 4294967294", 0, 0],
])("the unsigned index %s moves in equal steps", (index, k, start) => {
  const result = copying(`${index}\n%to = zext i32 %i to i64`, start);
  expect(result.text).toContain("load <");
  result.expectSameOn(...runsWith(k));
});

test("unsigned indices that are near each other are neighbours", () => {
  const result = copying(`%even = shl i32 %u, 1
    %odd = add i32 %even, -1
    %before = zext i32 %odd to i64
    %gap = getelementptr inbounds i8, ptr %out, i64 %before
    store i8 7, ptr %gap
    %to = zext i32 %even to i64
    %from = zext i32 %i to i64`);
  expect(result.text).not.toContain("extractelement");
  expect(result.text).toContain("store <");
  result.expectSameOn(...runsWith(3));
});
