import { describe, expect, it } from "vitest";
import { functionWithEdges } from "../test/graphs.ts";
import { Builder, cloneFunction, F32, I32, intConstant, Module, verifyFunction } from "./index.ts";

const ids = (items: readonly { id: number }[]) => items.map(({ id }) => id);

/** Block 0 branches to 1 and 2, and 1 to 2, whose phi takes `sum` from 0 and `product` from 1. */
function triangle() {
  const fn = functionWithEdges([[1, 2], [2], []]);
  const [entry, side, join] = [fn.entry, fn.blocks[1]!, fn.blocks[2]!];
  const n = fn.params[1]!;
  const sum = Builder.before(entry.terminator).binary("add", n, n);
  const product = Builder.before(side.terminator).binary("mul", sum, sum);
  const phi = new Builder(join).phi(I32, [
    [sum, entry],
    [product, side],
  ]);
  return { fn, entry, side, join, n, sum, product, phi };
}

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

describe("verifyFunction", () => {
  it.each<[string, (parts: ReturnType<typeof triangle>) => unknown]>([
    ["is not in this function", ({ sum }) => sum.erase()],
    ["does not end with a terminator", ({ side }) => side.terminator.erase()],
    ["is not a block of this function", ({ fn }) => fn.blocks.pop()],
    ["is a parameter of another function", ({ sum }) => sum.setOperand(0, triangle().n)],
    ["is used before it is defined", ({ entry, sum, product }) => entry.insert(product, sum)],
    ["has no value for '%b1'", ({ phi, side }) => phi.removeIncoming(side)],
    ["'fshl' takes 3 operands", ({ sum, n }) => Builder.before(sum).binary("fshl", n, n)],
    ["the operand of 'sqrt' must be float", ({ sum, n }) => Builder.before(sum).emit("sqrt", F32, [n])],
    ["'trap' must be the last of its block", ({ sum }) => Builder.before(sum).stop("trap", "")],
  ])("finds what %s", (message, damage) => {
    const parts = triangle();
    damage(parts);
    expect(verifyFunction(parts.fn)).toMatchObject([{ severity: "error", message: expect.stringContaining(message) }]);
  });

  it("only warns of a branch to the entry", () => {
    expect(verifyFunction(functionWithEdges([[0]]))).toMatchObject([{ severity: "warning" }]);
  });
});
