// Sets a tall overview in two columns, as a newspaper does, so that it can be drawn larger. The drawing is cut across
// where few edges and loops pass, and each edge that is cut runs up the gutter to the top of the second column.
//
//   [a]              ┌──┐
//   [b]     =>   [a] │ [c]
//   [c]          [b] │ [d]
//   [d]           └──┘
import { greatest, pairs, sort } from "d3";
import { type Box, boxAround, type Point } from "../geometry.ts";
import type { GraphLayout } from "./layout.ts";

/** The room that the graph has in a laptop's window. The real pane is not asked, so that resizing moves no block. */
const PANE = { width: 450, height: 700 };
/** Two columns are harder to follow. They must be this much larger than one, which must be small, and be readable. */
const WORTH = { gain: 1.1, below: 0.8, above: 0.5 };
const LANE = 5;
const GUTTER = 10;
/** What it costs to cut, as extra height. */
const CUT_COST = { edge: 8, loop: 60 };
const CUTS_TRIED = 10;

const scaleOf = ({ width, height }: Box): number => Math.min(PANE.width / width, PANE.height / height);
const spans = ({ y, height }: Box, cut: number): boolean => y < cut && cut < y + height;
const crosses = (a: Point, b: Point, cut: number): boolean => a.y > cut !== b.y > cut;
const cornersOf = (box: Box): Point[] => [box, { x: box.x + box.width, y: box.y + box.height }];
const outlineOf = ({ nodes, loops, edges }: GraphLayout): Point[] => [
  ...[...nodes, ...loops].flatMap(cornersOf),
  ...edges.flatMap(({ points }) => points),
];

export function inColumns(layout: GraphLayout): GraphLayout {
  const scale = scaleOf(layout.bounds);
  if (scale >= WORTH.below || 2 * scale < WORTH.above) return layout;
  const tries = likelyCuts(layout).map((cut) => wrapAt(layout, cut));
  const wrapped = greatest(tries, ({ bounds }) => scaleOf(bounds)) ?? layout;
  return scaleOf(wrapped.bounds) >= Math.max(WORTH.above, scale * WORTH.gain) ? wrapped : layout;
}

/** Where edges pass a height, from left to right. */
function crossingsAt({ edges }: GraphLayout, cut: number): number[] {
  const segments = edges.flatMap(({ points }) => pairs(points));
  return segments.flatMap(([a, b]) => (crosses(a, b, cut) ? [a.x] : [])).toSorted((a, b) => a - b);
}

/** Just above some block or loop, and through no block. */
function likelyCuts(layout: GraphLayout): number[] {
  const { nodes, loops, bounds } = layout;
  const tops = new Set([...nodes, ...loops].map(({ y }) => y - 1));
  const cuts = [...tops].filter((cut) => cut > 0 && !nodes.some((node) => spans(node, cut)));
  return sort(
    cuts,
    (cut) =>
      Math.max(cut, bounds.height - cut) +
      CUT_COST.edge * crossingsAt(layout, cut).length +
      CUT_COST.loop * loops.filter((loop) => spans(loop, cut)).length,
  ).slice(0, CUTS_TRIED);
}

function wrapAt(layout: GraphLayout, cut: number): GraphLayout {
  const crossings = crossingsAt(layout, cut);
  const pieces = layout.loops.flatMap((loop) => {
    if (!spans(loop, cut)) return [loop];
    return [
      { ...loop, height: cut - loop.y },
      { ...loop, y: cut + 0.5, height: loop.y + loop.height - cut },
    ];
  });
  const outline = outlineOf({ ...layout, loops: pieces });
  const [first, second] = [false, true].map((isBelow) =>
    boxAround([...outline.filter(({ y }) => y > cut === isBelow), ...crossings.map((x) => ({ x, y: cut }))]),
  );
  const gutter = first!.x + first!.width + GUTTER;
  const lanes = LANE * crossings.length;
  const shift = { x: gutter + lanes + GUTTER - second!.x, y: lanes + LANE - cut };
  const moved = <Part extends Point>(part: Part): Part =>
    part.y > cut ? { ...part, x: part.x + shift.x, y: part.y + shift.y } : part;

  /** The rightmost edge takes the inner turn at the bottom and the outer at the top, so that none cross. */
  function detour(x: number): Point[] {
    const offset = LANE * (crossings.length - 1 - crossings.indexOf(x));
    const [bottom, lane] = [cut + LANE + offset, gutter + offset];
    return [
      { x, y: bottom },
      { x: lane, y: bottom },
      { x: lane, y: offset },
      { x: x + shift.x, y: offset },
    ];
  }
  function onTo(a: Point, b: Point): Point[] {
    if (!crosses(a, b, cut)) return [moved(b)];
    return [...(a.y < b.y ? detour(a.x) : detour(a.x).toReversed()), moved(b)];
  }

  const nodes = layout.nodes.map(moved);
  const loops = pieces.map(moved);
  const edges = layout.edges.map((edge) => ({
    ...edge,
    points: [moved(edge.points[0]!), ...pairs(edge.points, onTo).flat()],
  }));
  const wrapped = { ...layout, nodes, loops, edges };
  return { ...wrapped, bounds: boxAround(outlineOf(wrapped)) };
}
