// Draws control edges along their routes, and phi edges as bows from row to row.
import type { Graph } from "@phiddle/protocol";
import { arrowPath, bowPath, distance, type Point, roundedPath } from "../geometry.ts";
import { LABEL_HEIGHT, labelWidth, type PlacedEdge } from "../layout/layout.ts";
import type { LayoutIndex } from "../layout/LayoutIndex.ts";
import { appendEach, type Group, translate } from "./svg.ts";

/** A phi edge stops this far from its line, within its arrowhead. */
export const TIP_LENGTH = 5;

interface PlacedPhiEdge {
  /** Among the graph's phi edges. */
  readonly index: number;
  readonly from: Point;
  readonly to: Point;
}

/** Empty groups, for `drawRoutes` to fill. */
export function drawEdges(parent: Group, placed: readonly PlacedEdge[]): Group<PlacedEdge> {
  return appendEach(parent, "graph-edge", placed)
    .attr("data-kind", (edge) => edge.kind)
    .classed("is-back", (edge) => edge.isBack);
}

export function drawRoutes(edges: Group<PlacedEdge>, isOverview: boolean): void {
  for (const name of ["graph-reach", "graph-stroke"]) {
    edges
      .append("path")
      .attr("class", name)
      .attr("d", ({ points }) => roundedPath(points));
  }
  edges
    .append("path")
    .attr("class", "graph-tip")
    .attr("d", ({ points }) => arrowPath(points.at(-1)!, isOverview ? "small down" : "down"));
  drawLabels(edges.filter((edge) => edge.label !== ""));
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
function placePhiEdges({ phiEdges }: Graph, places: LayoutIndex): PlacedPhiEdge[] {
  return phiEdges
    .flatMap(({ definition, phi }, index) =>
      definition ? [{ index, from: places.endOf(definition), to: places.endOf(phi) }] : [],
    )
    .filter(({ from, to }) => distance(from, to) > 0);
}

/** Empty groups, for `drawBows` to fill. */
export function drawPhiEdges(parent: Group, graph: Graph, places: LayoutIndex): Group<PlacedPhiEdge> {
  return appendEach(parent, "graph-phi", placePhiEdges(graph, places));
}

export function drawBows(edges: Group<PlacedPhiEdge>): void {
  edges
    .append("path")
    .attr("class", "graph-stroke")
    .attr("d", ({ from, to }) => bowPath(from, { x: to.x + TIP_LENGTH, y: to.y }));
  drawPhiEnds(edges);
}

export function drawPhiEnds<Edge extends Pick<PlacedPhiEdge, "from" | "to">>(edges: Group<Edge>): void {
  edges
    .append("path")
    .attr("class", "graph-tip")
    .attr("d", ({ to }) => arrowPath(to, "left"));
  edges
    .append("circle")
    .attr("class", "graph-tip")
    .attr("transform", ({ from }) => translate(from))
    .attr("r", 3);
}
