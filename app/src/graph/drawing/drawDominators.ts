// Draws the dominator tree over the graph: a curve to each block from its immediate dominator.
import { linkVertical } from "d3";
import { arrowPath, centreOf } from "../geometry.ts";
import type { GraphLayout } from "../layout/layout.ts";
import type { LayoutIndex } from "../layout/LayoutIndex.ts";
import { appendEach, type Group } from "./svg.ts";

export function drawDominators(layer: Group, { nodes }: GraphLayout, places: LayoutIndex): void {
  const links = nodes.flatMap((node) => {
    if (node.block.dominator === undefined) return [];
    const above = places.nodeOf(node.block.dominator);
    return [{ from: { x: centreOf(above).x, y: above.y + above.height }, to: { x: centreOf(node).x, y: node.y } }];
  });
  const curves = appendEach(layer, "graph-dominance", links);
  curves
    .append("path")
    .attr("class", "graph-stroke")
    .attr("d", ({ from, to }) => linkVertical()({ source: [from.x, from.y], target: [to.x, to.y] }));
  curves
    .append("path")
    .attr("class", "graph-tip")
    .attr("d", ({ to }) => arrowPath(to, "small down"));
}
