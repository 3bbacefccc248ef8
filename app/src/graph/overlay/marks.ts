// Parts of a graph to light up, and which parts go with a line or an edge.
import type { Graph, GraphLine } from "@phiddle/protocol";

/** Blocks and lines by id, edges and phi edges by index. */
export interface Marks {
  readonly blocks?: readonly number[];
  readonly lines?: readonly number[];
  readonly edges?: readonly number[];
  readonly phiEdges?: readonly number[];
}

export function indicesWhere<Item>(items: readonly Item[], accepts: (item: Item) => boolean): number[] {
  return items.flatMap((item, index) => (accepts(item) ? [index] : []));
}

const linesOf = (graph: Graph): GraphLine[] => graph.blocks.flatMap((block) => block.lines);

/** The lines that use a line's value, and the phi edges that carry it. */
export function usesOf(graph: Graph, id: number): Required<Pick<Marks, "lines" | "phiEdges">> {
  const users = linesOf(graph).filter((line) => line.operands.includes(id));
  return {
    lines: users.map((line) => line.id),
    phiEdges: indicesWhere(graph.phiEdges, ({ definition }) => definition?.line === id),
  };
}

/** The definitions of its operands, its users, and the edges on which a value comes to it or leaves it for a phi. */
export function relatedToLine(graph: Graph, id: number): Marks {
  const uses = usesOf(graph, id);
  const operands = linesOf(graph).find((line) => line.id === id)?.operands ?? [];
  const phiEdges = [...uses.phiEdges, ...indicesWhere(graph.phiEdges, ({ phi }) => phi.line === id)];
  return { lines: [...operands, ...uses.lines], phiEdges, edges: phiEdges.map((index) => graph.phiEdges[index]!.edge) };
}

/** The edges, the blocks that they join, and the values that they carry. */
export function relatedToEdges(graph: Graph, edges: readonly number[]): Marks {
  const chosen = new Set(edges);
  return {
    edges,
    blocks: edges.flatMap((index) => [graph.edges[index]!.from, graph.edges[index]!.to]),
    phiEdges: indicesWhere(graph.phiEdges, ({ edge }) => chosen.has(edge)),
  };
}
