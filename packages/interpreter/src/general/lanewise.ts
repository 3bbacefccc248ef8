// Arithmetic, comparisons, casts and `select` on lanes of any type, with poison and undef.
import {
  compareFloats,
  compareInts,
  evaluateCast,
  evaluateFloat,
  formatOf,
  evaluateInt,
  Fault,
  Flag,
  type Instruction,
  laneCount,
  laneType,
  type Type,
  typeText,
} from "@phiddle/ir";
import { brokenFlagsReason, forbidsSpecials } from "../contracts/flags.ts";
import { taintFault } from "../memory/faults.ts";
import type { State } from "../state.ts";
import {
  definedLane,
  floatLane,
  floatOf,
  isPoison,
  type Lane,
  maskOf,
  poisonLane,
  sliceLane,
  undefBits,
  undefLane,
} from "../values/lanes.ts";
import { compareUndef, undefOfInteger } from "./undef.ts";

type LaneOperands = readonly [Lane, ...Lane[]];

const boolLane = (value: boolean): Lane => definedLane(value ? 1n : 0n);
const widthOf = (state: State, type: Type): number => state.code.shapes.of(type).runs[0]!.width;

/** An op of the `integer`, `float`, `compare` or `cast` family. */
export function computeLanes(state: State, inst: Instruction, operands: readonly (readonly Lane[])[]): Lane[] {
  const lanes: Lane[] = [];
  for (let index = 0; index < laneCount(inst.type); index++) {
    const [first, ...rest] = operands.map((operand) => operand[index]!);
    lanes.push(computeLane(state, inst, [first!, ...rest]));
  }
  return lanes;
}

function computeLane(state: State, inst: Instruction, operands: LaneOperands): Lane {
  const { family, effect } = inst.info;
  if (effect === "partial") checkDivision(inst, widthOf(state, inst.type), operands[0], operands[1]!);
  const poison = operands.find(isPoison);
  if (poison) return poisonLane(poison.taint!.cause);
  const from = laneType(inst.operand(0).type);
  if (family === "integer") return computeInteger(state, inst, operands);
  if (inst.op === "icmp") return compareIntegers(state, inst, operands[0], operands[1]!);
  const special = operands.map((lane) => withoutSpecials(state, inst, from, lane)).find(isPoison);
  if (special) return special;
  const result = family === "cast" ? cast(state, inst, operands[0]) : computeFloat(state, inst, from, operands);
  return withoutSpecials(state, inst, laneType(inst.type), result);
}

/** The lane, or poison if it is a NaN or an infinity that the instruction's flags rule out. */
export function withoutSpecials(state: State, inst: Instruction, type: Type, lane: Lane): Lane {
  if (!forbidsSpecials(inst) || type.kind !== "float" || lane.taint) return lane;
  const value = floatOf(type, lane);
  if (inst.has(Flag.nnan) && Number.isNaN(value)) return poisonLane(state.cause(`'${inst.op} nnan' met a NaN`));
  if (inst.has(Flag.ninf) && Math.abs(value) === Infinity) {
    return poisonLane(state.cause(`'${inst.op} ninf' met an infinity`));
  }
  return lane;
}

function checkDivision({ op }: Instruction, width: number, dividend: Lane, divisor: Lane): void {
  if (divisor.taint && (isPoison(divisor) || divisor.bits === 0n)) {
    throw taintFault(`'${op}' divides by`, divisor.taint);
  }
  if (divisor.bits === 0n) throw new Fault("ub", `division by zero in '${op}'`);
  if (op[0] !== "s" || divisor.bits !== maskOf(width)) return;
  if (isPoison(dividend)) throw taintFault(`'${op}' by -1 may overflow, as its dividend is`, dividend.taint!);
  const least = -(1n << BigInt(width - 1));
  if (dividend.bits === -least) {
    throw new Fault("ub", `division overflow: '${op}' of ${least} by -1 does not fit i${width}`);
  }
}

function computeInteger(state: State, inst: Instruction, operands: LaneOperands): Lane {
  const width = widthOf(state, inst.type);
  const [a, b, c] = operands;
  const taint = a.taint ?? b?.taint ?? c?.taint;
  // Undef bits may be chosen to satisfy the flags, so the flags are ignored.
  const result = evaluateInt(inst.op, taint ? 0 : inst.flags, width, a.bits, b?.bits, c?.bits);
  if (typeof result !== "bigint") return poisonLane(state.cause(integerPoisonReason(inst, width, b?.bits)));
  if (!taint) return definedLane(result);
  return undefLane(taint.cause, undefOfInteger(inst.op, width, operands) & maskOf(width), result);
}

function integerPoisonReason(inst: Instruction, width: number, amount = 0n): string {
  const shiftsTooFar = ["shl", "lshr", "ashr"].includes(inst.op) && amount >= width;
  return shiftsTooFar ? `'${inst.op}' shifted an i${width} by ${width} bits or more` : brokenFlagsReason(inst);
}

function compareIntegers(state: State, inst: Instruction, a: Lane, b: Lane): Lane {
  const width = widthOf(state, inst.operand(0).type);
  const taint = a.taint ?? b.taint;
  if (taint) {
    const result = compareUndef(inst.predicate, width, a, b);
    return result === undefined ? undefLane(taint.cause, 1n) : boolLane(result);
  }
  if (inst.has(Flag.samesign) && (a.bits ^ b.bits) >> BigInt(width - 1)) {
    return poisonLane(state.cause("the operands of 'icmp samesign' had different signs"));
  }
  return boolLane(compareInts(inst.predicate, width, a.bits, b.bits));
}

function computeFloat(state: State, inst: Instruction, type: Type, [a, b = a]: LaneOperands): Lane {
  const sign = 1n << BigInt(widthOf(state, type) - 1);
  const taint = a.taint ?? b.taint;
  const onBits = (bits: bigint, undef: bigint): Lane =>
    taint ? undefLane(taint.cause, undef, bits) : definedLane(bits);
  if (inst.op === "fneg") return onBits(a.bits ^ sign, undefBits(a));
  if (inst.op === "fabs") return onBits(a.bits & ~sign, undefBits(a) & ~sign);
  if (inst.op === "copysign") {
    return onBits((a.bits & ~sign) | (b.bits & sign), (undefBits(a) & ~sign) | (undefBits(b) & sign));
  }
  if (taint && inst.predicate !== "true" && inst.predicate !== "false") {
    return undefLane(taint.cause, maskOf(widthOf(state, inst.type)));
  }
  if (inst.op === "fcmp") return boolLane(compareFloats(inst.predicate, floatOf(type, a), floatOf(type, b)));
  return floatLane(type, evaluateFloat(inst.op, formatOf(type), floatOf(type, a), floatOf(type, b)));
}

function cast(state: State, inst: Instruction, lane: Lane): Lane {
  const from = laneType(inst.operand(0).type);
  const to = laneType(inst.type);
  if (from.kind === "ptr" || to.kind === "ptr") return castPointer(state, inst, lane);
  const width = widthOf(state, to);
  const evaluate = (value: bigint | number, flags: number): ReturnType<typeof evaluateCast> =>
    evaluateCast(inst.op, flags, from, to, value);
  if (lane.taint) {
    if (from.kind !== "int" || to.kind !== "int") return undefLane(lane.taint.cause, maskOf(width));
    return undefLane(lane.taint.cause, evaluate(lane.taint.undef, 0) as bigint, evaluate(lane.bits, 0) as bigint);
  }
  const result = evaluate(from.kind === "float" ? floatOf(from, lane) : lane.bits, inst.flags);
  if (typeof result === "number") return floatLane(to, result);
  if (typeof result === "bigint") return definedLane(result);
  if (from.kind === "float") return poisonLane(state.cause(`the operand of '${inst.op}' did not fit ${typeText(to)}`));
  if (inst.op !== "trunc") return poisonLane(state.cause(`'${inst.op} nneg' was given a negative number`));
  const flag = evaluate(lane.bits, inst.flags & Flag.nuw) === "poison" ? "nuw" : "nsw";
  return poisonLane(state.cause(`'trunc ${flag}' changed the value`));
}

function castPointer(state: State, inst: Instruction, lane: Lane): Lane {
  const { allocations } = state.memory;
  const resized = sliceLane(lane, 0, widthOf(state, inst.type));
  if (inst.op === "addrspacecast") return { ...resized, provenance: lane.provenance };
  if (inst.op === "inttoptr") return { ...resized, provenance: allocations.guess(Number(resized.bits))?.id ?? 0 };
  allocations.expose(lane.provenance);
  return resized;
}

export function select(state: State, inst: Instruction, [conditions, a, b]: readonly (readonly Lane[])[]): Lane[] {
  const runs = state.code.shapes.of(inst.type).runs.flatMap((run) => Array.from({ length: run.count }, () => run));
  return runs.map(({ type, width }, index) => {
    const chosen = selectLane(conditions![index] ?? conditions![0]!, a![index]!, b![index]!, width);
    return withoutSpecials(state, inst, type, chosen);
  });
}

function selectLane(condition: Lane, a: Lane, b: Lane, width: number): Lane {
  const { taint } = condition;
  if (!taint) return condition.bits ? a : b;
  if (taint.poison) return poisonLane(taint.cause);
  if (isPoison(a) || isPoison(b)) return isPoison(a) ? b : a;
  const undef = ((a.bits ^ b.bits) | undefBits(a) | undefBits(b)) & maskOf(width);
  return undef === 0n ? a : undefLane(taint.cause, undef, a.bits);
}
