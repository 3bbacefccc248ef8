// Dead code elimination, by marking what effects depend on.
import { loopsOf, uniformInt, type Instruction } from "@phiddle/ir";
import type { CallGraph } from "../analysis/calls.ts";
import { isRemovable } from "../analysis/speculation.ts";
import type { Pass } from "../pass.ts";

/**
 * Whether it is a front end's check of a size or the like, and costs next to nothing: it lies outside all loops, in a
 * function that has loops of its own to outweigh it or that is not called over and over.
 */
function isCheapCheck(check: Instruction, calls: CallGraph): boolean {
  const quotesNumbers = check.text !== "" && check.operands.length > 1;
  if (!quotesNumbers || uniformInt(check.operand(0)) === -1n) return false;
  const { fn } = check.block;
  const loops = loopsOf(fn);
  return !loops.around(check.block) && (loops.innermostFirst.length > 0 || !calls.isRepeated(fn));
}

/** These only make more runs undefined, and compiled code does not check them. */
function isPromise(inst: Instruction, calls: CallGraph): boolean {
  return inst.op === "assume" ? !isCheapCheck(inst, calls) : inst.op === "lifetime.start" || inst.op === "lifetime.end";
}

/** By id. An instruction is marked as it is queued, so the queue stays short. */
function findLive(instructions: readonly Instruction[], valueCount: number, calls: CallGraph): Uint8Array {
  const isLive = new Uint8Array(valueCount);
  const work: Instruction[] = [];
  for (const root of instructions) {
    if (isLive[root.id] || isRemovable(root) || isPromise(root, calls)) continue;
    isLive[root.id] = 1;
    for (let inst: Instruction | undefined = root; inst; inst = work.pop()) {
      for (const operand of inst.operands) {
        if (operand.kind !== "instruction" || isLive[operand.id]) continue;
        isLive[operand.id] = 1;
        work.push(operand);
      }
    }
  }
  return isLive;
}

/** Removes what no effect depends on. Every branch stays, so a loop that never ends still does not. */
export const removeDeadCode: Pass = {
  name: "dce",
  isIdempotent: true,
  run(fn, { calls }) {
    const instructions = fn.instructions();
    const isLive = findLive(instructions, fn.valueCount, calls);
    const dead = instructions.filter((inst) => !isLive[inst.id]);
    for (const inst of dead.toReversed()) inst.erase();
    return dead.length > 0;
  },
};
