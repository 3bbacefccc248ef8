// Rules for casts of casts, and for arithmetic that is wider than its result needs.
import { Flag, isConstant, laneBits, type Builder, type Instruction, type Op, type Type } from "@phiddle/ir";
import type { Value } from "@phiddle/ir";
import type { Rule } from "./operators.ts";

const DEEPEST = 4;
/** The low bits of their results depend only on the low bits of their operands. */
const CARRY_UPWARDS = new Set<Op>(["add", "sub", "mul", "and", "or", "xor"]);

const isArithmetic = (value: Value): value is Instruction =>
  value.kind === "instruction" && CARRY_UPWARDS.has(value.op) && value.users.length === 1;

/** Whether a value is made from constants and from values no wider than the type. */
function isNarrowAtHeart(value: Value, type: Type, depth = 0): boolean {
  if (value.kind !== "instruction") return isConstant(value);
  if (value.op === "sext" || value.op === "zext") return laneBits(value.operand(0).type) <= laneBits(type);
  return (
    depth < DEEPEST && isArithmetic(value) && value.operands.every((part) => isNarrowAtHeart(part, type, depth + 1))
  );
}

function truncate(inner: Instruction, type: Type, builder: Builder): Value | undefined {
  if (inner.op === "trunc") return builder.cast("trunc", inner.operand(0), type);
  if (inner.op === "sext" || inner.op === "zext") return builder.resize(inner.operand(0), type, inner.op);
  if (!isNarrowAtHeart(inner, type)) return undefined;
  const [left, right] = inner.operands.map((operand) => builder.cast("trunc", operand, type));
  return builder.binary(inner.op, left!, right!);
}

export const combineCast: Rule = ({ op, type, operands: [inner] }, builder) => {
  if (inner?.kind !== "instruction") return undefined;
  if (op === "trunc") return truncate(inner, type, builder);
  const extendsAlike =
    (inner.op === "zext" && (op === "zext" || op === "sext")) || (inner.op === "sext" && op === "sext");
  return extendsAlike ? builder.cast(inner.op, inner.operand(0), type, inner.flags & Flag.nneg) : undefined;
};
