// Which instructions may be dropped, and which may be speculated: run where the program would not have run them.
import { Flag, type Instruction, isElementaryOp, NO_ATTRS, uniformInt } from "@phiddle/ir";
import { speculativeAlign } from "./pointers.ts";

/** Whether the instruction matters only through its result. */
export function isRemovable({ effect }: Instruction): boolean {
  return effect !== "write" && effect !== "any";
}

/** A call may end the run, or never return. */
export const mayNotContinue = (inst: Instruction): boolean => inst.effect === "any" && !inst.isTerminator;

/** It takes too long to run needlessly, or to gain from unrolling. */
export const isSlow = ({ op }: Instruction): boolean => op === "call" || isElementaryOp(op);

/** For a load, this says that it cannot fault, not that it reads the same value. */
export function isSpeculatable(inst: Instruction): boolean {
  if (inst.effect === "pure") return true;
  if (inst.effect === "read") return inst.op === "load" && speculativeAlign(inst) !== undefined;
  if (inst.effect !== "partial" || inst.op === "call") return false;
  const divisor = uniformInt(inst.operand(1));
  return divisor !== undefined && divisor !== 0n && divisor !== -1n;
}

/** Hoists a speculatable instruction, and drops the attributes and metadata that held only under its old conditions. */
export function speculate(inst: Instruction, before: Instruction): void {
  if (inst.op === "load") inst.align = speculativeAlign(inst)!;
  inst.attrs = NO_ATTRS;
  inst.argAttrs = [];
  inst.scopes = undefined;
  inst.flags &= ~Flag.invariant;
  before.block.insert(inst, before);
}
