// Labels blocks and edges with their execution counts, and tints each block by the logarithm of its count.
import { greatest, max, pairs, sum } from "d3";
import { formatCount } from "../../ui/text.ts";
import type { Point } from "../geometry.ts";
import type { PlacedEdge, PlacedNode } from "../layout/layout.ts";
import { HEAD_HEIGHT, PADDING } from "../layout/rows.ts";
import { BUTTON_WIDTH } from "../layout/scene.ts";
import type { ExecutionCounts } from "../overlay/position.ts";
import { appendEach, type Group, translate } from "./svg.ts";

interface CountedElements {
  readonly nodes: Group<PlacedNode>;
  readonly edges: Group<PlacedEdge>;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const MAX_EXACT = 999_999;

const briefCount = (count: number): string => (count > MAX_EXACT ? COMPACT.format(count) : formatCount(count));

export function drawCounts(
  layer: Group,
  { nodes, edges }: CountedElements,
  tally: ExecutionCounts | undefined,
  isOverview: boolean,
): void {
  const ofNode = ({ block }: PlacedNode): number => tally?.blocks[block.id] ?? 0;
  const ofEdge = ({ indices }: PlacedEdge): number => sum(indices, (index) => tally?.edges[index]);
  const hottest = Math.max(2, max(tally?.blocks ?? []) ?? 0);
  const heat = (count: number): number => Math.log1p(count) / Math.log1p(hottest);
  nodes.style("--heat", (node) => heat(ofNode(node)) ** 2);
  edges.style("--heat", (edge) => heat(ofEdge(edge)));
  nodes.classed("is-cold", (node) => tally !== undefined && ofNode(node) === 0);
  edges.classed("is-cold", (edge) => tally !== undefined && ofEdge(edge) === 0);
  nodes.select(".graph-name title").text((node) => node.full!.title + (tally ? ` ×${briefCount(ofNode(node))}` : ""));
  if (!tally) return;

  appendEach(
    layer,
    "graph-count of-block",
    nodes.data().filter((node) => !node.full),
  )
    .attr("transform", (node) => translate(endOfHead(node)))
    .append("text")
    .text((node) => `×${briefCount(ofNode(node))}`);
  appendEach(layer, "graph-count of-edge", isOverview ? [] : edges.data().filter(ofEdge))
    .attr("transform", ({ points }) => translate(middleOfLongest(points)))
    .append("text")
    .attr("x", 4)
    .text((edge) => briefCount(ofEdge(edge)));
}

function endOfHead({ x, y, width, state }: PlacedNode): Point {
  return { x: x + width - (state === "whole" ? PADDING.x : BUTTON_WIDTH), y: y + HEAD_HEIGHT / 2 + 1 };
}

/** Of a route's upright segments, since text is written beside it. */
function middleOfLongest(points: readonly Point[]): Point {
  const [start, end] = greatest(pairs(points), ([a, b]) => Math.abs(a.y - b.y))!;
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}
