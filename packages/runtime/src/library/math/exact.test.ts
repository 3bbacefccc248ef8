import { expect, test } from "vitest";
import { fma, ldexp } from "./exact.ts";

test("fma and ldexp round once", () => {
  expect(fma(1 + 2 ** -30, 1 - 2 ** -30, -1)).toBe(-(2 ** -60));
  expect(fma(1e308, 2, -1e308)).toBe(1e308);
  expect(ldexp(3, -1075)).toBe(2 * Number.MIN_VALUE);
  expect(ldexp(Number.MIN_VALUE, 2097)).toBe(2 ** 1023);
});
