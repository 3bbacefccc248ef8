// `mem2reg`: promotes each `alloca` that is only loaded and stored whole. `cfg/ssa-construction.ts` has the algorithm.
import { Flag, type Instruction, uniformInt } from "@phiddle/ir";
import { accessedType, isLoadOrStore } from "../../analysis/accesses.ts";
import { promoteSlots } from "../../cfg/ssa-construction.ts";
import type { Pass } from "../../pass.ts";

export function isPromotable(inst: Instruction): boolean {
  const isWholeAccess = (user: Instruction): boolean =>
    isLoadOrStore(user) &&
    !user.has(Flag.volatile) &&
    accessedType(user) === inst.elementType &&
    (user.op === "load" || user.operand(0) !== inst);
  return inst.op === "alloca" && uniformInt(inst.operand(0)) === 1n && inst.users.every(isWholeAccess);
}

export const promoteAllocas: Pass = {
  name: "mem2reg",
  run(fn) {
    const slots = fn.instructions().filter(isPromotable);
    promoteSlots(fn, slots);
    return slots.length > 0;
  },
};
