// Chooses the rules for an instruction by its family.
import { Builder, type Family, type Instruction, isConstant, type Value } from "@phiddle/ir";
import { isCommutative, swapPredicate } from "../analysis/operators.ts";
import { combineCast } from "./casts.ts";
import { combineChannels } from "./channels.ts";
import { combineChoice, combineCompare, combinePhi } from "./choices.ts";
import { foldConstants } from "./constants.ts";
import { combineField } from "./fields.ts";
import { combineFloat } from "./floats.ts";
import { combineInteger } from "./integers.ts";
import { combineLibmCall } from "./libm.ts";
import { combineMemory } from "./memory.ts";
import { combineProduct } from "./negations.ts";
import { combineQuotient } from "./division.ts";
import type { CombineRule } from "./rule.ts";
import { combineSaturation } from "./saturation.ts";
import { combineAggregate, combineVector } from "./vectors.ts";

const putConstantLast: CombineRule = (inst, builder) => {
  const [left, right] = inst.operands;
  if (!left || !right || !isConstant(left) || isConstant(right)) return undefined;
  if (isCommutative(inst.op)) return builder.binary(inst.op, right, left, inst.flags);
  const isComparison = inst.op === "icmp" || inst.op === "fcmp";
  return isComparison ? builder.compare(swapPredicate(inst.predicate), right, left, inst.flags) : undefined;
};

const RULES: Readonly<Partial<Record<Family, CombineRule>>> = {
  integer: (inst, builder) => combineInteger(inst, builder) ?? combineQuotient(inst, builder),
  float: (inst, builder) => combineFloat(inst, builder) ?? combineProduct(inst, builder),
  compare: combineCompare,
  cast: (inst, builder) =>
    combineSaturation(inst, builder) ?? combineField(inst, builder) ?? combineCast(inst, builder),
  choice: combineChoice,
  vector: (inst, builder) =>
    combineVector(inst, builder) ?? combineChannels(inst, builder) ?? combineProduct(inst, builder),
  aggregate: combineAggregate,
  memory: combineMemory,
  control: (inst, builder) => combinePhi(inst, builder) ?? combineLibmCall(inst, builder),
};

/** A simpler value to stand for the instruction, built in front of it. */
export function applyRule(inst: Instruction): Value | undefined {
  const builder = Builder.before(inst);
  return foldConstants(inst) ?? putConstantLast(inst, builder) ?? RULES[inst.info.family]?.(inst, builder);
}
