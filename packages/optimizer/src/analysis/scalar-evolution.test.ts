// Loops in the forms that LLVM's own passes leave.
import { expect, test } from "vitest";
import { optimized, pointer } from "../../test/harness.ts";

const copying = (index: string, condition: string): string => `define void @f(ptr %a, ptr %b, i32 %n) {
  entry:
    br label %loop
  loop:
    %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    %index = ${index}
    %from = getelementptr i32, ptr %a, i32 %index
    %x = load i32, ptr %from
    %to = getelementptr i32, ptr %b, i32 %i
    store i32 %x, ptr %to
    %next = add nsw i32 %i, 1
    %more = icmp ${condition}
    br i1 %more, label %loop, label %done
  done:
    ret void
  }`;

const RUNS = [1, 3, 17, 33].flatMap((n) => [pointer(1), pointer(0, 480)].map((to) => [pointer(0, 512), to, n]));

test.each([
  ["xor i32 %i, -1", "slt i32 %next, %n", /^vectorised/],
  ["xor i32 %i, -2", "slt i32 %next, %n", /equal steps/],
  ["add nsw i32 %i, 3", "eq i32 %i, 0", /^unrolled, 2 iterations/],
  ["add nsw i32 %i, 3", "eq i32 %next, 1", /^unrolled, 2 iterations/],
  ["add nsw i32 %i, 3", "eq i32 %i, 1", /up to the iteration that leaves/],
])("a copy from %s, while %s", (index, condition, remark) => {
  const result = optimized(copying(index, condition));
  expect(result.remarks[0]).toMatch(remark);
  result.expectSameOn(...RUNS);
});
