import { range } from "d3";
import { expect, test } from "vitest";
import { tensorOf } from "../../test/tensors.ts";
import { cellAt, indexAt, type Plane, planeOf, slicedAxes, withAxis, wrapLine } from "./plane.ts";

/** Commas part the columns, and slashes the rows. */
function indicesOf(plane: Plane): string {
  const rowText = (row: number) =>
    range(plane.columns)
      .map((column) => indexAt(plane, row, column))
      .join();
  return range(plane.rows).map(rowText).join(" / ");
}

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
  expect(indicesOf(wrapLine(planeOf(tensorOf([5]), 0), 2))).toBe("0,1 / 2,3 / 4,");
});
