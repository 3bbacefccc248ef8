// How often each block and edge ran.
import type { State } from "./state.ts";

/** Both are by block id. A block's edges are in the order of its terminator's targets. */
export interface FunctionCounts {
  readonly blocks: readonly number[];
  readonly edges: readonly (readonly number[])[];
}

/** By name, for the functions that were called. */
export function executionCounts({ code, counts }: State): Map<string, FunctionCounts> {
  const result = new Map<string, FunctionCounts>();
  for (const { fn, counters, entryCounter } of code.compiled.values()) {
    const calls = counts[entryCounter];
    if (!calls) continue;
    const blocks = Array.from({ length: fn.blockCount }, () => 0);
    const edges = blocks.map((): number[] => []);
    blocks[fn.entry.id] = calls;
    for (const { id, successors } of fn.blocks) {
      edges[id] = successors.map((_, index) => counts[counters[id]! + index]!);
      successors.forEach((successor, index) => (blocks[successor.id]! += edges[id]![index]!));
    }
    result.set(fn.name, { blocks, edges });
  }
  return result;
}

/** About how many steps an iteration would take if the source spelt the loop out. */
const STEPS_PER_HIDDEN_JUMP = 3;

/** The steps so far, with an allowance for hidden functions: one step may be a whole matrix product. */
export function workDone({ code, counts, steps }: State): number {
  let jumps = 0;
  for (const { fn, counters } of code.compiled.values()) {
    if (!fn.isHidden) continue;
    for (const { id, successors } of fn.blocks) {
      for (let index = 0; index < successors.length; index++) jumps += counts[counters[id]! + index] ?? 0;
    }
  }
  return steps + STEPS_PER_HIDDEN_JUMP * jumps;
}
