// Rules for casts of casts, and for arithmetic that is wider than its result needs.
import { Flag, isConstant, laneBits, madeBy, numberOf, uniformInt } from "@phiddle/ir";
import type { Builder, Instruction, Type, Value } from "@phiddle/ir";
import { COMMUTE_WITH_TRUNC } from "../analysis/operators.ts";
import type { CombineRule } from "./rule.ts";

const DEEPEST = 4;

const isArithmetic = (value: Value): value is Instruction =>
  value.kind === "instruction" && COMMUTE_WITH_TRUNC.has(value.op) && value.users.length === 1;

/** Whether a value is made from constants and from values no wider than the type. */
function canEvaluateNarrow(value: Value, type: Type, depth = 0): boolean {
  if (value.kind !== "instruction") return isConstant(value);
  if (value.op === "sext" || value.op === "zext") return laneBits(value.operand(0).type) <= laneBits(type);
  return (
    depth < DEEPEST && isArithmetic(value) && value.operands.every((part) => canEvaluateNarrow(part, type, depth + 1))
  );
}

function truncate(inner: Instruction, type: Type, builder: Builder): Value | undefined {
  if (inner.op === "trunc") return builder.cast("trunc", inner.operand(0), type);
  if (inner.op === "sext" || inner.op === "zext") return builder.resize(inner.operand(0), type, inner.op);
  if (!canEvaluateNarrow(inner, type)) return undefined;
  const [left, right] = inner.operands.map((operand) => builder.cast("trunc", operand, type));
  return builder.binary(inner.op, left!, right!);
}

/** The narrow operands of two values that are the same kind of extension. The right one may be a constant that fits. */
export function beforeExtension(
  wideLeft: Value,
  wideRight: Value,
): { op: "sext" | "zext"; left: Value; right: Value } | undefined {
  if (wideLeft.kind !== "instruction" || (wideLeft.op !== "sext" && wideLeft.op !== "zext")) return undefined;
  const { op } = wideLeft;
  const left = wideLeft.operand(0);
  const bits = laneBits(left.type);
  const constant = uniformInt(wideRight);
  const wrap = (value: bigint): bigint => (op === "sext" ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
  const fits = constant !== undefined && wrap(constant) === constant;
  const right = fits ? numberOf(left.type, constant) : madeBy(wideRight, op)?.operand(0);
  return right?.type === left.type && bits >= 8 ? { op, left, right } : undefined;
}

export const combineCast: CombineRule = ({ op, type, operands: [inner] }, builder) => {
  if (inner?.kind !== "instruction") return undefined;
  if (op === "trunc") return truncate(inner, type, builder);
  const extendsAlike =
    (inner.op === "zext" && (op === "zext" || op === "sext")) || (inner.op === "sext" && op === "sext");
  return extendsAlike ? builder.cast(inner.op, inner.operand(0), type, inner.flags & Flag.nneg) : undefined;
};
