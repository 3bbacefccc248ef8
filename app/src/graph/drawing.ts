// A layout in SVG. It is drawn once; after that, marking changes only classes.
import { select } from "d3";
import { drawEdges, drawPhiEdges } from "./drawEdges.ts";
import { drawLoops, drawLoopTabs, drawNodes, drawRows, type Actions, type Group } from "./drawNodes.ts";
import type { Layout } from "./layout.ts";
import { relatedToEdges, relatedToLine, type Marks } from "./marks.ts";

export interface Drawing {
  /** Moves a class to the marked parts. A part that is folded away passes it to what stands in its place. */
  mark(className: string, marks: Marks): void;
}

function indexElements<Datum>(group: Group<Datum>, keysOf: (datum: Datum) => readonly number[]): Map<number, Element> {
  const elements = new Map<number, Element>();
  group.each((datum, index, nodes) => {
    for (const key of keysOf(datum)) elements.set(key, nodes[index]!);
  });
  return elements;
}

/** Replaces all that `root` holds. */
export function draw(root: SVGGElement, layout: Layout, actions: Actions): Drawing {
  root.replaceChildren();
  const parent = select(root);
  drawLoops(parent, layout.loops);
  drawPhiEdges(parent, layout).classed("is-resting", true);
  const edges = drawEdges(parent, layout.edges);
  const nodes = drawNodes(parent, layout.nodes, actions);
  const rows = drawRows(nodes, actions);
  drawLoopTabs(parent, layout.loops, actions);
  // At rest a phi edge passes behind the blocks. This copy in front of them shows only while it is marked.
  const phiEdges = drawPhiEdges(parent, layout);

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
  return { mark };
}
