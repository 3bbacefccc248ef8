// A run's counts, in the terms of a function's graph.
import type { Graph, GraphCounts } from "@phiddle/protocol";
import { firstEdges } from "./position.ts";

/** Blocks by id and edges by index. */
export interface ExecutionCounts {
  readonly blocks: readonly number[];
  readonly edges: readonly number[];
}

export function executionCountsOf(graph: Graph, { blocks, edges }: GraphCounts): ExecutionCounts {
  const first = firstEdges(graph);
  return { blocks, edges: graph.edges.map(({ from }, index) => edges[from]?.[index - first.get(from)!] ?? 0) };
}
