import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { functionWithEdges } from "../../test/graphs.ts";
import { dominatorsOf } from "./dominators.ts";

function reachesAvoiding(edges: number[][], goal: number, avoided: number): boolean {
  const seen = new Set(avoided === 0 ? [] : [0]);
  for (const from of seen) for (const to of edges[from]!) if (to !== avoided) seen.add(to);
  return seen.has(goal);
}

describe("dominators", () => {
  it("agree with their definition on random graphs", () => {
    const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 2 }), { minLength: 8, maxLength: 8 });
    const agrees = (edges: number[][]) => {
      const fn = functionWithEdges(edges);
      const dominators = dominatorsOf(fn);
      return fn.blocks.every((above) =>
        fn.blocks.every((below) => dominators.dominates(above, below) !== reachesAvoiding(edges, below.id, above.id)),
      );
    };
    fc.assert(fc.property(graphs, agrees), { seed: 1, numRuns: 500 });
  });

  it("follow a changed edge", () => {
    const fn = functionWithEdges([[1, 1], [2], []]);
    expect(dominatorsOf(fn).parent(fn.blocks[2]!)!.id).toBe(1);
    fn.entry.terminator.setTarget(1, fn.blocks[2]!);
    expect(dominatorsOf(fn).parent(fn.blocks[2]!)!.id).toBe(0);
  });
});
