import { Mark } from "@phiddle/protocol";
import { range } from "d3";
import { expect, test } from "vitest";
import { tensorOf } from "../../test/tensors.ts";
import { abbreviate, summarizeTensor, textAt } from "./elements.ts";
import { colourAt, colourScale, SPECIAL_COLOURS, valueRangeOf } from "./palette.ts";
import { decimate } from "./plots/decimate.ts";

const firstSpecial = tensorOf([6], {
  elements: Float32Array.of(-1, 4, NaN, -Infinity, 99, 99),
  marks: Uint8Array.of(0, 0, 0, 0, Mark.poison, Mark.undef),
});

test("special values are named, counted, and kept out of the statistics", () => {
  expect(range(6).map((index) => textAt(firstSpecial, index))).toEqual(["-1", "4", "nan", "-inf", "poison", "undef"]);
  const { statistics, specials } = summarizeTensor(firstSpecial);
  expect(statistics).toEqual({ min: -1, max: 4, mean: expect.closeTo(1.5, 12) });
  expect([...specials]).toEqual(
    ["nan", "-inf", "poison", "undef"].map((special, place) => [special, { count: 1, indices: [place + 2] }]),
  );
  expect(colourAt(firstSpecial, 4, colourScale(valueRangeOf([statistics]), 6, "light"))).toBe(SPECIAL_COLOURS.poison);
});

test("zeros of both signs are not all the same", () => {
  for (const zeros of [Float32Array.of(0, -0), Float32Array.of(-0, 0)]) {
    expect(summarizeTensor(tensorOf([2], { elements: zeros })).statistics).toMatchObject({ min: -0, max: 0 });
  }
});

test("a new shape does not read them again", () => {
  expect(summarizeTensor({ ...firstSpecial, shape: [2, 3] })).toBe(summarizeTensor(firstSpecial));
});

test("a thinned line keeps its peaks and its breaks", () => {
  const elements = Float32Array.of(1, 9, 2, -5, 3, NaN, 4, 3.5);
  expect(decimate(tensorOf([8], { elements }), 2)).toEqual({ points: [1, 3, 4, 5, 6], specials: [[5, "nan"]] });
});

test("64-bit extremes are exact", () => {
  const elements = BigInt64Array.of(2n ** 62n + 1n, 2n ** 62n);
  expect(summarizeTensor(tensorOf([2], { dtype: "i64", elements })).statistics).toMatchObject({
    min: 2n ** 62n,
    max: 2n ** 62n + 1n,
  });
});

test.each([
  ["-0.123456", 6, "-0.123"],
  ["0.015747999999999998", 12, "≈0.015748"],
  ["1.264567e-12", 8, "1.26e-12"],
  ["0.25", 4, "0.25"],
  ["9.996", 4, "≈10"],
  ["-0.00312", 5, "-3e-3"],
  ["-0.00312", 4, ""],
  ["123456", 5, ""],
  ["12345.6", 5, "12346"],
])("%s in %i columns is %j", (text, columns, expected) => {
  expect(abbreviate(text, columns)).toBe(expected);
});
