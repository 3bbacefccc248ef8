// A program leaves some choices open: how `reassoc` rounds, the sign of an `nsz` zero, the bits of a NaN, the value of
// a `freeze`, an address. A variant is a copy that makes them otherwise, so it shows which results depend on them.
import { Builder, cloneModule, epsilonOf, FAST_MATH, Flag, floatConstant, intType, laneBits } from "@phiddle/ir";
import { laneCount, laneType, leastNormalOf, numberOf, replaceUses, splatOf, zeroOf } from "@phiddle/ir";
import type { FloatType, Instruction, IrFunction, Op, RunnableFormat, Type, Value } from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";
import { randomAt } from "../../values/random.ts";

/** The first takes every choice one way, the second the other, and the rest mix them. */
const VARIANT_COUNT = 6;
/** In units of the last place, of the operands of a sum or of any other result. */
const NUDGE = 4;
const ADDRESS_SHIFT = 0x1_0100;

const INEXACT = Flag.reassoc | Flag.contract | Flag.arcp | Flag.afn;
const SUMS = new Set<Op>(["fadd", "fsub"]);
const ARITHMETIC = new Set<Op>([...SUMS, "fmul", "fdiv"]);
/** These keep the bits of a NaN. */
const MOVES = new Set<Op>(["fneg", "fabs", "copysign", "select", "phi"]);
/** The sign of a zero operand shows in more than a zero result. */
const SIGN_READERS = new Set<Op>(["fdiv", "copysign", "call"]);

const isFloat = ({ type }: Value): boolean => laneType(type).kind === "float";
const formatOf = (type: Type): RunnableFormat => (laneType(type) as FloatType).format as RunnableFormat;
const isLibraryCall = (inst: Instruction): boolean => inst.callee?.hasBody === false;
const rounds = (inst: Instruction): boolean => ARITHMETIC.has(inst.op) || inst.op === "sqrt" || isLibraryCall(inst);

/** Builds with floats, after an instruction or before it. */
class Floats extends Builder {
  static after(inst: Instruction): Floats {
    return new Floats(inst.block, inst.op === "phi" ? inst.block.firstAfterPhis : inst.next);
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

function withZeroSign(b: Floats, value: Value, sign: number): Value {
  return b.select(b.compare("oeq", value, zeroOf(value.type)), numberOf(value.type, sign > 0 ? 0 : -0), value);
}

function withNanBits(b: Floats, value: Value, sign: number): Value {
  const ones = BigInt.asUintN(laneBits(value.type) - (sign > 0 ? 1 : 0), -1n);
  const nan = splatOf(value.type, floatConstant(laneType(value.type) as FloatType, ones));
  return b.select(b.compare("uno", value, value), nan, value);
}

/** Sums and products of small whole numbers are exact in any order, and are left alone. */
function nudged(b: Floats, inst: Instruction, sign: number): Value {
  const epsilon = epsilonOf(formatOf(inst.type));
  const size = SUMS.has(inst.op) ? b.binary("fadd", b.abs(inst.operand(0)), b.abs(inst.operand(1))) : b.abs(inst);
  const moved = b.binary("fadd", inst, b.binary("fmul", size, numberOf(inst.type, sign * NUDGE * epsilon)));
  const keeps = [b.isNotFinite(size), b.compare("oeq", size, zeroOf(inst.type))];
  if (ARITHMETIC.has(inst.op) && inst.op !== "fdiv") {
    const areWhole = inst.operands.map((operand) => b.compare("oeq", b.unary("floor", operand), operand));
    keeps.push(b.all([...areWhole, b.isBelow(size, epsilon ** -0.5)]));
  }
  return b.select(b.any(keeps), inst, moved);
}

/** In another order an overflow or an underflow may not happen, and then no result says anything. */
function stopOutOfRange(b: Floats, inst: Instruction): void {
  const isOrdinary = (operand: Value): Value =>
    b.all([b.compare("one", operand, zeroOf(operand.type)), b.isBelow(operand, Infinity)]);
  const isTiny = SUMS.has(inst.op) ? [] : [b.isBelow(inst, leastNormalOf(formatOf(inst.type)))];
  b.stopIf(b.all([...inst.operands.map(isOrdinary), b.any([b.isNotFinite(inst), ...isTiny])]));
}

/** Algebra, which the flags allow, does not hold for infinities. */
function stopAtNotFinite(b: Floats, inst: Instruction): void {
  for (const value of [inst, ...inst.operands.filter(isFloat)]) b.stopIf(b.isNotFinite(value));
}

function replaceResult(inst: Instruction, build: (b: Floats) => Value): void {
  const firstNewId = inst.block.fn.valueCount;
  replaceUses(inst, build(Floats.after(inst)), ({ id }) => id < firstNewId);
}

function varyFloat(inst: Instruction, flags: number, reassociate: boolean, sign: number): void {
  const hasFreeZero = reassociate || flags & Flag.nsz || inst.op === "minnum" || inst.op === "maxnum";
  if (flags & Flag.nsz && SIGN_READERS.has(inst.op)) {
    const before = new Floats(inst.block, inst);
    const last = inst.operands.findLastIndex(isFloat);
    if (last >= 0) inst.setOperand(last, withZeroSign(before, inst.operand(last), sign));
  }
  replaceResult(inst, (b) => {
    const mayReorder = rounds(inst) && (reassociate || flags & INEXACT);
    if (mayReorder && ARITHMETIC.has(inst.op)) stopOutOfRange(b, inst);
    if (rounds(inst) && flags & INEXACT) stopAtNotFinite(b, inst);
    let value: Value = mayReorder || isLibraryCall(inst) ? nudged(b, inst, sign) : inst;
    if (hasFreeZero) value = withZeroSign(b, value, sign);
    return MOVES.has(inst.op) || inst.callee?.hasBody ? value : withNanBits(b, value, sign);
  });
}

function computesFloat(inst: Instruction): boolean {
  const { op, info, flags } = inst;
  const isFlagged = (flags & FAST_MATH) !== 0;
  return isFloat(inst) && (info.family === "float" || isLibraryCall(inst) || /^fp(trunc|ext)$/.test(op) || isFlagged);
}

const isOpenChoice = (inst: Instruction): boolean =>
  inst.op === "freeze" || inst.op === "ptrtoint" || computesFloat(inst);

/** The flags of each instruction, with those of the calls that lead to the expansion it stands in. */
function flagsIn(functions: readonly IrFunction[]): (inst: Instruction) => number {
  const inherited = new Map<IrFunction, number>();
  for (const { callee, flags } of functions.flatMap((fn) => fn.instructions())) {
    if (callee?.isHidden) inherited.set(callee, (inherited.get(callee) ?? 0) | (flags & FAST_MATH));
  }
  return (inst) => inst.flags | (inherited.get(inst.block.fn) ?? 0);
}

function rewritten({ module, entry }: Program, visit: (inst: Instruction, flags: number) => void): Program {
  const copy = cloneModule(module);
  const flagsOf = flagsIn(copy.definitions());
  for (const inst of copy.definitions().flatMap((fn) => fn.instructions())) visit(inst, flagsOf(inst));
  return { module: copy, entry };
}

function makeVariant(program: Program, reassociate: boolean, number: number): Program {
  const shift = ({ type }: Value): Value => numberOf(type, ADDRESS_SHIFT * (number + 1));
  let choices = 0;
  return rewritten(program, (inst, flags) => {
    const isUp = number < 2 ? number === 0 : randomAt(number, choices++) < 0.5;
    if (computesFloat(inst)) varyFloat(inst, flags, reassociate, isUp ? 1 : -1);
    // The poison that a `freeze` stops then marks all that depends on its choice.
    else if (inst.op === "freeze") inst.replaceWith(inst.operand(0));
    else if (inst.op === "ptrtoint") replaceResult(inst, (b) => b.binary("add", inst, shift(inst)));
    else if (inst.op === "inttoptr" && !isOwnAddress(inst)) {
      inst.setOperand(0, Builder.before(inst).binary("sub", inst.operand(0), shift(inst.operand(0))));
    }
  });
}

const isOwnAddress = (inst: Instruction): boolean => inst.operand(0).kind === "int";

/** A copy that stops where a float overflows or underflows. */
export function withRangeChecks(program: Program): Program {
  return rewritten(program, (inst) => {
    inst.flags &= ~(Flag.nnan | Flag.ninf);
    if (ARITHMETIC.has(inst.op)) stopOutOfRange(Floats.after(inst), inst);
  });
}

/** The variants of one program, made when first needed. `reassociate` treats all float arithmetic as open. */
export class Variants {
  /** Whether float arithmetic may be done in another order. */
  readonly mayReorder: boolean;
  readonly #program: Program;
  readonly #reassociate: boolean;
  readonly #count: number;
  readonly #made: Program[] = [];

  constructor(program: Program, reassociate: boolean) {
    const open = program.module.definitions().flatMap((fn) => fn.instructions().filter(isOpenChoice));
    this.#program = program;
    this.#reassociate = reassociate;
    this.#count = open.length === 0 ? 0 : VARIANT_COUNT;
    this.mayReorder = open.some(
      (inst) => (rounds(inst) || inst.callee?.isHidden) && (reassociate || inst.flags & INEXACT),
    );
  }

  *[Symbol.iterator](): Generator<Program> {
    for (let number = 0; number < this.#count; number++) {
      yield (this.#made[number] ??= makeVariant(this.#program, this.#reassociate, number));
    }
  }
}
