// Where the view should stand: on the whole graph, on its entry, or where it stood before an edit.
import { least, zoomIdentity, type ZoomTransform } from "d3";
import type { PixelSize } from "../../ui/browser/useSize.ts";
import { type Box, centreOf, distance, type Point } from "../geometry.ts";
import type { GraphLayout, PlacedNode } from "../layout/layout.ts";

const MARGIN = 18;
/** The least scale at which a whole graph is still read with ease, and the scale for a part of a larger one. */
const READABLE = { whole: 0.72, part: 0.85, overview: 0.5 };
/** Room for the tools, which lie over the bottom of the view. */
const TOOLS_HEIGHT = 22;

function scaleToFit(bounds: PixelSize, view: PixelSize): number {
  return Math.min(
    1,
    (view.width - 2 * MARGIN) / bounds.width,
    (view.height - 2 * MARGIN - TOOLS_HEIGHT) / bounds.height,
  );
}

/** Puts a point of the graph at a point of the view. */
function pin(inGraph: Point, inView: Point, scale: number): ZoomTransform {
  return zoomIdentity.translate(inView.x, inView.y).scale(scale).translate(-inGraph.x, -inGraph.y);
}

export function frameWhole({ bounds }: GraphLayout, view: PixelSize): ZoomTransform {
  return pin(centreOf(bounds), { x: view.width / 2, y: (view.height - TOOLS_HEIGHT) / 2 }, scaleToFit(bounds, view));
}

export const isReadableWhole = ({ bounds, isOverview }: GraphLayout, view: PixelSize): boolean =>
  scaleToFit(bounds, view) >= (isOverview ? READABLE.overview : READABLE.whole);

/** The whole graph if its text can then be read, else its top. */
export function frameStart(layout: GraphLayout, view: PixelSize): ZoomTransform {
  const { bounds, nodes } = layout;
  if (isReadableWhole(layout, view)) return frameWhole(layout, view);
  const entry = nodes.find((node) => node.block.isReachable)!;
  const scaleAcross = (box: Box): number => (view.width - 2 * MARGIN) / box.width;
  const subject = scaleAcross(bounds) >= READABLE.whole ? bounds : entry;
  const top = { x: centreOf(subject).x, y: nodes[0] === entry ? 0 : entry.y };
  return pin(top, { x: view.width / 2, y: MARGIN }, Math.min(READABLE.part, scaleAcross(subject)));
}

/** Zooms in about the top of a box, unless its text can be read as it is. */
export function frameToRead(box: Box, transform: ZoomTransform): ZoomTransform {
  const top = { x: centreOf(box).x, y: box.y };
  const [x, y] = transform.apply([top.x, top.y]);
  return pin(top, { x, y }, Math.max(transform.k, READABLE.whole));
}

/** How far a stretch of the view must move to hold another, or its start if it is too long. */
function shiftToHold(viewStart: number, viewLength: number, start: number, length: number): number {
  return Math.min(start - viewStart, Math.max(0, start + length - viewStart - viewLength));
}

/** Pans to hold, across and down, the first of the boxes for which there is room, or else the start of the last. */
export function frameToHold(boxes: readonly Box[], transform: ZoomTransform, view: PixelSize): ZoomTransform {
  const visible = visibleBox(transform, view);
  const across = boxes.find((box) => box.width <= visible.width) ?? boxes.at(-1)!;
  const down = boxes.find((box) => box.height <= visible.height) ?? boxes.at(-1)!;
  return transform.translate(
    -shiftToHold(visible.x, visible.width, across.x, across.width),
    -shiftToHold(visible.y, visible.height, down.y, down.height),
  );
}

export function visibleBox(transform: ZoomTransform, view: PixelSize): Box {
  const [x, y] = transform.invert([0, 0]);
  return { x, y, width: view.width / transform.k, height: view.height / transform.k };
}

/**
 * Keeps one block still on the screen: the one named, else the one nearest the middle of the view. There is no answer
 * if the two layouts share no block.
 */
export function frameAsBefore(
  before: { layout: GraphLayout; transform: ZoomTransform; view: PixelSize },
  layout: GraphLayout,
  anchorName?: string,
): ZoomTransform | undefined {
  const successors = new Map(layout.nodes.map((node) => [node.block.name, node]));
  const survivors = before.layout.nodes.filter((node) => successors.has(node.block.name));
  const middle = centreOf(visibleBox(before.transform, before.view));
  const anchor =
    survivors.find((node) => node.block.name === anchorName) ??
    least(survivors, (node: PlacedNode) => distance(centreOf(node), middle));
  if (!anchor) return undefined;
  const successor = successors.get(anchor.block.name)!;
  if (before.layout.isOverview !== layout.isOverview) {
    return pin(centreOf(successor), centreOf({ x: 0, y: 0, ...before.view }), READABLE.part);
  }
  const [x, y] = before.transform.apply([anchor.x, anchor.y]);
  return pin(successor, { x, y }, before.transform.k);
}
