// Folds constants and applies the local rules of `combine/` until none applies.
import { Builder, OPS, reversePostorder, type Family, type Instruction, type Value } from "@phiddle/ir";
import { isRemovable } from "../analysis/speculation.ts";
import { combineCast } from "../combine/casts.ts";
import { combineChoice, combineCompare, combinePhi } from "../combine/choices.ts";
import { foldConstants } from "../combine/constants.ts";
import { combineFloat } from "../combine/floats.ts";
import { combineInteger } from "../combine/integers.ts";
import { combineMemory } from "../combine/memory.ts";
import { putConstantLast, type Rule } from "../combine/operators.ts";
import { combineAggregate, combineVector } from "../combine/vectors.ts";
import type { Pass } from "../pass.ts";

const RULES: Readonly<Partial<Record<Family, Rule>>> = {
  integer: combineInteger,
  float: combineFloat,
  compare: combineCompare,
  cast: combineCast,
  choice: combineChoice,
  vector: combineVector,
  aggregate: combineAggregate,
  memory: combineMemory,
  control: combinePhi,
};

function rewrite(inst: Instruction): Value | undefined {
  const builder = Builder.before(inst);
  return foldConstants(inst) ?? putConstantLast(inst, builder) ?? RULES[OPS[inst.op].family]?.(inst, builder);
}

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
      const replacement = isDead ? inst : rewrite(inst);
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
