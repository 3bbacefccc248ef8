// A run's counts, in the terms of a function's graph.
import type { Graph, GraphCounts } from "@phiddle/protocol";
import { firstEdges } from "./position.ts";

/** Blocks by id and edges by index. */
export interface Tally {
  readonly blocks: readonly number[];
  readonly edges: readonly number[];
}

export function tallyOf(graph: Graph, { blocks, edges }: GraphCounts): Tally {
  const first = firstEdges(graph);
  return { blocks, edges: graph.edges.map(({ from }, index) => edges[from]?.[index - first.get(from)!] ?? 0) };
}
