import { expect, test } from "vitest";
import { optimized } from "../../test/harness.ts";

const BYTES = [0, 1, 100, 127, 128, 255];

test.each([
  ["zext", "add i32 %x, %y", undefined, 255, "uadd.sat"],
  ["zext", "add i32 %x, -40", 0, undefined, "usub.sat"],
  ["zext", "sub i32 %x, %y", 0, 255, "usub.sat"],
  ["sext", "add i32 %x, %y", -128, 127, "sadd.sat"],
  ["sext", "sub i32 %x, %y", -128, 127, "ssub.sat"],
  ["sext", "add i32 %x, %y", undefined, 127, "trunc"],
  ["zext", "sub i32 %x, %y", undefined, 255, "trunc"],
  ["zext", "add i32 %x, %y", 0, 254, "trunc"],
])("%s, %s, from %s to %s: %s", (extend, arithmetic, low, high, expected) => {
  const bound = (op: string, value: string, limit: number | undefined): string =>
    limit === undefined ? `add i32 ${value}, 0` : `call i32 @llvm.${op}.i32(i32 ${value}, i32 ${limit})`;
  const result = optimized(`define i8 @f(i8 %a, i8 %b) {
      %x = ${extend} i8 %a to i32
      %y = ${extend} i8 %b to i32
      %wide = ${arithmetic}
      %raised = ${bound("smax", "%wide", low)}
      %lowered = ${bound("smin", "%raised", high)}
      %r = trunc i32 %lowered to i8
      ret i8 %r
    }`);
  expect(result.text).toContain(expected);
  result.expectSameOn(...BYTES.flatMap((a) => BYTES.map((b) => [a, b])));
});
