// Rules for comparisons, and for what chooses between values.
import { compareInts, Flag, laneBits, laneType, madeBy, numberOf, uniformInt, uniformLane, zeroOf } from "@phiddle/ir";
import type { Instruction, Op, Predicate, Value } from "@phiddle/ir";
import { beforeExtension } from "./casts.ts";
import type { CombineRule } from "./rule.ts";

/** `icmp ne (zext i1 b), 0` is `b`. C produces this for every stored truth value. */
const testWidenedBit: CombineRule = (inst, builder) => {
  const bit = madeBy(inst.operand(0), "zext")?.operand(0);
  if (!bit || laneBits(bit.type) !== 1 || uniformInt(inst.operand(1)) !== 0n) return undefined;
  if (inst.predicate === "ne") return bit;
  return inst.predicate === "eq" ? builder.binary("xor", bit, numberOf(bit.type, 1)) : undefined;
};

/** Zero-extended values are never negative, so any order of them is the unsigned one. */
const compareNarrow: CombineRule = (inst, builder) => {
  const narrow = beforeExtension(inst.operand(0), inst.operand(1));
  if (!narrow) return undefined;
  const predicate = narrow.op === "zext" ? (inst.predicate.replace(/^s/, "u") as Predicate) : inst.predicate;
  return builder.compare(predicate, narrow.left, narrow.right);
};

/** Whether a power of two divides a value does not depend on its sign. */
const testLowBits: CombineRule = (inst, builder) => {
  const remainder = ["eq", "ne"].includes(inst.predicate) ? madeBy(inst.operand(0), "srem") : undefined;
  const divisor = (remainder && uniformInt(remainder.operand(1))) ?? 0n;
  if (divisor <= 0n || (divisor & (divisor - 1n)) !== 0n || uniformInt(inst.operand(1)) !== 0n) return undefined;
  const low = builder.binary("and", remainder!.operand(0), numberOf(remainder!.type, divisor - 1n));
  return builder.compare(inst.predicate, low, inst.operand(1));
};

export const combineCompare: CombineRule = (inst, builder) => {
  if (inst.op !== "icmp") return undefined;
  if (inst.operand(0) !== inst.operand(1))
    return testWidenedBit(inst, builder) ?? testLowBits(inst, builder) ?? compareNarrow(inst, builder);
  return numberOf(inst.type, Number(compareInts(inst.predicate, 1, 0n, 0n)));
};

/** The minimum or maximum that a `select` on a comparison of its own two choices is. */
function extremeOf(select: Instruction): Op | undefined {
  const [comparison, whenTrue, whenFalse] = select.operands;
  if (comparison?.kind !== "instruction" || !/^[osu][lg][te]$/.test(comparison.predicate)) return undefined;
  const [left, right] = comparison.operands;
  if (!(left === whenTrue && right === whenFalse) && !(left === whenFalse && right === whenTrue)) return undefined;
  const end = (comparison.predicate[1] === "l") === (left === whenTrue) ? "min" : "max";
  if (laneType(select.type).kind === "int") return comparison.predicate[0] === "s" ? `s${end}` : `u${end}`;
  return comparison.has(Flag.nnan) && select.has(Flag.nsz) ? `${end}num` : undefined;
}

const combineSelect: CombineRule = (inst, builder) => {
  const [condition, whenTrue, whenFalse] = inst.operands as [Value, Value, Value];
  const known = uniformInt(condition);
  if (known !== undefined) return known === 0n ? whenFalse : whenTrue;
  if (whenTrue === whenFalse || whenFalse.kind === "poison") return whenTrue;
  if (whenTrue.kind === "poison") return whenFalse;
  if (inst.type === condition.type && uniformInt(whenTrue) === -1n && uniformInt(whenFalse) === 0n) return condition;
  const inversion = madeBy(condition, "xor");
  if (inversion && uniformInt(inversion.operand(1)) === -1n) {
    return builder.select(inversion.operand(0), whenFalse, whenTrue, inst.flags);
  }
  const narrow = beforeExtension(whenTrue, whenFalse);
  if (narrow) return builder.cast(narrow.op, builder.select(condition, narrow.left, narrow.right), inst.type);
  const extreme = extremeOf(inst);
  const flags = laneType(inst.type).kind === "float" ? Flag.nnan | Flag.nsz : 0;
  return extreme && builder.binary(extreme, whenTrue, whenFalse, flags);
};

export const combineChoice: CombineRule = (inst, builder) => {
  if (inst.op === "select") return combineSelect(inst, builder);
  const frozen = inst.operand(0);
  if (frozen.kind === "undef" || frozen.kind === "poison") return zeroOf(inst.type);
  const kind = uniformLane(frozen)?.kind;
  return kind === "int" || kind === "float" || madeBy(frozen, "freeze") ? frozen : undefined;
};

/** A phi of one expression, computed on each way in, is that expression. LLVM's PRE leaves these for a loop's counter. */
const sinkRepeated: CombineRule = (phi, builder) => {
  const first = madeBy(phi.operand(0), "add", "sub");
  const repeats = (value: Value): value is Instruction =>
    madeBy(value, first!.op)?.operands.every((operand, index) => operand === first!.operand(index)) ?? false;
  if (!first || !phi.operands.every(repeats)) return undefined;
  const flags = phi.operands.reduce((shared, operand) => shared & (operand as Instruction).flags, first.flags);
  return builder
    .moveTo(phi.block, phi.block.firstAfterPhis)
    .binary(first.op, first.operand(0), first.operand(1), flags);
};

export const combinePhi: CombineRule = (inst, builder) => {
  if (inst.op !== "phi") return undefined;
  const only = inst.operands.find((operand) => operand !== inst);
  return inst.operands.every((operand) => operand === only || operand === inst) ? only : sinkRepeated(inst, builder);
};
