import fc from "fast-check";
import { expect, test } from "vitest";
import { layoutOf } from "../../../test/graphs.ts";
import { covers, overlaps } from "../geometry.ts";
import { type GraphLayout, LABEL_HEIGHT } from "./layout.ts";

function expectSound({ nodes, loops, edges }: GraphLayout) {
  for (const node of nodes) {
    expect(nodes.filter((other) => overlaps(node, other))).toEqual([node]);
    for (const loop of loops.filter(({ id }) => id === node.parent)) expect(covers(loop, node)).toBe(true);
  }
  for (const { from, to, label, points } of edges) {
    const [source, target] = [from, to].map((id) => nodes.find((node) => node.block.id === id)!);
    expect(points[0]!.y).toBeCloseTo(source!.y + source!.height + (label ? LABEL_HEIGHT : 0));
    expect(points.at(-1)!.y).toBeCloseTo(target!.y);
    const steps = points
      .slice(1)
      .map(({ x, y }, index) => Math.min(Math.abs(x - points[index]!.x), Math.abs(y - points[index]!.y)));
    expect(Math.max(...steps)).toBeLessThan(1);
  }
}

test("in any graph blocks lie apart and within their loops, and edges run square from bottom to top", async () => {
  const graphs = fc.integer({ min: 1, max: 9 }).chain((count) => {
    const targets = fc.array(fc.nat(count - 1), { maxLength: 3 });
    return fc.array(targets, { minLength: count, maxLength: count });
  });
  const property = fc.asyncProperty(graphs, async (successors) => expectSound(await layoutOf(successors)));
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
