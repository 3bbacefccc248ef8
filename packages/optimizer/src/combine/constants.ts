// Constant folding of lane-wise operations. An operation that is undefined, or that takes or makes a NaN, is left for
// the run.
import {
  boolConstant,
  compareFloats,
  compareInts,
  evaluateCast,
  evaluateFloat,
  formatOf,
  evaluateInt,
  floatConstant,
  floatValue,
  intConstant,
  isConstant,
  laneType,
  listConstant,
  memberOf,
  numberOf,
  poisonOf,
} from "@phiddle/ir";
import type { Constant, FloatConstant, Instruction, IntConstant, Type } from "@phiddle/ir";

type NumberConstant = IntConstant | FloatConstant;

const isNumber = (lane: Constant | undefined): lane is NumberConstant =>
  lane?.kind === "int" || (lane?.kind === "float" && !Number.isNaN(floatValue(lane) ?? NaN));
const valueOf = (lane: NumberConstant): bigint | number => (lane.kind === "int" ? lane.value : floatValue(lane)!);
const bitsOf = (lane: NumberConstant): bigint => (lane.kind === "int" ? lane.value : lane.bits);

function constantFrom(type: Type, result: bigint | number | string): Constant | undefined {
  if (typeof result === "string") return result === "poison" ? poisonOf(type) : undefined;
  return Number.isNaN(result) ? undefined : numberOf(type, result);
}

function foldFloat({ op, type }: Instruction, a: number, b: number): number {
  if (op === "fneg") return -a;
  if (op === "fabs") return Math.abs(a);
  if (op === "copysign") return b < 0 || Object.is(b, -0) ? -Math.abs(a) : Math.abs(a);
  return evaluateFloat(op, formatOf(type), a, b);
}

function foldLane(inst: Instruction, lanes: readonly NumberConstant[]): Constant | undefined {
  const type = laneType(inst.type);
  const [first, second = first, third = first] = lanes as [NumberConstant, NumberConstant?, NumberConstant?];
  const { bits } = first.type;
  const [a, b] = [Number(valueOf(first)), Number(valueOf(second))];
  switch (inst.info.family) {
    case "integer":
      return constantFrom(type, evaluateInt(inst.op, inst.flags, bits, bitsOf(first), bitsOf(second), bitsOf(third)));
    case "float":
      return constantFrom(type, foldFloat(inst, a, b));
    case "compare":
      if (inst.op === "fcmp") return boolConstant(compareFloats(inst.predicate, a, b));
      return boolConstant(compareInts(inst.predicate, bits, bitsOf(first), bitsOf(second)));
    case "cast":
      if (type.kind === "ptr") return undefined;
      return constantFrom(type, evaluateCast(inst.op, inst.flags, first.type, type, valueOf(first)));
    default:
      if (inst.op !== "bitcast") return undefined;
      if (type.kind === "int") return type.bits === bits ? intConstant(type, bitsOf(first)) : undefined;
      return type.kind === "float" && type.bits === bits ? floatConstant(type, bitsOf(first)) : undefined;
  }
}

export function foldConstants(inst: Instruction): Constant | undefined {
  const { type, operands } = inst;
  if (operands.length === 0 || !operands.every(isConstant)) return undefined;
  if (type.kind !== "vector") return operands.every(isNumber) ? foldLane(inst, operands) : undefined;
  const elements: Constant[] = [];
  for (let index = 0; index < type.length; index++) {
    const lanes = operands.map((operand) => memberOf(operand, index));
    const element = lanes.every(isNumber) ? foldLane(inst, lanes) : undefined;
    if (!element) return undefined;
    elements.push(element);
  }
  return listConstant(type, elements);
}
