import { expect, it } from "vitest";
import { functionWithEdges, triangle } from "../../test/graphs.ts";
import { Builder, F32, verifyFunction } from "../index.ts";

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
