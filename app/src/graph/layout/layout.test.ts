import fc from "fast-check";
import { expect, test } from "vitest";
import { layoutOf, overviewLayoutOf } from "../../../test/graphs.ts";
import { covers, overlaps } from "../geometry.ts";
import { inColumns } from "./columns.ts";
import { type GraphLayout, LABEL_HEIGHT } from "./layout.ts";
import { openInPlace } from "./overview.ts";

function expectSound({ nodes, loops, edges, isOverview }: GraphLayout) {
  for (const node of nodes) {
    expect(nodes.filter((other) => overlaps(node, other))).toEqual([node]);
    const frames = loops.filter(({ id }) => id === node.parent);
    // A block that is open in place may stick out of its loop.
    const mustFit = frames.length > 0 && (!isOverview || node.full);
    if (mustFit) expect(frames.some((frame) => covers(frame, node))).toBe(true);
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

const graphs = fc.integer({ min: 1, max: 9 }).chain((count) => {
  const targets = fc.array(fc.nat(count - 1), { maxLength: 3 });
  return fc.array(targets, { minLength: count, maxLength: count });
});

test("in any graph blocks lie apart and within their loops, and edges run square from bottom to top", async () => {
  const property = fc.asyncProperty(graphs, async (successors) => expectSound(await layoutOf(successors)));
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test("so they do in an overview, whichever blocks are open in place", async () => {
  const property = fc.asyncProperty(graphs, fc.array(fc.nat(8)), async (successors, chosen) => {
    const expanded = new Map(chosen.map((index) => [`b${index}`, true]));
    const layout = openInPlace(await overviewLayoutOf(successors), expanded);
    expectSound(layout);
    for (const { block, rows } of layout.nodes) expect(rows.length > 0).toBe(expanded.has(block.name));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test("a tall overview is set in two columns, even within one loop", async () => {
  const chain = Array.from({ length: 58 }, (_, index) => [index + 1, ...(index % 9 === 0 ? [59] : [])]);
  const tall = await overviewLayoutOf([...chain, [0, 59], []]);
  const wrapped = inColumns(tall);
  expect(wrapped.bounds.height).toBeLessThan(0.6 * tall.bounds.height);
  expectSound(wrapped);
  expectSound(openInPlace(wrapped, new Map([["b40", true]])));
});
