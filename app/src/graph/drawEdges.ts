// Draws control edges along their routes, and phi edges as bows from row to row.
import type { GraphPlace } from "@phiddle/engine/protocol";
import { appendEach, translate, type Group } from "./drawNodes.ts";
import { arrowPath, bowPath, roundedPath, type Point } from "./geometry.ts";
import { LABEL_HEIGHT, labelWidth, type Layout, type PlacedEdge } from "./layout.ts";
import { HEAD_HEIGHT, LINE_HEIGHT } from "./rows.ts";

export interface PlacedPhiEdge {
  /** Among the graph's phi edges. */
  readonly index: number;
  readonly from: Point;
  readonly to: Point;
}

export function drawEdges(parent: Group, placed: readonly PlacedEdge[]): Group<PlacedEdge> {
  const edges = appendEach(parent, "graph-edge", placed)
    .attr("data-kind", (edge) => edge.kind)
    .classed("is-back", (edge) => edge.isBack);
  for (const name of ["graph-reach", "graph-stroke"]) {
    edges
      .append("path")
      .attr("class", name)
      .attr("d", ({ points }) => roundedPath(points));
  }
  edges
    .append("path")
    .attr("class", "graph-tip")
    .attr("d", ({ points }) => arrowPath(points.at(-1)!, "down"));
  drawLabels(edges.filter((edge) => edge.label !== ""));
  return edges;
}

function drawLabels(edges: Group<PlacedEdge>): void {
  const labels = edges
    .append("g")
    .attr("class", "graph-label")
    .attr("transform", ({ points }) => translate(points[0]!));
  labels
    .append("rect")
    .attr("x", ({ label }) => -labelWidth(label) / 2)
    .attr("y", -LABEL_HEIGHT - 4)
    .attr("width", ({ label }) => labelWidth(label))
    .attr("height", LABEL_HEIGHT + 4)
    .attr("rx", 4);
  labels
    .append("text")
    .attr("y", -LABEL_HEIGHT / 2)
    .text((edge) => edge.label);
}

/** Those whose two ends are hidden in the same row are left out. */
function placePhiEdges({ graph, nodes, shownBy }: Layout): PlacedPhiEdge[] {
  const heads = new Map<number, Point>();
  const lines = new Map<number | undefined, Point>();
  for (const { block, rows, x, y, width } of nodes) {
    heads.set(block.id, { x: x + width, y: y + HEAD_HEIGHT / 2 });
    for (const row of rows) {
      const point = { x: x + width, y: y + row.top + LINE_HEIGHT / 2 };
      for (const line of row.lines) lines.set(line.id, point);
    }
  }
  const pointOf = ({ block, line }: GraphPlace): Point => lines.get(line) ?? heads.get(shownBy.get(block)!)!;
  return graph.phiEdges
    .flatMap(({ definition, phi }, index) =>
      definition ? [{ index, from: pointOf(definition), to: pointOf(phi) }] : [],
    )
    .filter(({ from, to }) => from !== to);
}

export function drawPhiEdges(parent: Group, layout: Layout): Group<PlacedPhiEdge> {
  const edges = appendEach(parent, "graph-phi", placePhiEdges(layout));
  edges
    .append("path")
    .attr("class", "graph-stroke")
    .attr("d", ({ from, to }) => bowPath(from, { x: to.x + 5, y: to.y }));
  edges
    .append("path")
    .attr("class", "graph-tip")
    .attr("d", ({ to }) => arrowPath(to, "left"));
  edges
    .append("circle")
    .attr("class", "graph-tip")
    .attr("transform", ({ from }) => translate(from))
    .attr("r", 3);
  return edges;
}
