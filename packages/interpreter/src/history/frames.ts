// The calls in progress, and how often the run has been where.
import type { Block, Instruction, IrFunction } from "@phiddle/ir";
import type { Bytecode } from "../bytecode/code.ts";
import { FRAME_EDGE, FRAME_WORDS } from "../call-stack.ts";
import type { State } from "../state.ts";

export interface CallFrame {
  /** For `State.read`, and for searches. Hidden calls count. */
  readonly depth: number;
  readonly fn: IrFunction;
  /** The one that runs next, or in an outer frame the call. */
  readonly inst: Instruction;
  /** The edge by which the call entered its block. Absent in the entry block. */
  readonly arrival: { readonly from: Block; readonly successor: number } | undefined;
}

/** Outermost first. None once the run has returned. */
export function visibleFrames(state: State): CallFrame[] {
  const frames: CallFrame[] = [];
  for (let depth = 1; depth <= state.depth; depth++) {
    const { inst, owner } = state.siteAt(depth);
    if (owner.fn.isHidden) continue;
    const edge = state.frames[depth * FRAME_WORDS + FRAME_EDGE]!;
    const jump = state.code.siteAt(edge);
    const successor = jump.edges.indexOf(edge);
    const arrival = successor < 0 ? undefined : { from: jump.inst.block, successor };
    frames.push({ depth, fn: owner.fn, inst, arrival });
  }
  return frames;
}

/** The counters of the edges into a block. Empty if its function has never been called. */
export function countersInto(code: Bytecode, block: Block): number[] {
  const compiled = code.compiled.get(block.fn);
  if (!compiled) return [];
  if (block === block.fn.entry) return [compiled.entryCounter];
  return [...new Set(block.predecessors)].flatMap(({ id, successors }) =>
    successors.flatMap((successor, index) => (successor === block ? [compiled.counters[id]! + index] : [])),
  );
}

export function sumOf(counts: Float64Array, counters: readonly number[]): number {
  return counters.reduce((sum, counter) => sum + (counts[counter] ?? 0), 0);
}

/** How often a block has been entered so far. */
export function timesEntered({ code, counts }: State, block: Block): number {
  return sumOf(counts, countersInto(code, block));
}
