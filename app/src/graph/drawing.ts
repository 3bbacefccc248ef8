// A layout in SVG. It is drawn once; after that, only classes and the layers on top of it change.
import { select } from "d3";
import { drawCounts } from "./drawCounts.ts";
import { drawEdges, drawPhiEdges } from "./drawEdges.ts";
import { drawLoops, drawLoopTabs, drawNodes, drawRows, type Actions, type Group } from "./drawNodes.ts";
import { drawPosition } from "./drawPosition.ts";
import type { Box } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { relatedToEdges, relatedToLine, type Marks } from "./marks.ts";
import { Places } from "./places.ts";
import { marksOf, type Position } from "./position.ts";
import type { Tally } from "./tally.ts";

export interface Drawing {
  /** Moves a class to the marked parts. A part that is folded away passes it to what stands in its place. */
  mark(className: string, marks: Marks): void;
  showCounts(tally: Tally | undefined): void;
  /** Returns what is worth keeping in view: all of it first, then ever smaller parts. */
  showPosition(position: Position | undefined): Box[];
  focus(block: number): void;
}

function indexElements<Datum>(
  group: Group<Datum>,
  keysOf: (datum: Datum) => readonly number[],
): Map<number, SVGGElement> {
  const elements = new Map<number, SVGGElement>();
  group.each((datum, index, nodes) => {
    for (const key of keysOf(datum)) elements.set(key, nodes[index]!);
  });
  return elements;
}

function emptied(layer: Group): Group {
  layer.node()!.replaceChildren();
  return layer;
}

/** Replaces all that `root` holds. */
export function draw(root: SVGGElement, layout: Layout, actions: Actions): Drawing {
  root.replaceChildren();
  const parent = select(root);
  const places = new Places(layout);
  drawLoops(parent, layout.loops);
  drawPhiEdges(parent, layout.graph, places).classed("is-resting", true);
  const edges = drawEdges(parent, layout.edges);
  const nodes = drawNodes(parent, layout.nodes, actions);
  const rows = drawRows(nodes, actions);
  drawLoopTabs(parent, layout.loops, actions);
  // At rest a phi edge passes behind the blocks. This copy in front of them shows only while it is marked.
  const phiEdges = drawPhiEdges(parent, layout.graph, places);
  const countLayer = parent.append("g");
  const positionLayer = parent.append("g");

  const elements = {
    blocks: indexElements(nodes, ({ block }) => [block.id]),
    lines: indexElements(rows, ({ row }) => row.lines.map((line) => line.id)),
    edges: indexElements(edges, (edge) => edge.indices),
    phiEdges: indexElements(phiEdges, (edge) => [edge.index]),
  };
  const marked = new Map<string, (Element | undefined)[]>();
  const mark: Drawing["mark"] = (className, marks) => {
    for (const element of marked.get(className) ?? []) element?.classList.remove(className);
    const chosen = [
      marks.blocks?.map((id) => elements.blocks.get(layout.shownBy.get(id)!)),
      marks.lines?.map((id) => elements.lines.get(id)),
      marks.edges?.map((index) => elements.edges.get(index)),
      marks.phiEdges?.map((index) => elements.phiEdges.get(index)),
    ].flat();
    for (const element of chosen) element?.classList.add(className);
    marked.set(className, chosen);
  };

  const relate = (marks: Marks): void => mark("is-related", marks);
  rows
    .on("pointerenter", (_, { row }) => row.kind === "line" && relate(relatedToLine(layout.graph, row.lines[0]!.id)))
    .on("pointerleave", () => relate({}));
  edges
    .on("pointerenter", (_, edge) => relate(relatedToEdges(layout.graph, edge.indices)))
    .on("pointerleave", () => relate({}));
  return {
    mark,
    showCounts: (tally) => drawCounts(emptied(countLayer), { nodes, edges }, tally),
    showPosition: (position) => {
      mark("is-current", position ? marksOf(position) : {});
      root.classList.toggle("is-stepping", position !== undefined);
      emptied(positionLayer);
      return position ? drawPosition(positionLayer, places, position) : [];
    },
    focus: (block) => elements.blocks.get(layout.shownBy.get(block)!)!.focus({ preventScroll: true }),
  };
}
