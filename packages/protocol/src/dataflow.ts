// A function's def-use graph, in the words of its source, and the paths that a vector's lanes take through it.
import type { Span } from "./messages.ts";

/** A value, or an operation that uses values and gives none, such as a store. */
export interface FlowNode {
  /** Unique in the function, and the same after an edit elsewhere. */
  readonly key: string;
  /** With its sigil. Absent if it is no value. */
  readonly name?: string;
  readonly type?: string;
  /** Of a vector, whose lanes are numbered in row-major order. */
  readonly shape?: readonly number[];
  /** The operation, on one line. Empty for a parameter. */
  readonly text: string;
  readonly span: Span;
  /** The name of its block, and the id of its line in the function's `Graph`. A parameter has neither. */
  readonly block?: string;
  readonly line?: number;
  /** The nodes that it uses, each once, by index. */
  readonly operands: readonly number[];
}

export interface Dataflow {
  readonly function: string;
  /** Each comes after its operands, except around a loop. */
  readonly nodes: readonly FlowNode[];
}

/** One lane of the node with this key. */
export interface LaneChoice {
  readonly node: string;
  readonly index: number;
}

/** The lanes of a node on which the chosen lane depends. A scalar has the one lane 0. */
export interface TracedNode {
  readonly node: number;
  readonly lanes: readonly number[];
  /** The operands that those lanes come from. */
  readonly operands: readonly number[];
}

/** What the Data flow panel draws. */
export interface DataflowChoice {
  readonly function: string;
  /** The key of a node. */
  readonly subject: string;
  /** The subject's whole block, or its slice. Absent: whichever suits the block's size. */
  readonly scope?: "block" | "value";
  readonly lane?: LaneChoice;
}
