import type { Instruction } from "@phiddle/ir";
import { isRemovable } from "../analysis/speculation.ts";
import type { Pass } from "../pass.ts";

/** These only make more runs undefined, and compiled code checks none of them. */
const isPromise = ({ op }: Instruction): boolean => op === "assume" || op === "lifetime.start" || op === "lifetime.end";

/** Removes what no effect depends on. Every branch stays, so a loop that never ends still does not. */
export const removeDeadCode: Pass = {
  name: "dce",
  isIdempotent: true,
  run(fn) {
    const instructions = fn.instructions();
    const isLive = new Uint8Array(fn.valueCount);
    const work = instructions.filter((inst) => !isRemovable(inst) && !isPromise(inst));
    for (let inst = work.pop(); inst; inst = work.pop()) {
      if (isLive[inst.id]) continue;
      isLive[inst.id] = 1;
      for (const operand of inst.operands) {
        if (operand.kind === "instruction") work.push(operand);
      }
    }
    const dead = instructions.filter((inst) => !isLive[inst.id]);
    for (const inst of dead.toReversed()) inst.erase();
    return dead.length > 0;
  },
};
