import { expect, test } from "vitest";
import { optimized } from "../../../test/harness.ts";

/** Folds the quotients of all 16-bit numbers into one. */
function quotientsOf(steps: string) {
  const result = optimized(`define i32 @f() {
    entry:
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %next, %loop ]
      %hash = phi i32 [ 0, %entry ], [ %mixed, %loop ]
      %x = trunc i32 %i to i16
      ${steps}
      %scaled = mul i32 %hash, 31
      %mixed = add i32 %scaled, %r
      %next = add i32 %i, 1
      %more = icmp ult i32 %next, 65536
      br i1 %more, label %loop, label %done
    done:
      ret i32 %mixed
    }`);
  result.expectSameOn([]);
  return result.text;
}

test.each([3, 9, 10, 12, 255])("16 bits are divided by %i with a product", (divisor) => {
  expect(quotientsOf(`%q = udiv i16 %x, ${divisor}  %r = zext i16 %q to i32`)).not.toContain("div");
});

test.each([7, 25, 1000])("a number that cannot be negative is divided by %i with a product", (divisor) => {
  expect(quotientsOf(`%y = and i32 %i, 16383  %r = sdiv i32 %y, ${divisor}`)).not.toContain("div");
});

test.each([2, 8, 16384])("a number of either sign is divided by %i with shifts", (divisor) => {
  expect(quotientsOf(`%q = sdiv i16 %x, ${divisor}  %r = sext i16 %q to i32`)).not.toContain("div");
});

test.each([
  "%y = sext i16 %x to i32  %r = sdiv i32 %y, 9",
  "%y = sext i16 %x to i32  %r = udiv i32 %y, 9",
  "%y = zext i16 %x to i32  %r = sdiv i32 %y, -9",
  "%y = zext i16 %x to i32  %r = udiv i32 %y, 7",
])("%s stays a division", (steps) => {
  expect(quotientsOf(steps)).toContain("div");
});
