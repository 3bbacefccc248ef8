// The overview: every block as a small named node, laid out at that size. A block opens in place without a new layout.
// The drawing is cut across at the block's top, and what lies below slides down to make room for its lines.
//
//   [a] [b]         [a      ]
//     [c]      =>   [ lines ]
//                       [b]
//                     [c]
import { max } from "d3";
import { boxAround, centreOf, type Point } from "../geometry.ts";
import type { GraphLayout, PlacedEdge, PlacedNode } from "./layout.ts";
import { textWidth } from "./rows.ts";
import { blockNode, type Scene, type SceneNode, shownName } from "./scene.ts";

const COMPACT = { height: 15, padding: 4, columns: 13, textScale: 13 / 12 };
/** The lines of an open block wrap sooner than in the full drawing, so that it fits beside the source. */
const OPEN_COLUMNS = 54;
const CLEARANCE = 8;

/** Compilers tell related blocks apart at the end of their names, so the middle goes. */
function shortened(name: string): string {
  const half = (COMPACT.columns - 1) / 2;
  const letters = Array.from(name);
  return letters.length > COMPACT.columns ? [...letters.slice(0, half), "…", ...letters.slice(-half)].join("") : name;
}

function compactNode(node: SceneNode): SceneNode {
  const { block, state } = node;
  const title = `${block.loop === block.id ? "loop " : ""}${shortened(shownName(block))}${state === "folded" ? " +" : ""}`;
  const width = Math.ceil(textWidth(title) * COMPACT.textScale) + 2 * COMPACT.padding;
  return { ...node, title, rows: [], width, height: COMPACT.height, full: node };
}

export function overviewOf(scene: Scene): Scene {
  const edges = scene.edges.map((edge) => ({ ...edge, label: "" }));
  return { ...scene, isOverview: true, nodes: scene.nodes.map(compactNode), edges };
}

/** Opens the blocks that are expanded in full, and the current one in brief. */
export function openInPlace(
  layout: GraphLayout,
  expanded: ReadonlyMap<string, boolean>,
  current?: number,
): GraphLayout {
  let opened = layout;
  for (const [index, { block, full }] of layout.nodes.entries()) {
    const isCurrent = current !== undefined && layout.shownBy.get(current) === block.id;
    if (full?.state === "folded") opened = isCurrent ? open(opened, index, full) : opened;
    else if (full && (isCurrent || expanded.get(block.name))) {
      opened = open(opened, index, blockNode(block, expanded.get(block.name) ? "full" : "brief", OPEN_COLUMNS));
    }
  }
  return opened;
}

function open(layout: GraphLayout, index: number, content: SceneNode): GraphLayout {
  const { bounds } = layout;
  const closed = layout.nodes[index]!;
  const cut = closed.y;
  const width = Math.max(content.width, closed.width);
  const slack = bounds.width - width;
  const centred = centreOf(closed).x - width / 2;
  const x = slack < 0 ? bounds.x + slack / 2 : Math.max(bounds.x, Math.min(bounds.x + slack, centred));
  const card: PlacedNode = { ...content, x, y: cut, width };

  const slides = (node: PlacedNode): boolean => node !== closed && node.y + node.height > cut;
  const inTheWay = layout.nodes.filter((node) => slides(node) && node.x < x + width && x < node.x + node.width);
  const pushes = inTheWay.map((node) => cut + card.height + CLEARANCE - node.y);
  const shift = max([card.height - closed.height, ...pushes])!;
  const slid = (y: number): number => (y > cut ? y + shift : y);

  const nodes = layout.nodes.with(index, card).map((node) => {
    return node !== card && slides(node) ? { ...node, y: node.y + shift } : node;
  });
  const byId = new Map(nodes.map((node) => [node.block.id, node]));
  function reroute(edge: PlacedEdge): PlacedEdge {
    const [from, to] = [byId.get(edge.from)!, byId.get(edge.to)!];
    const bends = edge.points.slice(1, -1).map((point): Point => ({ x: point.x, y: slid(point.y) }));
    const start = { x: edge.points[0]!.x, y: from.y + from.height };
    return { ...edge, points: [start, ...bends, { x: edge.points.at(-1)!.x, y: to.y }] };
  }
  const end = { x: Math.max(bounds.x + bounds.width, x + width), y: bounds.y + bounds.height + shift };
  return {
    ...layout,
    nodes,
    loops: layout.loops.map((loop) => ({
      ...loop,
      y: slid(loop.y),
      height: slid(loop.y + loop.height) - slid(loop.y),
    })),
    edges: layout.edges.map(reroute),
    bounds: boxAround([bounds, card, end]),
  };
}
