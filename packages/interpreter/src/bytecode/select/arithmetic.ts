// Fast operations for arithmetic and comparisons, a lane at a time. Each selector says whether it had any.
import {
  compareFloats,
  F64,
  Flag,
  formatOf,
  I32,
  I64,
  type Instruction,
  intConstant,
  type IntType,
  laneCount,
  laneType,
  type Op,
  OPS,
  POISON_FLAGS,
  type Predicate,
  uniformInt,
} from "@phiddle/ir";
import { brokenFlagsReason, forbidsSpecials } from "../../contracts/flags.ts";
import { poisonLane } from "../../values/lanes.ts";
import { SLOT_WORDS } from "../../values/shapes.ts";
import type { BytecodeEmitter, Slots } from "../emitter.ts";
import { BRANCHES, FloatFunction, LONG, Opcode, type OpcodeNumber, POISON_SHIFT, SIGNED } from "../opcodes.ts";
import { checkFinite, checkWithin, isFastFloat, isFastInt, isFastPointer, spareBits } from "./guards.ts";

/** The opcode for up to 32 bits, the opcode for 64, and any flag that the op implies. */
const INTEGER_OPCODES: Partial<Record<Op, readonly [OpcodeNumber, OpcodeNumber | undefined, number?]>> = {
  add: [Opcode.add, Opcode.add64],
  sub: [Opcode.sub, Opcode.sub64],
  mul: [Opcode.mul, Opcode.mul64],
  and: [Opcode.and, Opcode.and],
  xor: [Opcode.xor, Opcode.xor],
  shl: [Opcode.shl, Opcode.shl64],
  lshr: [Opcode.lshr, Opcode.lshr64],
  ashr: [Opcode.ashr, Opcode.ashr64],
  udiv: [Opcode.div, Opcode.div64],
  urem: [Opcode.rem, Opcode.rem64],
  sdiv: [Opcode.div, Opcode.div64, SIGNED],
  srem: [Opcode.rem, Opcode.rem64, SIGNED],
  ctlz: [Opcode.ctlz, undefined],
  ctpop: [Opcode.ctpop, undefined],
};

const CHOOSES_FIRST_IF: Partial<Record<Op, Predicate>> = { smin: "slt", smax: "sgt", umin: "ult", umax: "ugt" };

const TRUE_ORDERS: Record<string, number> = { lt: 1, eq: 2, le: 3, gt: 4, ne: 5, ge: 6 };

const FLOAT_OPCODES: Partial<Record<Op, readonly [OpcodeNumber, OpcodeNumber]>> = {
  fadd: [Opcode.fadd, Opcode.dadd],
  fsub: [Opcode.fsub, Opcode.dsub],
  fmul: [Opcode.fmul, Opcode.dmul],
  fdiv: [Opcode.fdiv, Opcode.ddiv],
};

/** They bail out on a NaN, which is all that tells `minnum` from `minimum`. */
const FLOAT_FUNCTIONS: Partial<Record<Op, number>> = {
  ...FloatFunction,
  minnum: FloatFunction.minimum,
  maxnum: FloatFunction.maximum,
};

export function selectLanewise(out: BytecodeEmitter, inst: Instruction): boolean {
  const select = { integer: selectInteger, float: selectFloat, compare: selectCompare, cast: selectCast };
  const { family } = inst.info;
  if (!(family in select)) return false;
  const [d, a, b] = [inst, inst.operand(0), inst.operands[1] ?? inst.operand(0)].map((value) => out.slotOf(value));
  for (let at = 0; at < laneCount(inst.type) * SLOT_WORDS; at += SLOT_WORDS) {
    if (!select[family as keyof typeof select](out, inst, { d: d! + at, a: a! + at, b: b! + at })) return false;
  }
  return true;
}

/**
 * Leaves float arithmetic with no fast operation to a helper. Ops on the sign bit are excluded, as they must keep a
 * NaN's bits.
 */
export function planFloats(out: BytecodeEmitter, inst: Instruction): boolean {
  const { op, type } = inst;
  const isArithmetic = OPS[op].family === "float" && !["fneg", "fabs", "copysign"].includes(op);
  if (!isArithmetic && op !== "fpext" && op !== "fptrunc") return false;
  const [left, right = left] = inst.operands.map((operand) => out.slotOf(operand)) as [number, number?];
  const [from, to] = [formatOf(inst.operand(0).type), formatOf(type)];
  const [result, count, mustBeFinite] = [out.slotOf(inst), laneCount(type), forbidsSpecials(inst)];
  return out.plan({ kind: "floats", op, from, to, result, left, right, count, mustBeFinite });
}

/**
 * The flags, with the mark of the poison that violating them gives: optimised code often makes poison that it never
 * uses, so that must be fast. A hidden function gets no mark, as the origin depends on its caller.
 */
function flagsAndPoison(out: BytecodeEmitter, inst: Instruction): number {
  const flags = inst.flags & POISON_FLAGS & (SIGNED - 1);
  if (flags === 0 || inst.block.fn.isHidden) return flags;
  const { taint } = poisonLane({ reason: brokenFlagsReason(inst), origin: inst.origin });
  return flags | (out.code.taints.markOf(taint) << POISON_SHIFT);
}

function emitInteger(out: BytecodeEmitter, op: Op, type: IntType, { d, a, b }: Slots, flags = 0): boolean {
  const isLong = type === I64;
  if (op === "or") {
    const forbidden = flags & Flag.disjoint ? -1 : 0;
    return out.emit(Opcode.or, d, a, b, forbidden, isLong ? forbidden : 0);
  }
  const [narrow, long, implied = 0] = INTEGER_OPCODES[op] ?? [];
  const opcode = isLong ? long : narrow;
  return opcode !== undefined && out.emit(opcode, d, a, b, spareBits(type), flags | implied);
}

function selectInteger(out: BytecodeEmitter, inst: Instruction, slots: Slots): boolean {
  const type = laneType(inst.type);
  if (!isFastInt(type)) return false;
  const { d, a, b } = slots;
  const [first, second] = out.scratch;
  const constant = (value: number): number => out.slotOf(intConstant(type, value));
  const choose = (predicate: Predicate, other: number): true => {
    emitCompare(out, predicate, type === I64, { d: first, a, b: other });
    return out.emit(Opcode.select, d, a, other, first);
  };
  const predicate = CHOOSES_FIRST_IF[inst.op];
  if (predicate) return choose(predicate, b);
  if (inst.op === "abs") {
    emitInteger(out, "sub", type, { d: second, a: constant(0), b: a }, inst.flags & Flag.nsw);
    return choose("sgt", second);
  }
  if (inst.op !== "fshl" && inst.op !== "fshr")
    return emitInteger(out, inst.op, type, slots, flagsAndPoison(out, inst));
  const amount = Number(uniformInt(inst.operand(2)) ?? 0n);
  if (amount <= 0 || amount >= type.bits) return false;
  const left = inst.op === "fshl" ? amount : type.bits - amount;
  emitInteger(out, "shl", type, { d: first, a, b: constant(left) });
  emitInteger(out, "lshr", type, { d: second, a: b, b: constant(type.bits - left) });
  return emitInteger(out, "or", type, { d, a: first, b: second });
}

function selectFloat(out: BytecodeEmitter, inst: Instruction, { d, a, b }: Slots): boolean {
  const type = laneType(inst.type);
  if (!isFastFloat(type)) return false;
  const isDouble = type === F64;
  const opcode = FLOAT_OPCODES[inst.op]?.[Number(isDouble)];
  // A sum or product is finite only if its operands are.
  const checked = opcode === undefined || inst.op === "fdiv" ? [a, b] : [];
  if (forbidsSpecials(inst)) for (const slot of checked) checkFinite(out, type, slot);
  const sign = isDouble ? 1n << 63n : 1n << 31n;
  const mask = (bits: bigint): number => out.slotOf(intConstant(isDouble ? I64 : I32, bits));
  const floatFunction = FLOAT_FUNCTIONS[inst.op];
  if (opcode !== undefined) out.emit(opcode, d, a, b);
  else if (floatFunction !== undefined) out.emit(Opcode.floatFunction, d, a, b, floatFunction, Number(isDouble));
  else if (inst.op === "fneg") out.emit(Opcode.xor, d, a, mask(sign));
  else if (inst.op === "fabs") out.emit(Opcode.and, d, a, mask(~sign));
  else return false;
  return !forbidsSpecials(inst) || checkFinite(out, type, d);
}

function emitCompare(out: BytecodeEmitter, predicate: Predicate, isLong: boolean, { d, a, b }: Slots, flags = 0): true {
  const relation = predicate.slice(-2);
  const signed = predicate[0] === "s" ? SIGNED : 0;
  return out.emit(Opcode.compare, d, a, b, TRUE_ORDERS[relation], flags | signed | (isLong ? LONG : 0));
}

/** Whether the next operation is a branch on the result. */
function decidesBranch(inst: Instruction): boolean {
  return inst.next?.op === "br" && inst.next.operands[0] === inst;
}

function selectCompare(out: BytecodeEmitter, inst: Instruction, slots: Slots): boolean {
  const type = laneType(inst.operand(0).type);
  const { predicate } = inst;
  const flags = (inst.flags & Flag.samesign) | (decidesBranch(inst) ? BRANCHES : 0);
  if (isFastInt(type)) return emitCompare(out, predicate, type === I64, slots, flags);
  const ignoresSign = predicate[0] !== "s" && !inst.has(Flag.samesign);
  if (isFastPointer(out, type)) return ignoresSign && emitCompare(out, predicate, true, slots, flags);
  if (!isFastFloat(type)) return false;
  if (forbidsSpecials(inst)) for (const slot of [slots.a, slots.b]) checkFinite(out, type, slot);
  const truths = [-1, 0, 1, NaN].reduce(
    (bits, a, index) => bits | (Number(compareFloats(predicate, a, 0)) << index),
    0,
  );
  return out.emit(Opcode.compareFloats, slots.d, slots.a, slots.b, truths, Number(type === F64));
}

// Fast operations for casts, a lane at a time.

function selectCast(out: BytecodeEmitter, inst: Instruction, slots: Slots): boolean {
  const from = laneType(inst.operand(0).type);
  const to = laneType(inst.type);
  const { d, a } = slots;
  if (isFastInt(from)) return selectCastOfInt(out, inst, from, slots);
  if (inst.op === "ptrtoint") {
    return isFastPointer(out, from) && (to === I64 || to === I32) && out.emit(Opcode.pointerToInt, d, a);
  }
  if (!isFastFloat(from)) return false;
  if (isFastFloat(to)) {
    out.emit(to === F64 ? Opcode.floatToDouble : Opcode.doubleToFloat, d, a);
    return !forbidsSpecials(inst) || checkFinite(out, to, d);
  }
  if (!isFastInt(to)) return false;
  const isSigned = inst.op === "fptosi";
  out.emit(Opcode.floatToInt, d, a, a, isSigned ? -1 : 0, Number(from === F64));
  if (to === I64) return true;
  checkFits(out, I64, d, to, isSigned);
  return isSigned || out.emit(Opcode.signExtend, d, d, d, spareBits(to));
}

function checkFits(out: BytecodeEmitter, from: IntType, slot: number, to: IntType, isSigned: boolean): void {
  const high = 2 ** (isSigned ? to.bits - 1 : to.bits) - 1;
  checkWithin(out, from, slot, isSigned ? -high - 1 : 0, high);
}

function selectCastOfInt(out: BytecodeEmitter, inst: Instruction, from: IntType, { d, a }: Slots): boolean {
  const to = laneType(inst.type);
  if (!isFastInt(to) && !isFastFloat(to)) return false;
  if (inst.op === "trunc" && to.kind === "int") {
    if (inst.has(Flag.nuw)) checkFits(out, from, a, to, false);
    if (inst.has(Flag.nsw)) checkFits(out, from, a, to, true);
    return out.emit(Opcode.signExtend, d, a, a, spareBits(to));
  }
  const isSigned = inst.op === "sext" || inst.op === "sitofp";
  const extend = isSigned ? Opcode.signExtend : Opcode.zeroExtend;
  if (to.kind === "int") return out.emit(extend, d, a, a, spareBits(from), inst.flags);
  if (from !== I64) out.emit(extend, d, a, a, spareBits(from), inst.flags);
  const long = from === I64 ? a : d;
  return out.emit(Opcode.intToFloat, d, long, long, isSigned ? -1 : 0, Number(to === F64));
}
