// Rewrites a float operation so that it rounds up or down, and gives a zero or a NaN either sign, where the IR allows.
import {
  Builder,
  epsilonOf,
  FAST_MATH,
  Flag,
  floatConstant,
  type FloatType,
  formatOf,
  type Instruction,
  intType,
  isElementaryOp,
  laneBits,
  laneCount,
  laneType,
  leastNormalOf,
  numberOf,
  type Op,
  replaceUses,
  splatOf,
  type Value,
  withNumber,
  zeroOf,
} from "@phiddle/ir";
import { stubsOf } from "@phiddle/runtime";

/** In units of the last place, of the operands of a sum or of any other result. */
const PERTURBATION_ULPS = 4;

export const INEXACT = Flag.reassoc | Flag.contract | Flag.arcp | Flag.afn;
const SUMS = new Set<Op>(["fadd", "fsub"]);
const ARITHMETIC = new Set<Op>([...SUMS, "fmul", "fdiv"]);
/** These keep the bits of a NaN. */
const MOVES = new Set<Op>(["fneg", "fabs", "copysign", "select", "phi"]);
/** The sign of a zero operand shows in more than a zero result. */
const SIGN_READERS = new Set<Op>(["fdiv", "copysign", "pow", "atan2", "call"]);

/** The C functions whose results no library may round otherwise. */
const EXACT_FUNCTION =
  /(?:^|\.)(?:round|fmod|remainder|fdim|nextafter|ldexp|scalbl?n|logb|frexp|modf|strto[df]|atof)f?$/;
/** As exact, but flags may let it be split in two. */
const FMA = /(?:^|\.)fmaf?$/;

export interface FloatVariation {
  /** Whether it rounds up or down, and the sign of a zero. */
  readonly sign: number;
  /** Treats all float arithmetic as if it had `reassoc` and `nsz`. */
  readonly reassociate: boolean;
  /** Leaves alone the sums and products of small whole numbers, which are exact in any order. */
  readonly sparesExact: boolean;
}

const isFloat = ({ type }: Value): boolean => laneType(type).kind === "float";
const isLibraryCall = ({ callee }: Instruction): boolean =>
  callee?.hasBody === false && !stubsOf(callee.module).has(callee.name);

/**
 * The name of the C function that gives the result. A narrower intrinsic is expanded to a call on doubles, which its
 * `fptrunc` rounds.
 */
function libraryNameOf(inst: Instruction): string | undefined {
  const { op, block } = inst;
  if (isElementaryOp(op)) return op;
  const call = op === "fptrunc" && block.fn.isHidden ? block.fn.instructions().find(isLibraryCall) : inst;
  return call && isLibraryCall(call) ? call.callee!.name : undefined;
}

function isRoundingCall(inst: Instruction): boolean {
  const name = libraryNameOf(inst);
  return name !== undefined && !EXACT_FUNCTION.test(name);
}

export const isApproximate = (inst: Instruction): boolean => isRoundingCall(inst) && !FMA.test(libraryNameOf(inst)!);

export const rounds = (inst: Instruction): boolean =>
  ARITHMETIC.has(inst.op) || inst.op === "sqrt" || isRoundingCall(inst);

/** Builds with floats, after an instruction or before it. */
class FloatBuilder extends Builder {
  static after(inst: Instruction): FloatBuilder {
    return new FloatBuilder(inst.block, inst.op === "phi" ? inst.block.firstAfterPhis : inst.next);
  }

  abs(value: Value): Value {
    return this.unary("fabs", value);
  }

  isBelow(value: Value, bound: number): Value {
    return this.compare("olt", this.abs(value), numberOf(value.type, bound));
  }

  isNotFinite(value: Value): Value {
    return this.compare("uge", this.abs(value), numberOf(value.type, Infinity));
  }

  sum(terms: readonly Value[]): Value {
    return terms.reduce((all, term) => this.binary("fadd", all, term));
  }

  all(conditions: readonly Value[]): Value {
    return conditions.reduce((both, condition) => this.binary("and", both, condition));
  }

  any(conditions: readonly Value[]): Value {
    return conditions.reduce((either, condition) => this.binary("or", either, condition));
  }

  /** Ends the run if the condition holds in a lane that is not poison. */
  stopIf(condition: Value): void {
    const lanes = intType(laneCount(condition.type));
    const mask = this.cast("bitcast", this.unary("freeze", condition), lanes);
    this.assume(this.compare("eq", mask, zeroOf(lanes)));
  }
}

function withZeroSign(b: FloatBuilder, value: Value, sign: number): Value {
  return b.select(b.compare("oeq", value, zeroOf(value.type)), numberOf(value.type, sign > 0 ? 0 : -0), value);
}

function withNanBits(b: FloatBuilder, value: Value, sign: number): Value {
  const ones = BigInt.asUintN(laneBits(value.type) - (sign > 0 ? 1 : 0), -1n);
  const nan = splatOf(value.type, floatConstant(laneType(value.type) as FloatType, ones));
  return b.select(b.compare("uno", value, value), nan, value);
}

/** The magnitudes that a result's rounding error is proportional to: a sum's operands, or else the result. */
const partsOf = (b: FloatBuilder, inst: Instruction): Value[] =>
  (SUMS.has(inst.op) ? inst.operands : [inst]).map((part) => b.abs(part));

const isSumOrProduct = ({ op }: Instruction): boolean => ARITHMETIC.has(op) && op !== "fdiv";

/** Sums and products of small whole numbers are exact in any order. */
function isExact(b: FloatBuilder, inst: Instruction): Value {
  const areWhole = inst.operands.map((operand) => b.compare("oeq", b.unary("floor", operand), operand));
  return b.all([...areWhole, b.isBelow(b.sum(partsOf(b, inst)), epsilonOf(formatOf(inst.type)) ** -0.5)]);
}

function perturbed(b: FloatBuilder, inst: Instruction, { sign, sparesExact }: FloatVariation): Value {
  const epsilon = epsilonOf(formatOf(inst.type));
  const parts = partsOf(b, inst);
  const size = b.sum(parts);
  // Each part is scaled first, as their sum may overflow.
  const perturbation = b.sum(
    parts.map((part) => b.binary("fmul", part, numberOf(inst.type, sign * PERTURBATION_ULPS * epsilon))),
  );
  const moved = b.binary("fadd", inst, perturbation);
  const keeps = [b.isNotFinite(perturbation), b.compare("oeq", size, zeroOf(inst.type))];
  if (sparesExact && isSumOrProduct(inst)) keeps.push(isExact(b, inst));
  return b.select(b.any(keeps), inst, moved);
}

const mayLeaveRange = (inst: Instruction): boolean =>
  ARITHMETIC.has(inst.op) || /(?:^|\.)(?:exp\d*|pow)f?$/.test(libraryNameOf(inst) ?? "");

/**
 * Stops the run at an overflow or underflow. Another order of evaluation may avoid it, so any result is then allowed.
 */
function stopOutOfRange(b: FloatBuilder, inst: Instruction): void {
  const isOrdinary = (operand: Value): Value =>
    b.all([b.compare("one", operand, zeroOf(operand.type)), b.isBelow(operand, Infinity)]);
  const operands = inst.operands.filter(isFloat);
  const areTiny = (SUMS.has(inst.op) ? [] : [inst, ...operands]).map((value) =>
    b.isBelow(value, leastNormalOf(formatOf(value.type))),
  );
  b.stopIf(b.all([...operands.map(isOrdinary), b.any([b.isNotFinite(inst), ...areTiny])]));
}

/**
 * Stops the run at an infinity or a NaN, for which the algebra that `reassoc`, `arcp` and `afn` allow does not hold.
 */
function stopAtNotFinite(b: FloatBuilder, inst: Instruction): void {
  for (const value of [inst, ...inst.operands.filter(isFloat)]) b.stopIf(b.isNotFinite(value));
}

function replaceResult(inst: Instruction, build: (b: FloatBuilder) => Value): void {
  const firstNewId = inst.block.fn.valueCount;
  replaceUses(inst, build(FloatBuilder.after(inst)), ({ id }) => id < firstNewId);
}

export function varyFloat(inst: Instruction, flags: number, variation: FloatVariation): void {
  const { sign, reassociate } = variation;
  if (inst.has(Flag.optionalFlush)) return sign > 0 ? undefined : inst.replaceWith(inst.operand(2));
  const hasFreeZero = reassociate || flags & Flag.nsz || inst.op === "minnum" || inst.op === "maxnum";
  if (flags & Flag.nsz && SIGN_READERS.has(inst.op)) {
    const before = new FloatBuilder(inst.block, inst);
    const last = inst.operands.findLastIndex(isFloat);
    if (last >= 0) inst.setOperand(last, withZeroSign(before, inst.operand(last), sign));
  }
  replaceResult(inst, (b) => {
    const mayReorder = rounds(inst) && (reassociate || flags & INEXACT);
    if (mayReorder && mayLeaveRange(inst)) stopOutOfRange(b, inst);
    if (rounds(inst) && flags & INEXACT & ~Flag.contract) stopAtNotFinite(b, inst);
    let value: Value = mayReorder || isApproximate(inst) ? perturbed(b, inst, variation) : inst;
    if (hasFreeZero) value = withZeroSign(b, value, sign);
    return MOVES.has(inst.op) || (inst.callee && !isLibraryCall(inst)) ? value : withNanBits(b, value, sign);
  });
}

export function computesFloat(inst: Instruction): boolean {
  const { op, info, flags } = inst;
  const isFlagged = (flags & (FAST_MATH | Flag.optionalFlush)) !== 0;
  return isFloat(inst) && (info.family === "float" || isLibraryCall(inst) || /^fp(trunc|ext)$/.test(op) || isFlagged);
}

/** Makes an instruction stop the run when it overflows or underflows, instead of giving poison. */
export function checkRange(inst: Instruction): void {
  inst.flags &= ~(Flag.nnan | Flag.ninf);
  if (mayLeaveRange(inst)) stopOutOfRange(FloatBuilder.after(inst), inst);
}

/** Makes a sum or a product stop the run unless it is exact in every order. */
export function checkExact(inst: Instruction): void {
  if (!isSumOrProduct(inst)) return;
  const b = FloatBuilder.after(inst);
  b.stopIf(withNumber(b, "xor", isExact(b, inst), -1));
}
