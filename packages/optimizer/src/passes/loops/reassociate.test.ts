import { expect, test } from "vitest";
import { optimized, pointer } from "../../../test/harness.ts";

test("a hash takes in its carried value last, and sums that could not wrap now may", () => {
  const result = optimized(
    `define i32 @f(ptr %a, i32 %k) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %h = phi i32 [-1000, %entry], [%low, %loop]
      %p = getelementptr i8, ptr %a, i32 %i
      %byte = load i8, ptr %p
      %x = zext i8 %byte to i32
      %one = add nsw i32 %h, %x
      %two = add nsw i32 %one, %k
      %low = or i32 %two, -4096
      %next = add i32 %i, 1
      %again = icmp slt i32 %next, 1
      br i1 %again, label %loop, label %done
    done:
      ret i32 %low
    }`,
    ["reassociate"],
  );
  expect(result.text).toMatch(/add i32 %\d+, %h/);
  result.expectSameOn([pointer(0), 5], [pointer(0), 2 ** 31 - 1]);
});
