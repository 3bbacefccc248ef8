import { elementCount, Mark, type Tensor } from "@phiddle/engine/protocol";
import { range } from "d3";
import { describe, expect, test } from "vitest";
import { tensorOf } from "../../test/tensors.ts";
import { arrange } from "./arrange.ts";
import { abbreviate, summarize, textAt } from "./elements.ts";
import { fitGrid } from "./grid.ts";
import { colourAt, colourOf, colourScale, extentOf, ODDITY_COLOURS } from "./palette.ts";
import { cellAt, indexAt, type Plane, planeOf, slicedAxes, withAxis, wrap } from "./plane.ts";
import { describeTouch } from "./touches.ts";
import { traceOf } from "./trace.ts";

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
    expect(indicesOf(planeOf(tensorOf([2, 3]), 0))).toBe("0,1,2 / 3,4,5");
    expect(indicesOf(planeOf(tensorOf([2, 3], { isColumnMajor: true }), 0))).toBe("0,2,4 / 1,3,5");
  });

  test("a slice fixes the leading dimensions, and passes over those of size one", () => {
    const tensor = tensorOf([1, 3, 2, 2, 1]);
    expect(slicedAxes(tensor)).toEqual([1]);
    expect(indicesOf(planeOf(tensor, 9))).toBe("8,9 / 10,11");
  });

  test.each([false, true])(
    "every element is found in its own slice and in no other (column-major: %s)",
    (isColumnMajor) => {
      const tensor = tensorOf([2, 3, 4], { isColumnMajor });
      for (const index of range(24)) {
        const plane = planeOf(tensor, index);
        const { row, column } = cellAt(plane, index)!;
        expect(indexAt(plane, row, column)).toBe(index);
        expect(range(24).filter((other) => cellAt(plane, other))).toHaveLength(12);
      }
    },
  );

  test("any two axes make a plane, and the others are sliced", () => {
    const tensor = tensorOf([2, 3, 2]);
    const axes = { rows: 2, columns: 0 };
    expect(slicedAxes(tensor, axes)).toEqual([1]);
    expect(indicesOf(planeOf(tensor, 3, axes))).toBe("2,8 / 3,9");
    expect(cellAt(planeOf(tensor, 3, axes), 8)).toEqual({ row: 0, column: 1 });
    expect(withAxis(axes, "rows", 0)).toEqual({ rows: 0, columns: 2 });
  });

  test("a small column stands upright, and a long one is a line", () => {
    expect(indicesOf(planeOf(tensorOf([3, 1]), 0))).toBe("0 / 1 / 2");
    expect(planeOf(tensorOf([300, 1]), 0).isLine).toBe(true);
  });

  test("a line wraps, and ends within its last row", () => {
    expect(indicesOf(wrap(planeOf(tensorOf([5]), 0), 2))).toBe("0,1 / 2,3 / 4,");
  });
});

describe("grids", () => {
  const room = { width: 330, height: 240 };

  test.each([[[1, 784]], [[3]], [[100_003]], [[4096, 4096]], [[2, 5000]]])("%j fits its room", (shape) => {
    const { plane, cell } = fitGrid(planeOf(tensorOf(shape), 0), room);
    expect(plane.rows * plane.columns).toBeGreaterThanOrEqual(elementCount(shape));
    expect(plane.columns * cell.width).toBeLessThanOrEqual(room.width + 1e-6);
    expect(plane.rows * cell.height).toBeLessThanOrEqual(room.height + 1e-6);
  });

  test("a long line becomes a block, and a short one has room for its numbers", () => {
    expect(fitGrid(planeOf(tensorOf([1, 784]), 0), room).cell.height).toBeGreaterThan(8);
    expect(fitGrid(planeOf(tensorOf([16]), 0), room).plane.columns).toBe(4);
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
    expect([...oddities]).toEqual(
      ["nan", "-inf", "poison", "undef"].map((oddity, place) => [oddity, { count: 1, indices: [place + 2] }]),
    );
    expect(colourAt(odd, 4, colourScale(extentOf([statistics]), 6, "light"))).toBe(ODDITY_COLOURS.poison);
  });

  test("a new shape does not read them again", () => {
    expect(summarize({ ...odd, shape: [2, 3] })).toBe(summarize(odd));
  });

  test("a thinned line keeps its peaks and its breaks", () => {
    const elements = Float32Array.of(1, 9, 2, -5, 3, NaN, 4, 3.5);
    expect(traceOf(tensorOf([8], { elements }), 2)).toEqual({ points: [1, 3, 4, 5, 6], oddities: [[5, "nan"]] });
  });

  test("64-bit extremes are exact", () => {
    const elements = BigInt64Array.of(2n ** 62n + 1n, 2n ** 62n);
    expect(summarize(tensorOf([2], { dtype: "i64", elements })).statistics).toMatchObject({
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
});

describe("stepping", () => {
  test("a buffer keeps its place when it turns into an output", () => {
    const [input, output] = [tensorOf([2], { name: "%a", role: "input" }), tensorOf([2], { name: "%b" })];
    const names = (finals: Tensor[]) =>
      arrange([input, { ...output, role: "input" }], finals).cards.map(({ name }) => name);
    expect(names([output, input])).toEqual(["%b", "%a"]);
    expect(arrange([output, input], []).cards).toEqual([input, output]);
  });

  test("an access reads as words", () => {
    const tensor = tensorOf([2, 3], { elements: Float32Array.of(0, 1, 2, 3, 2.5, 5) });
    const words = (isWrite: boolean, indices: number[]) => describeTouch(tensor, { tensor: "%t", isWrite, indices });
    expect(words(true, [4])).toBe("wrote %t[1, 1] = 2.5");
    expect(words(false, range(6))).toBe("read 6 elements, %t[0, 0] to %t[1, 2] = 0, 1, 2, 3, …");
  });
});

describe("colours", () => {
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
});
