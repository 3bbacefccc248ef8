// Rules for float arithmetic. Each is exact, but for the sign of a zero under `nsz`.
import { Flag, floatValue, numberOf, uniformLane, type Value } from "@phiddle/ir";
import { combineNegation } from "./negations.ts";
import type { CombineRule } from "./rule.ts";

/** Every float format holds the reciprocals of the powers of two up to this. */
const LARGEST_EXPONENT = 14;

function uniformFloat(value: Value): number | undefined {
  const lane = uniformLane(value);
  return lane?.kind === "float" ? floatValue(lane) : undefined;
}

const withConstant: CombineRule = (inst, builder) => {
  const { op } = inst;
  const constant = uniformFloat(inst.operand(1));
  if (constant === undefined) return undefined;
  if ((op === "fadd" || op === "fsub") && constant === 0) {
    return inst.has(Flag.nsz) || Object.is(constant, op === "fadd" ? -0 : 0) ? inst.operand(0) : undefined;
  }
  if (op === "fmul" && constant === 1) return inst.operand(0);
  const exponent = Math.round(Math.log2(Math.abs(constant)));
  if (op !== "fdiv" || Math.abs(exponent) > LARGEST_EXPONENT || 2 ** exponent !== Math.abs(constant)) return undefined;
  return builder.binary("fmul", inst.operand(0), numberOf(inst.type, 1 / constant), inst.flags);
};

export const combineFloat: CombineRule = (inst, builder) =>
  (inst.operands.length === 2 ? withConstant(inst, builder) : undefined) ?? combineNegation(inst, builder);
