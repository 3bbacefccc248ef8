import { zoomIdentity } from "d3";
import Elk from "elkjs/lib/elk.bundled.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { graphOfSuccessors } from "../../../test/graphs.ts";
import { covers, overlaps } from "../geometry.ts";
import { frameAsBefore, frameStart, frameWhole, visibleBox } from "../view/framing.ts";
import { LABEL_HEIGHT, layOut, type Layout } from "./layout.ts";
import { buildScene, DEFAULT_FOLDING } from "./scene.ts";

const elk = new Elk();
const layoutOf = (successors: number[][]) => layOut(buildScene(graphOfSuccessors(successors), DEFAULT_FOLDING), elk);
const chain = (length: number) => Array.from({ length }, (_, index) => (index + 1 < length ? [index + 1] : []));

function expectSound({ nodes, loops, edges }: Layout) {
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

const VIEW = { width: 800, height: 400 };

test("the first view of a tall graph shows its entry at a readable size, and fitting shows it all", async () => {
  const layout = await layoutOf(chain(20));
  const start = frameStart(layout, VIEW);
  expect(start.k).toBeGreaterThan(0.8);
  expect(covers(visibleBox(start, VIEW), layout.nodes[0]!)).toBe(true);
  expect(covers(visibleBox(frameWhole(layout, VIEW), VIEW), layout.bounds)).toBe(true);
});

test("the block in the middle of the view stays there when blocks come in above it", async () => {
  const before = await layoutOf([[1], [2], [], []]);
  const after = await layoutOf([[3], [2], [], [1]]);
  const [was, is] = [before, after].map((layout) => layout.nodes.find((node) => node.title === "b2")!);
  const transform = zoomIdentity.translate(300 - was!.x, 180 - was!.y);
  const kept = frameAsBefore({ layout: before, transform, view: VIEW }, after)!;
  expect(is!.y).toBeGreaterThan(was!.y);
  expect(kept.apply([is!.x, is!.y])).toEqual([300, 180]);
});
