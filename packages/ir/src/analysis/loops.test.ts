import { expect, test } from "vitest";
import { Builder, functionType, I1, loopsOf, Module, VOID } from "../index.ts";

/** A function whose block `i` branches to the blocks `edges[i]`. */
function graph(edges: readonly (readonly number[])[]) {
  const fn = new Module().addFunction("f", functionType(VOID, [I1]));
  const blocks = edges.map(() => fn.addBlock());
  edges.forEach((targets, index) => {
    const operands = targets.length === 2 ? fn.params : [];
    const successors = targets.map((target) => blocks[target]!);
    new Builder(blocks[index]!).terminate(targets.length > 0 ? "br" : "ret", operands, successors);
  });
  return fn;
}

test("two loops within a third, and one after it", () => {
  const fn = graph([[1], [2], [2, 3], [3, 4], [1, 5], [5, 6], []]);
  const loops = loopsOf(fn).innermostFirst.toSorted((a, b) => a.header.id - b.header.id);
  const expected = [[1, 2, 3, 4], [2], [3], [5]];
  expect(loops.map((loop) => [...loop.blocks].map((block) => block.id))).toEqual(expected);
  expect(loops.map((loop) => fn.blocks.filter((block) => loop.contains(block)).map(({ id }) => id))).toEqual(expected);
  expect(loops.map((loop) => loop.height)).toEqual([2, 1, 1, 1]);
});

test("a cycle with two ways in is no loop", () => {
  expect(loopsOf(graph([[1, 2], [2], [1]])).innermostFirst).toEqual([]);
});
