// Rewrites an instruction that leaves some bits open, so that it chooses them otherwise or marks them as undef.
import { Builder, intType, laneBits, laneType, memberCount, numberOf, undefOf } from "@phiddle/ir";
import type { Instruction, Value } from "@phiddle/ir";

/** Gives a number, from the least of its type. */
export type Choose = (least: bigint) => bigint;

const isInteger = ({ type }: Value): boolean => laneType(type).kind === "int";

/** With the bits of `filler` in place of poison and undef. The interpreter freezes those to zero, and their opposites too. */
function filled(b: Builder, value: Value, filler: Value): Value {
  const not = (bits: Value): Value => b.binary("xor", bits, numberOf(bits.type, -1n));
  const ones = b.unary("freeze", value);
  const open = not(b.binary("or", ones, b.unary("freeze", not(value))));
  return b.binary("or", ones, b.binary("and", open, filler));
}

/** With undef in place of poison, member by member. */
function marked(b: Builder, value: Value): Value {
  const { type } = value;
  if (isInteger(value)) return filled(b, value, undefOf(type));
  if (type.kind !== "struct" && type.kind !== "array") {
    const isItself = b.compare(laneType(type).kind === "float" ? "ueq" : "eq", value, value);
    return b.select(b.unary("freeze", isItself), value, undefOf(type));
  }
  let whole = value;
  for (let member = 0; member < memberCount(type); member++) {
    whole = b.insertValue(whole, marked(b, b.extractValue(value, member)), member);
  }
  return whole;
}

/** The store of an `i4` leaves the rest of its byte open. */
function storesPadding(inst: Instruction): boolean {
  const type = inst.op === "store" ? inst.operand(0).type : undefined;
  return type?.kind === "int" && type.bits % 8 !== 0;
}

function padded(b: Builder, value: Value): Value {
  const bits = laneBits(value.type);
  const whole = intType(8 * Math.ceil(bits / 8));
  const padding = b.binary("and", undefOf(whole), numberOf(whole, -1n << BigInt(bits)));
  return b.binary("or", b.cast("zext", value, whole), padding);
}

export const hasOpenBits = (inst: Instruction): boolean => inst.op === "freeze" || storesPadding(inst);

export function markOpenBits(inst: Instruction): void {
  if (inst.op === "freeze") inst.replaceWith(marked(Builder.before(inst), inst.operand(0)));
  else if (storesPadding(inst)) inst.setOperand(0, padded(Builder.before(inst), inst.operand(0)));
}

export function varyFreeze(inst: Instruction, choose: Choose): void {
  if (inst.op !== "freeze" || !isInteger(inst)) return;
  const chosen = numberOf(inst.type, choose(1n << BigInt(laneBits(inst.type) - 1)));
  inst.replaceWith(filled(Builder.before(inst), inst.operand(0), chosen));
}

/** On an undef condition the interpreter avoids an arm that is poison, but a pass need not. */
export function varySelect(inst: Instruction, arm: bigint): void {
  if (inst.op !== "select") return;
  const condition = inst.operand(0);
  inst.setOperand(0, filled(Builder.before(inst), condition, numberOf(condition.type, arm)));
}
