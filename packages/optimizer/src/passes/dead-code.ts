// Dead code elimination, by marking what effects depend on.
import type { Instruction } from "@phiddle/ir";
import { isRemovable } from "../analysis/speculation.ts";
import type { Pass } from "../pass.ts";

/** These only make more runs undefined, and compiled code checks none of them. */
const isPromise = ({ op }: Instruction): boolean => op === "assume" || op === "lifetime.start" || op === "lifetime.end";

/** By id. An instruction is marked as it is queued, so the queue stays short. */
function findLive(instructions: readonly Instruction[], valueCount: number): Uint8Array {
  const isLive = new Uint8Array(valueCount);
  const work: Instruction[] = [];
  for (const root of instructions) {
    if (isLive[root.id] || isRemovable(root) || isPromise(root)) continue;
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
  run(fn) {
    const instructions = fn.instructions();
    const isLive = findLive(instructions, fn.valueCount);
    const dead = instructions.filter((inst) => !isLive[inst.id]);
    for (const inst of dead.toReversed()) inst.erase();
    return dead.length > 0;
  },
};
