// Fast operations for casts, a lane at a time.
import { F64, Flag, I32, I64, laneType, type Instruction, type IntType } from "@phiddle/ir";
import { forbidsSpecials } from "../promises/flags.ts";
import { checkFinite, checkWithin, isFastFloat, isFastInt, isFastPointer, spareBits } from "./checks.ts";
import type { Emitter, Slots } from "./emitter.ts";
import { Opcode } from "./opcodes.ts";

export function selectCast(out: Emitter, inst: Instruction, slots: Slots): boolean {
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

function checkFits(out: Emitter, from: IntType, slot: number, to: IntType, isSigned: boolean): void {
  const high = 2 ** (isSigned ? to.bits - 1 : to.bits) - 1;
  checkWithin(out, from, slot, isSigned ? -high - 1 : 0, high);
}

function selectCastOfInt(out: Emitter, inst: Instruction, from: IntType, { d, a }: Slots): boolean {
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
