// Stepping through a run. The page owns the position, so any worker can rebuild a moment from its request alone.
import type { RunCounts } from "./graph.ts";
import type { Reply, Span } from "./messages.ts";
import type { PageRun, PlainValue, Tensor } from "./views.ts";

/** On the first operation of a source line, or on entering a block. */
export type Breakpoint = ({ readonly line: number } | { readonly function: string; readonly block: string }) & {
  /** Stops only on this hit, counted from 1 since the start of the run. Absent: on every hit. */
  readonly hit?: number;
};

export interface DebugRequest extends PageRun {
  /**
   * How many operations have run. The next one is the current one. A block's phis take their values on the edge.
   * Absent until debugging has begun, when a breakpoint on the first operation still lies ahead.
   */
  readonly step?: number;
  /** Whose values are wanted, as an index into `frames`. The innermost by default, and after any move but `stay`. */
  readonly frame?: number;
  readonly breakpoints?: readonly Breakpoint[];
  /** By their keys, the rows of `memory` that the user has opened or closed. At first only its groups are open. */
  readonly open?: Readonly<Record<string, boolean>>;
}

export type Direction = "forward" | "backward";
export type StepKind = "step" | "block" | "over" | "out" | "iteration" | "continue";

/**
 * From the request's step. `over` and `out` also stop at breakpoints. A move never gives up, so on an endless run it may
 * last until its worker is ended.
 */
export type Move =
  | { readonly kind: "stay" }
  /** To the end of the run, or to the operation at which it faults. */
  | { readonly kind: "end" }
  | { readonly kind: StepKind; readonly direction: Direction }
  /** By so many steps, unless a breakpoint comes first. */
  | { readonly kind: "play"; readonly steps: number; readonly direction: Direction }
  | { readonly kind: "line"; readonly line: number; readonly direction: Direction }
  /**
   * To the last write so far to an element of a tensor. With `isFromEnd`, or if there has been none, to the last of the
   * whole run.
   */
  | { readonly kind: "writer"; readonly tensor: string; readonly index: number; readonly isFromEnd?: boolean }
  /** To just after the operation that last computed a value of the frame, by its name. A parameter leads to its call. */
  | { readonly kind: "definition"; readonly value: string }
  /** To where a value came from: the store that a load read, the return of a call, or what a phi took. */
  | { readonly kind: "source"; readonly value: string }
  /** To the last write to some bytes before a step. The engine makes these, as leads. */
  | {
      readonly kind: "write";
      readonly name: string;
      readonly bytes: { readonly allocation: number; readonly address: number; readonly size: number };
      readonly before: number;
    }
  /**
   * To just after the operation where a value's poison or undef arose. With no value: that which the run faulted on,
   * or else the first that it returned or left in a tensor.
   */
  | { readonly kind: "origin"; readonly value?: string };

/** One link further back on the trail from a result to the inputs. */
export interface Lead {
  readonly text: string;
  readonly move: Move;
}

/** Ids are those of the function's `Graph`. */
export interface Frame {
  readonly function: string;
  readonly block: number;
  readonly blockName: string;
  /** The operation that runs next, or in an outer frame the call. */
  readonly line: number;
  readonly span: Span;
  /** Of the program that was compiled, from debug information: `list.c:12`. */
  readonly sourceLine?: string;
  /** The edge by which this call entered its block. */
  readonly arrival?: { readonly from: number; readonly successor: number };
}

export interface ValueView {
  /** With its sigil. */
  readonly name: string;
  readonly type: string;
  /** Of its definition. */
  readonly span: Span;
  /** The graph's line that defines it. Absent for a parameter. */
  readonly line?: number;
  /** Short: `-3`, `0.1`, `<1, poison>`, `%out[3, 17]`. */
  readonly text: string;
  /** Its other spellings, such as `unsigned` and `hex`, or its lanes. */
  readonly details: readonly { readonly label: string; readonly text: string }[];
  /** If any part is poison or undef: which, and why, in words. */
  readonly flaw?: { readonly kind: "poison" | "undef"; readonly reason: string };
  /** The last step gave it its value. */
  readonly isChanged: boolean;
  /** The names of the values that it was computed from. For a phi, only the one that it took. */
  readonly operands: readonly string[];
  /** To where it came from, if no operand says so: `store`, `return` or `previous %b`. */
  readonly lead?: Lead;
}

/** A row of the tree of memory: a group at level 0, or else a variable, a part of one, or a range of parts. */
export interface MemoryRow {
  /** The same at every step. */
  readonly key: string;
  readonly level: number;
  readonly name: string;
  readonly type?: string;
  readonly text: string;
  /** Where the source declares it, from debug information. */
  readonly line?: number;
  /** Absent if it has no parts. */
  readonly isOpen?: boolean;
  /** The last step wrote to it, or to what it points at. */
  readonly isChanged?: boolean;
  /** `text` says why there is no value. */
  readonly isAbsent?: boolean;
  readonly flaw?: ValueView["flaw"];
  /** Where it lies, if that is in memory. */
  readonly bytes?: (Move & { kind: "write" })["bytes"];
}

/** Elements of an input buffer that the last step read or wrote, by row-major index: the first 65,536 at most. */
export interface Touch {
  readonly tensor: string;
  readonly isWrite: boolean;
  readonly indices: readonly number[];
}

/** `status` says only whether the run could be stepped. How it ends is in `ending`. */
export interface Moment extends Reply {
  readonly step: number;
  /** The steps of the whole run, or of as much as has been run if `ending` is absent. */
  readonly total: number;
  readonly ending?: Reply;
  /** Outermost first. At the end of a run that returned, the function as it stood at its return. */
  readonly frames: readonly Frame[];
  /** The last few blocks that the chosen frame has entered, oldest first. */
  readonly trail: readonly number[];
  /** Those of the chosen frame that have been computed, in the order of the text. */
  readonly values: readonly ValueView[];
  /** The variables of the chosen frame, the globals and the heap. Each open row is followed by its parts. */
  readonly memory: readonly MemoryRow[];
  /** The buffers as they now are, and the results: at the end, or a memref as soon as it is allocated. */
  readonly tensors: readonly (Tensor | PlainValue)[];
  readonly touches: readonly Touch[];
  /** Of the run up to this step. */
  readonly counts?: RunCounts;
  readonly stdout: string;
  readonly stderr: string;
  /** A `play` ended on a breakpoint. */
  readonly isAtBreakpoint?: boolean;
  /** What the move found, or why it could not: "'add nsw' overflowed at line 12, in iteration 31". */
  readonly remark?: string;
  /** After a move that asks why: what the operation that it found was given. */
  readonly leads?: readonly Lead[];
}
