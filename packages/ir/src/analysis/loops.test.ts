import { expect, test } from "vitest";
import { functionWithEdges } from "../../test/graphs.ts";
import { loopsOf } from "./loops.ts";

test("a loop knows its blocks, its parent, its preheader and its exits", () => {
  const [inner, outer] = loopsOf(functionWithEdges([[1], [2], [2, 3], [1, 4], []])).innermostFirst;
  expect([inner!, outer!].map((loop) => [...loop.blocks].map(({ id }) => id))).toEqual([[2], [1, 2, 3]]);
  expect(inner!.parent).toBe(outer);
  expect(outer!.preheader!.id).toBe(0);
  expect(outer!.exits().map(({ from, to }) => [from.id, to.id])).toEqual([[3, 4]]);
});

test("two loops within a third, and one after it", () => {
  const fn = functionWithEdges([[1], [2], [2, 3], [3, 4], [1, 5], [5, 6], []]);
  const loops = loopsOf(fn).innermostFirst.toSorted((a, b) => a.header.id - b.header.id);
  const expected = [[1, 2, 3, 4], [2], [3], [5]];
  expect(loops.map((loop) => [...loop.blocks].map((block) => block.id))).toEqual(expected);
  expect(loops.map((loop) => fn.blocks.filter((block) => loop.contains(block)).map(({ id }) => id))).toEqual(expected);
  expect(loops.map((loop) => loop.height)).toEqual([2, 1, 1, 1]);
});

test("a cycle with two ways in is no loop", () => {
  expect(loopsOf(functionWithEdges([[1, 2], [2], [1]])).innermostFirst).toEqual([]);
});
