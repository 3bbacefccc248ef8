// Chooses the rules for an instruction by its family.
import { Builder, type Family, type Instruction, type Value } from "@phiddle/ir";
import { combineCast } from "./casts.ts";
import { combineChoice, combineCompare, combinePhi } from "./choices.ts";
import { foldConstants } from "./constants.ts";
import { combineFloat } from "./floats.ts";
import { combineInteger } from "./integers.ts";
import { combineMemory } from "./memory.ts";
import { putConstantLast, type Rule } from "./operators.ts";
import { combineProduct } from "./products.ts";
import { combineSaturation } from "./saturation.ts";
import { combineAggregate, combineVector } from "./vectors.ts";

const RULES: Readonly<Partial<Record<Family, Rule>>> = {
  integer: combineInteger,
  float: (inst, builder) => combineFloat(inst, builder) ?? combineProduct(inst, builder),
  compare: combineCompare,
  cast: (inst, builder) => combineSaturation(inst, builder) ?? combineCast(inst, builder),
  choice: combineChoice,
  vector: (inst, builder) => combineVector(inst, builder) ?? combineProduct(inst, builder),
  aggregate: combineAggregate,
  memory: combineMemory,
  control: combinePhi,
};

/** A simpler value to stand for the instruction, built in front of it. */
export function applyRule(inst: Instruction): Value | undefined {
  const builder = Builder.before(inst);
  return foldConstants(inst) ?? putConstantLast(inst, builder) ?? RULES[inst.info.family]?.(inst, builder);
}
