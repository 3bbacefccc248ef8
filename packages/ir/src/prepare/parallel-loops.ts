// Marks where the iterations of a parallel loop begin and where it ends, so that the interpreter can find its races.
import { type Loop, loopsOf } from "../analysis/loops.ts";
import { Builder } from "../edit/builder.ts";
import { type Block, type Instruction, type IrFunction, madeBy } from "../module.ts";
import { Flag, type MarkerOp } from "../ops.ts";
import { VOID } from "../types.ts";

/** Unoptimised code lists the accesses to its variables too, but means the claim for when those are in registers. */
function isListed({ attrs, operands }: Instruction, groups: readonly string[]): boolean {
  return !madeBy(operands.at(-1), "alloca") && (attrs.accessGroups ?? []).some((group) => groups.includes(group));
}

/** A loop that lists access groups is parallel only if those hold all of its accesses. */
function isParallel(loop: Loop): boolean {
  const backEdges = loop.latches.map(({ terminator }) => terminator);
  const groups = backEdges.find(({ attrs }) => attrs.accessGroups)?.attrs.accessGroups;
  if (!groups) return backEdges.some((branch) => branch.has(Flag.parallel));
  const accesses = loop
    .instructions()
    .filter(({ effect, op }) => (op === "call" ? effect !== "pure" : effect === "read" || effect === "write"));
  return accesses.length > 0 && accesses.every((access) => isListed(access, groups));
}

/** It is no step of its own, so it runs with the jump into the block, as the phis do. */
function markStart(block: Block, op: MarkerOp, { header }: Loop): void {
  Builder.before(block.firstAfterPhis!).emit(op, VOID, [], { indices: [header.id] });
}

export function markParallelLoops(fn: IrFunction): void {
  if (
    !fn.instructions().some((inst) => inst.has(Flag.parallel) || (inst.attrs.accessGroups && inst.targets.length === 0))
  )
    return;
  const loops = loopsOf(fn).innermostFirst.filter(isParallel);
  for (const loop of loops) markStart(loop.header, "parallel.next", loop);
  for (const loop of loops) {
    for (const exit of new Set(loop.exits().map(({ to }) => to))) markStart(exit, "parallel.end", loop);
  }
}
