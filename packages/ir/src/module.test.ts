import { describe, expect, it } from "vitest";
import { triangle } from "../test/graphs.ts";
import { Builder, cloneFunction, I32, intConstant, Module, verifyFunction } from "./index.ts";

const ids = (items: readonly { id: number }[]) => items.map(({ id }) => id);

describe("editing", () => {
  it("keeps one entry for each use", () => {
    const { n, sum, product, phi } = triangle();
    expect(ids(sum.users)).toEqual(ids([product, product, phi]));
    sum.replaceWith(n);
    expect([sum.isErased, sum.users.length, n.users.length]).toEqual([true, 0, 3]);
    expect(ids(product.operands)).toEqual([n.id, n.id]);
  });

  it("moves a terminator's edges with it", () => {
    const { fn, side, join, product, phi } = triangle();
    const tail = fn.addBlock();
    side.moveTail(product, tail);
    new Builder(side).jump(tail);
    expect([ids(join.predecessors), ids(phi.targets)]).toEqual([
      [0, tail.id],
      [0, tail.id],
    ]);
    expect(verifyFunction(fn)).toEqual([]);
  });

  it("takes a removed block out of phis", () => {
    const { fn, entry, side, join, sum, phi } = triangle();
    entry.terminator.erase();
    new Builder(entry).jump(join);
    fn.removeBlocks(new Set([side]));
    expect([ids(phi.operands), ids(sum.users), ids(join.predecessors)]).toEqual([[sum.id], [phi.id], [0]]);
  });

  it("leaves the original of a clone alone", () => {
    const { fn, sum } = triangle();
    const copy = cloneFunction(fn, new Module());
    expect(ids(copy.instructions())).toEqual(ids(fn.instructions()));
    copy.entry.first!.replaceWith(intConstant(I32, 0));
    expect([verifyFunction(copy), sum.users.length]).toEqual([[], 3]);
  });
});
