import { elementCount } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { tensorOf } from "../../../test/tensors.ts";
import { planeOf } from "../plane.ts";
import { fitGrid, fitPairedGrid } from "./grid.ts";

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

test("lines that are compared wrap alike, however tall their cards", () => {
  const plane = planeOf(tensorOf([256]), 0);
  const wraps = (fit: typeof fitGrid): number[] =>
    [90, 240].map((height) => fit(plane, { ...room, height }).plane.columns);
  expect(wraps(fitGrid)).toEqual([32, 16]);
  expect(wraps(fitPairedGrid)).toEqual([16, 16]);
});
