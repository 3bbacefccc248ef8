// Dead code elimination, by mark and sweep. Instructions with side effects are live, and so is all that they use. The
// rest is erased, which includes cycles of phis that only feed each other. Every branch counts as live, so an empty
// loop stays.
//
// Assumptions and lifetime markers go too, except for a front end's cheap checks.
import { type Instruction, loopsOf, uniformInt } from "@phiddle/ir";
import type { CallGraph } from "../../analysis/call-graph.ts";
import { isRemovable } from "../../analysis/speculation.ts";
import type { Pass } from "../../pass.ts";

/**
 * Whether an `assume` is a front end's check, such as that two sizes agree, and is cheap enough to keep: it is outside
 * all loops, and its function has loops that outweigh it or is not called repeatedly.
 */
function isCheapCheck(check: Instruction, calls: CallGraph): boolean {
  const quotesNumbers = check.text !== "" && check.operands.length > 1;
  if (!quotesNumbers || uniformInt(check.operand(0)) === -1n) return false;
  const { fn } = check.block;
  const loops = loopsOf(fn);
  return !loops.around(check.block) && (loops.innermostFirst.length > 0 || !calls.isRepeated(fn));
}

/** Assumptions and lifetime markers only add undefined behaviour, which compiled code does not detect. */
function isDroppableHint(inst: Instruction, calls: CallGraph): boolean {
  return inst.op === "assume" ? !isCheapCheck(inst, calls) : inst.op === "lifetime.start" || inst.op === "lifetime.end";
}

/** Returns a flag for each value id. */
function findLive(instructions: readonly Instruction[], valueCount: number, calls: CallGraph): Uint8Array {
  const isLive = new Uint8Array(valueCount);
  const work: Instruction[] = [];
  for (const root of instructions) {
    if (isLive[root.id] || isRemovable(root) || isDroppableHint(root, calls)) continue;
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
