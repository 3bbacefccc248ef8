// A run in terms of its function's graph: where it is paused, and how often each block and edge ran.
import type { Frame, Graph, GraphBlock, GraphCounts, GraphPlace, Moment, ValueView } from "@phiddle/protocol";
import { pairs } from "d3";
import { indicesWhere, type Marks } from "./marks.ts";

/** A value that a phi took on the edge into the current block. */
export interface PhiTransfer {
  /** The value's definition. A constant or a parameter sets out from the branch. */
  readonly from: GraphPlace;
  readonly to: GraphPlace;
  readonly hasDefinition: boolean;
  readonly value: ValueView;
}

export interface PausedPosition {
  readonly block: GraphBlock;
  readonly line: number;
  /** The index of the edge by which the block was entered. */
  readonly edge?: number;
  /** The blocks that the call has just been through, ending with this one. */
  readonly trail: readonly number[];
  readonly transfers: readonly PhiTransfer[];
  /** The values of the block's other lines that have run since it was entered. */
  readonly values: readonly ValueView[];
}

/** The edges of a block follow each other, in the order of its successors. */
function firstEdges({ edges }: Graph): Map<number, number> {
  return new Map(edges.map(({ from }, index) => [from, index] as const).toReversed());
}

export function locate(graph: Graph, frame: Frame, { values, trail }: Moment): PausedPosition {
  const { arrival, line } = frame;
  const block = graph.blocks.find(({ id }) => id === frame.block)!;
  const transfers = arrival ? transfersOf(graph, arrival.from, block.id, values) : [];
  const ids = block.lines.map(({ id }) => id);
  const passed = new Set<number | undefined>(ids.slice(0, Math.max(0, ids.indexOf(line))));
  for (const { to } of transfers) passed.delete(to.line);
  return {
    block,
    line,
    edge: arrival && firstEdges(graph).get(arrival.from)! + arrival.successor,
    trail,
    transfers,
    values: values.filter((value) => passed.has(value.line)),
  };
}

function transfersOf(graph: Graph, from: number, to: number, values: readonly ValueView[]): PhiTransfer[] {
  const branch = { block: from, line: graph.blocks.find(({ id }) => id === from)!.lines.at(-1)?.id };
  const byLine = new Map(values.map((value) => [value.line, value]));
  return graph.phiEdges
    .filter(({ edge, phi }) => phi.block === to && graph.edges[edge]!.from === from)
    .flatMap(({ definition, phi }) => {
      const value = byLine.get(phi.line);
      return value ? [{ from: definition ?? branch, to: phi, hasDefinition: definition !== undefined, value }] : [];
    });
}

export function marksOf({ block, line, edge }: PausedPosition): Marks {
  return { blocks: [block.id], lines: [line], edges: edge === undefined ? [] : [edge] };
}

/** Each block before the current one, with the edge by which it was left. The latest comes first. */
export function trailMarksOf({ edges }: Graph, { trail }: PausedPosition): Marks[] {
  const marks = pairs(trail, (block, next) => ({
    blocks: [block],
    edges: indicesWhere(edges, ({ from, to }) => from === block && to === next),
  }));
  return marks.toReversed();
}

/** Blocks by id and edges by index. */
export interface ExecutionCounts {
  readonly blocks: readonly number[];
  readonly edges: readonly number[];
}

export function executionCountsOf(graph: Graph, { blocks, edges }: GraphCounts): ExecutionCounts {
  const first = firstEdges(graph);
  return { blocks, edges: graph.edges.map(({ from }, index) => edges[from]?.[index - first.get(from)!] ?? 0) };
}
