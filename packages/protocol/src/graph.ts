// A function's control-flow graph, in the words of its source, whichever language that is.
import type { Span } from "./messages.ts";

/** One operation of the source. */
export interface GraphLine {
  /** That of the instruction which begins the operation, so unique in the function. */
  readonly id: number;
  /** On one line, without comments, alignment and metadata. */
  readonly text: string;
  readonly span: Span;
  /** The lines that define its operands. */
  readonly operands: readonly number[];
}

export interface GraphBlock {
  readonly id: number;
  /** Without sigil or quotes. */
  readonly name: string;
  /** Of its label, or else of its first line. */
  readonly span?: Span;
  readonly lines: readonly GraphLine[];
  /** The innermost loop that holds it. */
  readonly loop?: number;
  /** Its immediate dominator. */
  readonly dominator?: number;
  readonly isReachable: boolean;
}

/** One target of a terminator. Two cases of a switch that go to the same block are two edges. */
export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  readonly kind: "jump" | "true" | "false" | "case";
  /** `true`, `false`, a case's value, `default` or `unwind`. Empty for a jump. */
  readonly label: string;
  /** It leads to its own block or an earlier one. The graph has no cycle without these. */
  readonly isBack: boolean;
}

/** A line, or the head of a block if the value has no line of its own, as with a block's argument. */
export interface GraphPlace {
  readonly block: number;
  readonly line?: number;
}

/** One incoming value of a phi. */
export interface PhiEdge {
  /** Absent for a constant or a parameter. */
  readonly definition?: GraphPlace;
  readonly phi: GraphPlace;
  /** The index of the control edge that carries the value. */
  readonly edge: number;
}

/** A natural loop. An irreducible cycle has a back edge but is no loop. */
export interface GraphLoop {
  /** That of its header block. */
  readonly id: number;
  readonly parent?: number;
  /** With those of inner loops. */
  readonly blockCount: number;
}

export interface Graph {
  readonly function: string;
  /** Unreachable blocks first, then the others in reverse postorder. */
  readonly blocks: readonly GraphBlock[];
  readonly edges: readonly GraphEdge[];
  readonly phiEdges: readonly PhiEdge[];
  /** Each before those inside it. */
  readonly loops: readonly GraphLoop[];
}

export const GRAPH_OVERLAYS = ["dominators", "liveness"] as const;
export type GraphOverlay = (typeof GRAPH_OVERLAYS)[number];

export interface LiveValue {
  /** With its sigil. */
  readonly name: string;
  /** The line that defines it. Absent for a parameter. */
  readonly line?: number;
}

/** What is computed for one block at a time, as it would be quadratic for all. Blocks are by id. */
export interface BlockAnalysis {
  /** Strictly. */
  readonly dominated: readonly number[];
  readonly frontier: readonly number[];
  /** The blocks that have this one in their frontier. What they define needs a phi here. */
  readonly frontierOf: readonly number[];
  /** Without constants, and without the block's own phis. */
  readonly liveIn: readonly LiveValue[];
  readonly liveOut: readonly LiveValue[];
}

/** How often each ran. Both are by block id, and a block's edges are in the order that `Graph.edges` has them. */
export interface GraphCounts {
  readonly blocks: readonly number[];
  readonly edges: readonly (readonly number[])[];
}

/** By name, for the functions that were called. */
export type RunCounts = ReadonlyMap<string, GraphCounts>;
