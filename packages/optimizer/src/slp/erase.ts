// Clears away the scalar code that a vector has replaced.
import type { Instruction } from "@phiddle/ir";
import { isRemovable } from "../analysis/speculation.ts";

/** Erases unused instructions and all that only they needed, so that the next tree's costs are true. */
export function eraseWithOperands(instructions: readonly Instruction[]): void {
  const work = [...instructions];
  for (let inst = work.pop(); inst; inst = work.pop()) {
    const operands = new Set(inst.operands);
    inst.erase();
    for (const operand of operands) {
      if (operand.kind === "instruction" && operand.users.length === 0 && isRemovable(operand)) work.push(operand);
    }
  }
}
