// Rewrites an instruction with unspecified bits, so that it gives them another value or marks them as undef.
import {
  Builder,
  type Instruction,
  intType,
  laneBits,
  laneType,
  memberCount,
  numberOf,
  POISON_FLAGS,
  replaceUses,
  undefOf,
  type Value,
  withNumber,
} from "@phiddle/ir";

const isInteger = ({ type }: Value): boolean => laneType(type).kind === "int";

/**
 * The value with the bits of `filler` in place of poison and undef. Those are the bits that the interpreter freezes to
 * 0 both in the value and in its complement.
 */
function filled(b: Builder, value: Value, filler: Value): Value {
  const not = (bits: Value): Value => b.binary("xor", bits, numberOf(bits.type, -1n));
  const ones = b.unary("freeze", value);
  const open = not(b.binary("or", ones, b.unary("freeze", not(value))));
  return b.binary("or", ones, b.binary("and", open, filler));
}

function ifDefined(b: Builder, value: Value, otherwise: Value): Value {
  const isItself = b.compare(laneType(value.type).kind === "float" ? "ueq" : "eq", value, value);
  return b.select(b.unary("freeze", isItself), value, otherwise);
}

/** With undef in place of poison, member by member. */
function marked(b: Builder, value: Value): Value {
  const { type } = value;
  if (isInteger(value)) return filled(b, value, undefOf(type));
  if (type.kind !== "struct" && type.kind !== "array") return ifDefined(b, value, undefOf(type));
  let whole = value;
  for (let member = 0; member < memberCount(type); member++) {
    whole = b.insertValue(whole, marked(b, b.extractValue(value, member)), member);
  }
  return whole;
}

/** The store of an `i4` leaves the rest of its byte unspecified. */
export function storesPadding(inst: Instruction): boolean {
  const type = inst.op === "store" ? inst.operand(0).type : undefined;
  return type?.kind === "int" && type.bits % 8 !== 0;
}

function padded(b: Builder, value: Value): Value {
  const bits = laneBits(value.type);
  const whole = intType(8 * Math.ceil(bits / 8));
  const padding = b.binary("and", undefOf(whole), numberOf(whole, -1n << BigInt(bits)));
  return b.binary("or", b.cast("zext", value, whole), padding);
}

export const hasUnspecifiedBits = (inst: Instruction): boolean => inst.op === "freeze" || storesPadding(inst);

export function markUnspecifiedBits(inst: Instruction): void {
  if (inst.op === "freeze") inst.replaceWith(marked(Builder.before(inst), inst.operand(0)));
  else if (storesPadding(inst)) inst.setOperand(0, padded(Builder.before(inst), inst.operand(0)));
}

/** Whether two def-use paths lead from a `freeze` to one instruction, which then sees one value twice. */
export function isUsedTwice(freeze: Instruction): boolean {
  const reached = new Set([freeze]);
  for (const inst of reached) {
    for (const user of inst.users) {
      if (reached.has(user)) return true;
      reached.add(user);
    }
  }
  return false;
}

/** Drops the poison flags of all that a `freeze` depends on, as a pass does when it pushes the `freeze` up. */
export function dropFlagsAboveFreeze(inst: Instruction, seen: Set<Instruction>): void {
  const above = inst.op === "freeze" ? [inst] : [];
  for (const { operands } of above) {
    for (const operand of operands) {
      if (operand.kind !== "instruction" || seen.has(operand)) continue;
      operand.flags &= ~POISON_FLAGS;
      seen.add(operand);
      above.push(operand);
    }
  }
}

/**
 * The operands for which some value of undef would give poison. The interpreter never picks such a value, but a pass
 * may.
 */
export function riskyOperands(inst: Instruction): number[] {
  if (inst.op === "select") return [0];
  const isFlagged = (inst.flags & POISON_FLAGS) !== 0 && inst.operands.every(isInteger);
  return isFlagged ? [...inst.operands.keys()] : [];
}

export function varyUndef(inst: Instruction, filler: bigint): void {
  for (const index of riskyOperands(inst)) {
    const operand = inst.operand(index);
    inst.setOperand(index, filled(Builder.before(inst), operand, numberOf(operand.type, filler)));
  }
}

/** C fixes only the sign of what `strcmp` returns, and of `bcmp` and `isdigit` only whether it is 0. */
export const hasUnspecifiedResult = ({ callee }: Instruction): boolean =>
  callee?.hasBody === false &&
  /^(?:mem|b|strn?(?:case)?)cmp$|^strcoll$|^is(?:al(?:num|pha)|ascii|blank|cntrl|x?digit|graph|lower|print|punct|space|upper)$/.test(
    callee.name,
  );

/** What such a result is multiplied by, to see what depends on it. The negative factor is for `bcmp` alone. */
export const RESULT_FACTORS = [3, -3];

export function scaleResult(inst: Instruction, factor: number): void {
  if (!hasUnspecifiedResult(inst) || inst.type.kind !== "int" || (factor < 0 && inst.callee!.name !== "bcmp")) return;
  const scaled = withNumber(Builder.before(inst.next!), "mul", inst, factor);
  replaceUses(inst, scaled, (user) => user !== scaled);
}
