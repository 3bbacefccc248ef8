// The form that loop passes rely on: a preheader, one back edge, and exits that only the loop leads to.
import { Builder, loopsOf, replaceUses } from "@phiddle/ir";
import type { Block, Instruction, IrFunction, Loop, Origin } from "@phiddle/ir";
import { changeEach } from "../pass.ts";
import { gatherEdges } from "./edges.ts";

export const latchOf = (loop: Loop): Block => loop.latches[0]!;
export const originOf = (loop: Loop): Origin | undefined => latchOf(loop).terminator.origin ?? loop.header.origin;

export const isUsedAfter = (inst: Instruction, loop: Loop): boolean =>
  inst.users.some((user) => !loop.contains(user.block));

/** Makes every use after a loop go through a phi of its one exit, which can then be given a second way in. */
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

/** The outer loops of deeper nests are left alone: each look at a loop goes through all that is within it. */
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
 * Puts the loops in form, then tries a change on each, innermost first. The loops are not found again in between.
 * The form alone counts as no change: cleaning up would only undo it, and the next loop pass would make it again.
 */
export function changeLoops(fn: IrFunction, change: (loop: Loop) => boolean): boolean {
  for (const loop of workableLoops(fn)) shapeLoop(loop);
  return changeEach(workableLoops(fn), change);
}
