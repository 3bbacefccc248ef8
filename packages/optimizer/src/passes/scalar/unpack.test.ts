import { expect, test } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

test.each([
  [16, 2],
  [8, 2],
  [12, 0],
  [24, 0],
])("with its second half taken from bit %i, a swap in place has %i narrow loads", (shift, loads) => {
  const result = optimized(
    `define void @f(ptr %p) {
      %whole = load i32, ptr %p
      %low = trunc i32 %whole to i16
      %shifted = lshr i32 %whole, ${shift}
      %high = trunc i32 %shifted to i16
      %first = zext i16 %high to i32
      %wide = zext i16 %low to i32
      %second = shl i32 %wide, 16
      %packed = or i32 %first, %second
      store i32 %packed, ptr %p
      ret void
    }`,
    ["unpack-structs", "dce"],
  );
  expect(countOf(result.text, "load i16")).toBe(loads);
  result.expectSameOn([pointer(0)], [pointer(0, 4)]);
});
