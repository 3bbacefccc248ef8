// What a pass is, and what it is given.
import type { Block, IrFunction, Origin } from "@phiddle/ir";
import type { CallGraph } from "./analysis/call-graph.ts";

/** A decision about a loop, in words for the user. */
export interface Remark {
  readonly pass: string;
  readonly functionName: string;
  readonly kind: "applied" | "missed";
  readonly message: string;
  readonly origin: Origin | undefined;
}

export interface PassContext {
  /** Float reductions may be reordered though they have no flag for it. */
  readonly reassociate: boolean;
  /** As it was before any pass ran. */
  readonly calls: CallGraph;
  /** The headers of loops that must not be unrolled or vectorised again: tiles, remainder loops and fallbacks. */
  readonly finishedLoops: Set<Block>;
  remark(kind: Remark["kind"], message: string, origin: Origin | undefined): void;
}

/** A pass takes and leaves valid IR with no unreachable blocks. What it leaves refines what it took. */
export interface Pass {
  readonly name: string;
  /** Whether it turns scalar code into vector code. */
  readonly vectorizes?: boolean;
  /** Whether a second run straight after the first never changes anything. */
  readonly isIdempotent?: boolean;
  /** Returns whether it changed anything. */
  run(fn: IrFunction, context: PassContext): boolean;
}

/** Tries a change on every item, and says whether any was made. */
export function changeEach<T>(items: Iterable<T>, change: (item: T) => boolean): boolean {
  let changed = false;
  for (const item of items) changed = change(item) || changed;
  return changed;
}

/** Why a transformation was not applied, worded to follow a colon, as in "not vectorised: ". */
export type MissedReason = string;
