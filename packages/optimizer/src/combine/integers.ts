// Rules for integer arithmetic. A constant operand of a commutative operation is the second.
import { evaluateInt, Flag, laneBits, madeBy, numberOf, uniformInt, zeroOf } from "@phiddle/ir";
import type { Builder, Instruction, IntResult, Op, Value } from "@phiddle/ir";
import { isAssociative } from "../analysis/operators.ts";
import type { CombineRule } from "./rule.ts";

const NEUTRAL_ZERO = new Set<Op>(["add", "sub", "or", "xor", "shl", "lshr", "ashr", "umax"]);
const IDEMPOTENT = new Set<Op>(["and", "or", "smin", "smax", "umin", "umax"]);

function withTrivialConstant({ op, operands }: Instruction, constant: bigint): Value | undefined {
  const [left, right] = operands;
  if (constant === 0n && NEUTRAL_ZERO.has(op)) return left;
  if (constant === 0n && (op === "mul" || op === "and" || op === "umin")) return right;
  if (constant === 1n && (op === "mul" || op === "udiv" || op === "sdiv")) return left;
  if (constant === -1n && op === "and") return left;
  return constant === -1n && op === "or" ? right : undefined;
}

function withPowerOfTwo(inst: Instruction, constant: bigint, builder: Builder): Value | undefined {
  if (constant <= 0n || (constant & (constant - 1n)) !== 0n) return undefined;
  const shift = (op: Op): Value =>
    builder.binary(op, inst.operand(0), numberOf(inst.type, constant.toString(2).length - 1), inst.flags);
  if (inst.op === "mul") return shift("shl");
  if (inst.op === "udiv") return shift("lshr");
  if (inst.op === "sdiv" && inst.has(Flag.exact)) return shift("ashr");
  return inst.op === "urem" ? builder.binary("and", inst.operand(0), numberOf(inst.type, constant - 1n)) : undefined;
}

/** `(x op a) op b` is `x op (a op b)`. `nsw` or `nuw` stays if both had it and `a op b` does not overflow. */
function mergeConstants(inst: Instruction, constant: bigint, builder: Builder): Value | undefined {
  const inner = isAssociative(inst.op) ? madeBy(inst.operand(0), inst.op) : undefined;
  const innerConstant = inner && uniformInt(inner.operand(1));
  if (!inner || innerConstant === undefined) return undefined;
  const bits = laneBits(inst.type);
  const merge = (flags: number): IntResult =>
    evaluateInt(inst.op, flags, bits, BigInt.asUintN(bits, innerConstant), BigInt.asUintN(bits, constant));
  const kept = (flag: number): number => (inst.has(flag) && inner.has(flag) && merge(flag) !== "poison" ? flag : 0);
  const merged = numberOf(inst.type, merge(0) as bigint);
  return builder.binary(inst.op, inner.operand(0), merged, kept(Flag.nsw) | kept(Flag.nuw));
}

function subtractAsAdd(inst: Instruction, constant: bigint, builder: Builder): Value {
  const isNegatable = BigInt.asIntN(laneBits(inst.type), -constant) === -constant;
  const flags = isNegatable ? inst.flags & Flag.nsw : 0;
  return builder.binary("add", inst.operand(0), numberOf(inst.type, -constant), flags);
}

function withVariables({ op, type }: Instruction, left: Value, right: Value): Value | undefined {
  if (left === right && IDEMPOTENT.has(op)) return left;
  if (left === right && (op === "sub" || op === "xor")) return zeroOf(type);
  const sum = op === "sub" ? madeBy(left, "add") : undefined;
  if (sum?.operands.includes(right)) return sum.operand(1 - sum.operands.indexOf(right));
  const difference = op === "add" ? madeBy(left, "sub") : undefined;
  return difference?.operand(1) === right ? difference.operand(0) : undefined;
}

export const combineInteger: CombineRule = (inst, builder) => {
  if (inst.operands.length !== 2) return undefined;
  const constant = uniformInt(inst.operand(1));
  if (constant === undefined) return withVariables(inst, inst.operand(0), inst.operand(1));
  if (inst.op === "sub" && constant !== 0n) return subtractAsAdd(inst, constant, builder);
  return (
    withTrivialConstant(inst, constant) ??
    mergeConstants(inst, constant, builder) ??
    withPowerOfTwo(inst, constant, builder)
  );
};
