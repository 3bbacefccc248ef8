// Draws a layout in SVG. Only the frames are drawn at first. Heads, rows and edge routes are added as they near the
// viewport, so a large graph costs little more than the part that is looked at. After that, only classes change.
import type { GraphPlace } from "@phiddle/protocol";
import { select } from "d3";
import type { Actions } from "../actions.ts";
import { type Box, boxAround, widened } from "../geometry.ts";
import type { GraphLayout } from "../layout/layout.ts";
import { LayoutIndex, rowBox } from "../layout/LayoutIndex.ts";
import { type Marks, relatedToEdges, relatedToLine } from "../overlay/marks.ts";
import { type ExecutionCounts, marksOf, type PausedPosition, trailMarksOf } from "../overlay/position.ts";
import { drawCounts } from "./drawCounts.ts";
import { drawDominators } from "./drawDominators.ts";
import { drawBows, drawEdges, drawPhiEdges, drawRoutes } from "./drawEdges.ts";
import { drawLoops, drawLoopTabs } from "./drawLoops.ts";
import { drawHeads, drawNodes } from "./drawNodes.ts";
import { drawPosition } from "./drawPosition.ts";
import { drawRows } from "./drawRows.ts";
import { Marker } from "./Marker.ts";
import type { Group } from "./svg.ts";
import { ViewportCuller } from "./ViewportCuller.ts";

/** How far round the view is filled in. It is more than a label, a count or a bow sticks out from its part. */
const MARGIN = 400;

/** The path just taken fades from each of these to the next. */
const TRAIL_CLASSES = ["is-trail-1", "is-trail-2", "is-trail-3", "is-trail-4", "is-trail-5"];

export interface GraphDrawing {
  /** Draws what is in or near the area and still missing. Rows wait until they are wanted. */
  fillIn(area: Box, withRows: boolean): void;
  mark: Marker["mark"];
  showCounts(tally: ExecutionCounts | undefined): void;
  /** Returns what is worth keeping in view: all of it first, then ever smaller parts. */
  showPosition(position: PausedPosition | undefined): Box[];
  showDominators(isShown: boolean): void;
  /** Where a line is, or else its block. */
  boxOf(place: GraphPlace): Box;
  focus(block: number): void;
}

function emptied(layer: Group): Group {
  layer.node()!.replaceChildren();
  return layer;
}

/** Replaces all that `root` holds. */
export function draw(root: SVGGElement, layout: GraphLayout, actions: Actions): GraphDrawing {
  root.replaceChildren();
  const { graph, isOverview = false } = layout;
  root.classList.toggle("is-overview", isOverview);
  const parent = select(root);
  const places = new LayoutIndex(layout);
  drawLoops(parent, layout.loops);
  const restingPhiEdges = drawPhiEdges(parent, graph, places).classed("is-resting", true);
  const edges = drawEdges(parent, layout.edges);
  const treeLayer = parent.append("g");
  const nodes = drawNodes(parent, layout.nodes, actions);
  drawLoopTabs(parent, layout, actions);
  // At rest a phi edge passes behind the blocks. This copy in front of them shows only while it is marked.
  const phiEdges = drawPhiEdges(parent, graph, places);
  const countLayer = parent.append("g");
  const positionLayer = parent.append("g");

  const marker = new Marker(layout);
  marker.register("blocks", nodes, ({ block }) => [block.id]);
  marker.register("edges", edges, (edge) => edge.indices);
  marker.register("phiEdges", phiEdges, (edge) => [edge.index]);
  const relate = (marks: Marks): void => marker.mark("is-related", marks);
  edges
    .on("pointerenter", (_, edge) => relate(relatedToEdges(graph, edge.indices)))
    .on("pointerleave", () => relate({}));

  const heads = new ViewportCuller(nodes, (node) => node);
  const bodies = new ViewportCuller(nodes, (node) => node);
  const routes = new ViewportCuller(edges, ({ points }) => boxAround(points));
  const bows = [restingPhiEdges, phiEdges].map(
    (group) => new ViewportCuller(group, ({ from, to }) => boxAround([from, to])),
  );
  let tally: ExecutionCounts | undefined;
  const recount = (): void =>
    drawCounts(emptied(countLayer), { nodes: heads.seen, edges: routes.seen }, tally, isOverview);

  function fillInRows(area: Box): void {
    const rows = drawRows(bodies.takeVisible(area), actions)
      .on("pointerenter", (_, { row }) => row.kind === "line" && relate(relatedToLine(graph, row.lines[0]!.id)))
      .on("pointerleave", () => relate({}));
    marker.register("lines", rows, ({ row }) => row.lines.map((line) => line.id));
  }

  return {
    fillIn: (area, withRows) => {
      const near = widened(area, MARGIN);
      const newNodes = heads.takeVisible(near).call(drawHeads, actions);
      const newEdges = routes.takeVisible(near).call(drawRoutes, isOverview);
      for (const each of bows) drawBows(each.takeVisible(near));
      if (withRows) fillInRows(near);
      if (!newNodes.empty() || !newEdges.empty()) recount();
    },
    mark: (className, marks) => marker.mark(className, marks),
    showCounts: (latest) => {
      tally = latest;
      recount();
    },
    showPosition: (position) => {
      marker.mark("is-current", position ? marksOf(position) : {});
      const trail = position ? trailMarksOf(graph, position) : [];
      for (const [index, className] of TRAIL_CLASSES.entries()) marker.mark(className, trail[index] ?? {});
      root.classList.toggle("is-stepping", position !== undefined);
      emptied(positionLayer);
      return position ? drawPosition(positionLayer, places, position) : [];
    },
    showDominators: (isShown) => {
      emptied(treeLayer);
      if (isShown) drawDominators(treeLayer, layout, places);
    },
    boxOf: ({ block, line }) => {
      const row = places.rowOf(line);
      return row ? rowBox(row) : places.nodeOf(block);
    },
    focus: (block) => marker.elementOf(block).focus({ preventScroll: true }),
  };
}
