import { expect, test } from "vitest";
import { colourOf, colourScale } from "./palette.ts";

const scaleOf = (min: number, max: number) => (value: number) =>
  colourOf(colourScale({ min, max }, 1000, "light"), value);

test("zero is neutral however lopsided the range", () => {
  expect(scaleOf(-1, 100)(0)).toEqual(scaleOf(-3, 3)(0));
  expect(scaleOf(-1, 100)(100)).toEqual(scaleOf(-3, 3)(3));
});

test.each([
  [5, 5],
  [0, 0],
  [-Number.MAX_VALUE, Number.MAX_VALUE],
  [0, Number.MIN_VALUE],
  [-9, -2],
])("%d to %d has a colour at both ends", (min, max) => {
  expect([min, max].map((value) => scaleOf(min, max)(value).displayable())).toEqual([true, true]);
});

test.each([
  [-1, 1],
  [0, 9],
  [1000, 1001],
  [-9, 0],
  [-9, -2],
  [5, 5],
  [-5, -5],
])("from %d to %d, blue is negative and red is positive in any theme and size", (min, max) => {
  for (const theme of ["light", "dark"] as const) {
    for (const count of [4, 1000]) {
      const zero = colourOf(colourScale({ min: 0, max: 0 }, count, theme), 0);
      const signs = [min, max].map((value) => {
        const { r, b } = colourOf(colourScale({ min, max }, count, theme), value);
        return Math.sign(r - b - (zero.r - zero.b));
      });
      expect(signs).toEqual([min, max].map(Math.sign));
    }
  }
});
