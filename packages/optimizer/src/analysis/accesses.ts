// What a load or store touches, and as what type.
import { Flag, isAggregate, laneType, type DataLayout, type Instruction, type Type, type Value } from "@phiddle/ir";

export const isLoadOrStore = (inst: Instruction): boolean => inst.op === "load" || inst.op === "store";
export const pointerIndex = (access: Instruction): number => (access.op === "store" ? 1 : 0);
export const pointerOf = (access: Instruction): Value => access.operand(pointerIndex(access));
export const accessedType = (access: Instruction): Type => (access.op === "store" ? access.operand(0) : access).type;
export const accessedSize = (access: Instruction): number => layoutOf(access).storeSize(accessedType(access));

export const layoutOf = (inst: Instruction): DataLayout => inst.block.fn.module.layout;

export const isPlainAccess = (inst: Instruction): boolean => isLoadOrStore(inst) && !inst.has(Flag.volatile);

export const mayWrite = (inst: Instruction): boolean =>
  !inst.isTerminator && (inst.effect === "write" || inst.effect === "any");

export function canBitcast(from: Type, to: Type, layout: DataLayout): boolean {
  const isNumeric = (type: Type): boolean => !isAggregate(type) && laneType(type).kind !== "ptr";
  return from === to || (isNumeric(from) && isNumeric(to) && layout.bitSize(from) === layout.bitSize(to));
}
