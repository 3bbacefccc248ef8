// The canonical form that loop passes rely on, which is that of LLVM's LoopSimplify: a preheader, a single back edge,
// and dedicated exits, which only the loop branches to.
import {
  type Block,
  Builder,
  type Instruction,
  type IrFunction,
  type Loop,
  loopsOf,
  madeBy,
  type Origin,
  type Predicate,
  replaceUses,
  type Value,
} from "@phiddle/ir";
import { invertPredicate, swapPredicate } from "../analysis/operators.ts";
import { changeEach } from "../pass.ts";
import { gatherEdges } from "./edges.ts";

export const latchOf = (loop: Loop): Block => loop.latches[0]!;
export const originOf = (loop: Loop): Origin | undefined => latchOf(loop).terminator.origin ?? loop.header.origin;

export const isUsedAfter = (inst: Instruction, loop: Loop): boolean =>
  inst.users.some((user) => !loop.contains(user.block));

/**
 * Puts a loop with one exit in loop-closed SSA form (LCSSA): every use after it goes through a phi in the exit, so
 * another version of the loop can branch there too.
 */
export function closeLoop(loop: Loop, exit: Block): void {
  for (const inst of loop.instructions().filter((other) => isUsedAfter(other, loop))) {
    const phi = new Builder(exit).phi(inst.type, [[inst, latchOf(loop)]]);
    replaceUses(inst, phi, (user) => !loop.contains(user.block) && !(user.op === "phi" && user.block === exit));
  }
}

/** Builds at the end of the preheader, with the loop's origin. */
export function builderBefore(loop: Loop): Builder {
  const builder = new Builder(loop.preheader!, loop.preheader!.terminator);
  builder.origin = originOf(loop);
  return builder;
}

/** Loops with more levels than this inside them are not optimised, as each level rescans all the levels within it. */
const DEEPEST_NEST = 8;

export const isWorkable = (loop: Loop): boolean => loop.height <= DEEPEST_NEST;

function workableLoops(fn: IrFunction): Loop[] {
  return loopsOf(fn).innermostFirst.filter(isWorkable);
}

/** Found from the loop's side, since many loops may leave to one block. */
function sourcesByExit(loop: Loop): Map<Block, Block[]> {
  const sources = new Map<Block, Block[]>();
  for (const { from, to } of loop.exits()) {
    if (!sources.has(to)) sources.set(to, []);
    sources.get(to)!.push(from);
  }
  return sources;
}

function shapeLoop(loop: Loop): void {
  const { header } = loop;
  if (!loop.preheader) {
    const entries = header.predecessors.filter((block) => !loop.contains(block));
    const preheader = gatherEdges(entries, header, "preheader");
    loop.parent?.adopt(preheader);
  }
  if (header.predecessors.length > 2) {
    const latches = header.predecessors.filter((block) => loop.contains(block));
    loop.adopt(gatherEdges(latches, header, "latch"));
  }
  for (const [exit, sources] of sourcesByExit(loop)) {
    if (sources.length === exit.predecessors.length) continue;
    let owner = loop.parent;
    while (owner && !owner.contains(exit)) owner = owner.parent;
    const dedicated = gatherEdges(sources, exit, "exit");
    owner?.adopt(dedicated);
  }
}

/**
 * Puts the loops in canonical form, then tries a change on each, innermost first, without recomputing the loop forest
 * in between. Canonicalising does not count as a change: `simplifycfg` would undo it, and the next loop pass redo it.
 */
export function changeLoops(fn: IrFunction, change: (loop: Loop) => boolean): boolean {
  for (const loop of workableLoops(fn)) shapeLoop(loop);
  return changeEach(workableLoops(fn), change);
}

/** The loop goes on while `counter predicate bound` holds. The bound is made outside the loop. */
export interface ExitTest {
  readonly counter: Value;
  readonly predicate: Predicate;
  readonly bound: Value;
  readonly exit: Block;
}

export function exitTestOf(loop: Loop, exiting = latchOf(loop)): ExitTest | undefined {
  const branch = exiting.terminator;
  const exit = branch.targets.find((target) => !loop.contains(target));
  const comparison = exit && branch.op === "br" ? madeBy(branch.operand(0), "icmp") : undefined;
  if (!exit || !comparison) return undefined;
  const predicate = branch.target(0) === exit ? invertPredicate(comparison.predicate) : comparison.predicate;
  const [left, right] = comparison.operands as [Value, Value];
  if (!loop.defines(right)) return { counter: left, predicate, bound: right, exit };
  return loop.defines(left) ? undefined : { counter: right, predicate: swapPredicate(predicate), bound: left, exit };
}
