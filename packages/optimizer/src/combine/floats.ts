// Rules for float arithmetic. Each is exact, but for the sign of a zero under `nsz`.
import { Flag, floatValue, numberOf, uniformLane, type Value } from "@phiddle/ir";
import { madeBy } from "../analysis/pointers.ts";
import type { Rule } from "./operators.ts";

/** Every float format holds the reciprocals of the powers of two up to this. */
const LARGEST_EXPONENT = 14;

function uniformFloat(value: Value): number | undefined {
  const lane = uniformLane(value);
  return lane?.kind === "float" ? floatValue(lane) : undefined;
}

const negated = (value: Value): Value | undefined => madeBy(value, "fneg")?.operand(0);

const withConstant: Rule = (inst, builder) => {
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

const withNegation: Rule = ({ op, operands, flags }, builder) => {
  const [left, right] = operands as [Value, Value];
  const [negatedLeft, negatedRight] = [negated(left), negated(right)];
  if (op === "fsub" && negatedRight) return builder.binary("fadd", left, negatedRight, flags);
  if (op === "fadd" && negatedRight) return builder.binary("fsub", left, negatedRight, flags);
  if (op === "fadd" && negatedLeft) return builder.binary("fsub", right, negatedLeft, flags);
  const cancels = (op === "fmul" || op === "fdiv") && negatedLeft && negatedRight;
  return cancels ? builder.binary(op, negatedLeft, negatedRight, flags) : undefined;
};

export const combineFloat: Rule = (inst, builder) => {
  if (inst.op === "fneg") return negated(inst.operand(0));
  return inst.operands.length === 2 ? (withConstant(inst, builder) ?? withNegation(inst, builder)) : undefined;
};
