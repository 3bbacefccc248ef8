import { elementCount, Mark, type Tensor } from "@phiddle/engine/protocol";
import { range } from "d3";
import { describe, expect, test } from "vitest";
import { abbreviate, summarize, textAt } from "./elements.ts";
import { fitGrid } from "./grid.ts";
import { colourAt, colourScale, ODDITY_COLOURS } from "./palette.ts";
import { indexAt, planeOf, slicedAxes, wrap, type Plane } from "./plane.ts";

function tensorOf(shape: number[], more: Partial<Tensor> = {}): Tensor {
  const elements = new Float32Array(elementCount(shape));
  return { kind: "tensor", name: "%t", role: "output", dtype: "f32", shape, isColumnMajor: false, elements, ...more };
}

const indicesOf = (plane: Plane) =>
  range(plane.rows)
    .map((row) =>
      range(plane.columns)
        .map((column) => indexAt(plane, row, column))
        .join(),
    )
    .join(" / ");

describe("planes", () => {
  test("a matrix keeps its rows and columns in either order of storage", () => {
    expect(indicesOf(planeOf(tensorOf([2, 3]), []))).toBe("0,1,2 / 3,4,5");
    expect(indicesOf(planeOf(tensorOf([2, 3], { isColumnMajor: true }), []))).toBe("0,2,4 / 1,3,5");
  });

  test("a slice fixes the leading dimensions, and passes over those of size one", () => {
    const tensor = tensorOf([1, 3, 2, 2, 1]);
    expect(slicedAxes(tensor)).toEqual([1]);
    expect(indicesOf(planeOf(tensor, [2]))).toBe("8,9 / 10,11");
  });

  test("a small column stands upright, and a long one is a line", () => {
    expect(indicesOf(planeOf(tensorOf([3, 1]), []))).toBe("0 / 1 / 2");
    expect(planeOf(tensorOf([300, 1]), []).isLine).toBe(true);
  });

  test("a line wraps, and ends within its last row", () => {
    expect(indicesOf(wrap(planeOf(tensorOf([5]), []), 2))).toBe("0,1 / 2,3 / 4,");
  });
});

describe("grids", () => {
  const room = { width: 330, height: 240 };

  test.each([[[1, 784]], [[3]], [[100_003]], [[4096, 4096]], [[2, 5000]]])("%j fits its room", (shape) => {
    const { plane, cell } = fitGrid(planeOf(tensorOf(shape), []), room);
    expect(plane.rows * plane.columns).toBeGreaterThanOrEqual(elementCount(shape));
    expect(plane.columns * cell.width).toBeLessThanOrEqual(room.width + 1e-6);
    expect(plane.rows * cell.height).toBeLessThanOrEqual(room.height + 1e-6);
  });

  test("a long line becomes a block, and a short one has room for its numbers", () => {
    expect(fitGrid(planeOf(tensorOf([1, 784]), []), room).cell.height).toBeGreaterThan(8);
    expect(fitGrid(planeOf(tensorOf([16]), []), room).plane.columns).toBe(4);
  });
});

describe("elements", () => {
  const odd = tensorOf([6], {
    elements: Float32Array.of(-1, 4, NaN, -Infinity, 99, 99),
    marks: Uint8Array.of(0, 0, 0, 0, Mark.poison, Mark.undef),
  });

  test("odd ones are named, counted, and kept out of the statistics", () => {
    expect(range(6).map((index) => textAt(odd, index))).toEqual(["-1", "4", "nan", "-inf", "poison", "undef"]);
    const { statistics, oddities } = summarize(odd);
    expect(statistics).toEqual({ min: -1, max: 4, mean: expect.closeTo(1.5, 12) });
    expect(Object.fromEntries(oddities)).toEqual({ nan: 1, "-inf": 1, poison: 1, undef: 1 });
    expect(colourAt(odd, 4, colourScale(statistics, "light"))).toBe(ODDITY_COLOURS.poison);
  });

  test("64-bit extremes are exact", () => {
    const elements = BigInt64Array.of(2n ** 62n + 1n, 2n ** 62n);
    expect(summarize(tensorOf([2], { dtype: "i64", elements })).statistics).toMatchObject({
      min: 2n ** 62n,
      max: 2n ** 62n + 1n,
    });
  });

  test.each([
    ["-0.123456", 6, "-0.12…"],
    ["1.234567e-12", 8, "1.2…e-12"],
    ["0.25", 4, "0.25"],
    ["-0.003", 5, "-3e-3"],
    ["-0.00312", 6, "-3…e-3"],
    ["-0.00312", 5, ""],
    ["123456", 5, ""],
    ["12345.5", 5, "1…e+4"],
  ])("%s in %i columns is %j", (text, columns, expected) => {
    expect(abbreviate(text, columns)).toBe(expected);
  });
});

describe("colours", () => {
  const scaleOf = (min: number, max: number) => colourScale({ min, max, mean: 0 }, "light");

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
});
