// Folds constants and applies the local rules of `combine/` until none applies.
import { reversePostorder } from "@phiddle/ir";
import { isRemovable } from "../analysis/speculation.ts";
import { applyRule } from "../combine/rules.ts";
import type { Pass } from "../pass.ts";

export const combineInstructions: Pass = {
  name: "instcombine",
  run(fn) {
    // A set visits what is added during a loop over it, and holds nothing twice.
    const work = new Set(reversePostorder(fn).flatMap((block) => block.instructions()));
    let changed = false;
    for (const inst of work) {
      work.delete(inst);
      if (inst.isErased) continue;
      const firstNewId = fn.valueCount;
      const isDead = inst.users.length === 0 && isRemovable(inst);
      const replacement = isDead ? inst : applyRule(inst);
      if (!replacement) continue;
      for (let made = inst.previous; made && made.id >= firstNewId; made = made.previous) work.add(made);
      if (replacement.kind === "instruction" && replacement.id >= firstNewId) replacement.name ??= inst.name;
      for (const user of inst.users) work.add(user);
      for (const operand of inst.operands) {
        if (operand.kind === "instruction") work.add(operand);
      }
      inst.replaceWith(replacement);
      changed = true;
    }
    return changed;
  },
};
