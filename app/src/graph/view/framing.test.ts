import { zoomIdentity } from "d3";
import { expect, test } from "vitest";
import { layoutOf } from "../../../test/graphs.ts";
import { covers } from "../geometry.ts";
import { frameAsBefore, frameStart, frameWhole, visibleBox } from "./framing.ts";

const chain = (length: number) => Array.from({ length }, (_, index) => (index + 1 < length ? [index + 1] : []));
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
