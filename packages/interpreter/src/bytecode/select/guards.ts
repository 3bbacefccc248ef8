// Which types the fast operations support, and the guards: operations that bail out unless a value meets a condition.
import { type Attributes, F32, F64, I64, type Instruction, type IntType, laneType, type Type } from "@phiddle/ir";
import { hasLateFlags, restrictsValue } from "../../contracts/flags.ts";
import { SLOT_WORDS } from "../../values/shapes.ts";
import type { BytecodeEmitter } from "../emitter.ts";
import { Opcode } from "../opcodes.ts";

export const INT32_MAX = 2 ** 31 - 1;
/** NaNs and infinities, in the mask of `nofpclass`. */
const NOT_FINITE = 0b10_0000_0111;
const MAX_BYTES = 2 ** 30;

export const isFastInt = (type: Type): type is IntType => type.kind === "int" && (type.bits <= 32 || type.bits === 64);
export const isFastFloat = (type: Type): boolean => type === F32 || type === F64;

export function isFastPointer({ code }: BytecodeEmitter, type: Type): boolean {
  if (type.kind !== "ptr") return false;
  const { layout } = code.module;
  return [32, 64].includes(layout.bitSize(type)) && layout.indexBits(type) >= 32;
}

/** Bails out unless the signed value is within both the bounds and 32 bits. */
export function checkWithin(out: BytecodeEmitter, type: Type, slot: number, low: number, high: number): void {
  if (type === I64) out.check(Opcode.fits32, slot);
  if (low > INT32_MAX || high < ~INT32_MAX) out.check(Opcode.general, slot);
  else out.check(Opcode.within, slot, Math.max(low, ~INT32_MAX), Math.min(high, INT32_MAX));
}

export const checkFinite = (out: BytecodeEmitter, type: Type, slot: number): true =>
  out.check(Opcode.finite, slot, 0, Number(type === F64));

export function checkDefined(out: BytecodeEmitter, slot: number, type: Type): void {
  for (let at = 0; at < out.wordsOf(type); at += SLOT_WORDS) out.check(Opcode.defined, slot + at);
}

export const allowsAllFinite = (attrs: Attributes): boolean => ((attrs.nofpclass ?? 0) & ~NOT_FINITE) === 0;

export function checkAttributes(out: BytecodeEmitter, slot: number, type: Type, attrs: Attributes): boolean {
  if (!out.isSmall(type)) return false;
  if (!restrictsValue(attrs)) {
    if (attrs.noundef) checkDefined(out, slot, type);
    return true;
  }
  for (let at = 0; at < out.wordsOf(type); at += SLOT_WORDS) {
    if (!checkLane(out, slot + at, laneType(type), attrs)) return false;
  }
  return true;
}

function checkLane(out: BytecodeEmitter, slot: number, type: Type, attrs: Attributes): boolean {
  if (isFastFloat(type)) return allowsAllFinite(attrs) && checkFinite(out, type, slot);
  if (isFastPointer(out, type)) {
    const size = Math.max(attrs.dereferenceable ?? 0, attrs.dereferenceableOrNull ?? 0);
    return size < MAX_BYTES && out.check(Opcode.pointsAt, slot, attrs.writable ? -size : size, (attrs.align ?? 1) - 1);
  }
  const range = attrs.ranges?.[0];
  if (!isFastInt(type) || !range || range[0] === range[1]) return false;
  const low = BigInt.asIntN(type.bits, range[0]);
  const high = BigInt.asIntN(type.bits, range[1] - 1n);
  checkWithin(out, type, slot, Number(low), high < low ? Infinity : Number(high));
  return true;
}

/** Emits guards for the attributes of an instruction's result, and for those that its fast-math flags imply. */
export function selectResultCheck(out: BytecodeEmitter, inst: Instruction): boolean {
  const { attrs } = inst;
  const implied = hasLateFlags(inst) ? { ...attrs, nofpclass: (attrs.nofpclass ?? 0) | NOT_FINITE } : attrs;
  return checkAttributes(out, out.slotOf(inst), inst.type, implied);
}

/** How many bits of a 32-bit word a narrow integer leaves unused. */
export const spareBits = ({ bits }: IntType): number => Math.max(0, 32 - bits);
