import { floatFromBits, roundToFormat, type RunnableFormat } from "@phiddle/ir";
import fc from "fast-check";
import { expect, test } from "vitest";
import { elementName, numberText } from "./elements.ts";
import type { Dtype } from "./values.ts";
import type { Tensor } from "./views.ts";

test.each<[Dtype, number | bigint, string]>([
  ["f32", Math.fround(0.1), "0.1"],
  ["f64", Math.fround(0.1), "0.10000000149011612"],
  ["f32", 2 ** -149, "1e-45"],
  ["f32", 2 ** 24, "16777216"],
  ["f16", 0.333251953125, "0.3333"],
  ["bf16", 3.140625, "3.14"],
  ["f32", -0, "-0"],
  ["f32", NaN, "nan"],
  ["f64", -Infinity, "-inf"],
  ["i32", 2147483647, "2147483647"],
  ["i64", -(2n ** 63n), "-9223372036854775808"],
])("%s %s reads %s", (dtype, value, text) => {
  expect(numberText(dtype, value)).toBe(text);
});

test.each<[Dtype, RunnableFormat, number]>([
  ["f16", "half", 16],
  ["bf16", "bfloat", 16],
  ["f32", "float", 32],
])("the text of an %s rounds back to it", (dtype, format, width) => {
  const roundsBack = (bits: bigint) => {
    const value = floatFromBits(format, bits);
    fc.pre(Number.isFinite(value));
    expect(roundToFormat(format, Number(numberText(dtype, value)))).toBe(value);
  };
  fc.assert(fc.property(fc.bigInt(0n, 2n ** BigInt(width) - 1n), roundsBack), { seed: 1, numRuns: 5000 });
});

test("an element is named by its subscripts, in either order of storage", () => {
  const tensor = { name: "%m", shape: [2, 3], isColumnMajor: false } as unknown as Tensor;
  expect(elementName(tensor, 4)).toBe("%m[1, 1]");
  expect(elementName({ ...tensor, isColumnMajor: true }, 4)).toBe("%m[0, 2]");
  expect(elementName({ ...tensor, shape: [] }, 0)).toBe("%m");
});
