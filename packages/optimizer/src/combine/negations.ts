// Rules that cancel float negations, or move them to where they have fewer lanes. All are exact.
// They look through shuffles, which is how a matrix product takes its columns and elements.
import { laneCount, madeBy, type Builder, type Instruction, type Value } from "@phiddle/ir";
import type { Rule } from "./rule.ts";

function unaryShuffle(value: Value): Instruction | undefined {
  const shuffle = madeBy(value, "shufflevector");
  return shuffle?.operand(1).kind === "poison" ? shuffle : undefined;
}

/** Where a value's lanes come from. */
export const sourceOf = (value: Value): Value => unaryShuffle(value)?.operand(0) ?? value;
export const isNegated = (value: Value): boolean => madeBy(sourceOf(value), "fneg") !== undefined;

/** Takes the negation off a value's source, or puts one on. */
export function negate(value: Value, builder: Builder): Value {
  const source = sourceOf(value);
  const opposite = madeBy(source, "fneg")?.operand(0) ?? builder.emit("fneg", source.type, [source]);
  const shuffle = unaryShuffle(value);
  return shuffle ? builder.shuffle(opposite, undefined, shuffle.indices) : opposite;
}

const isBetterOn = (other: Value, negated: Value): boolean =>
  isNegated(negated) &&
  (isNegated(other) ||
    (unaryShuffle(other) !== undefined && laneCount(sourceOf(other).type) < laneCount(sourceOf(negated).type)));

export const combineNegation: Rule = ({ op, operands, flags }, builder) => {
  const [left, right] = operands as [Value, Value];
  if (op === "fneg") return isNegated(left) ? negate(left, builder) : undefined;
  if (op === "fsub" && isNegated(right)) return builder.binary("fadd", left, negate(right, builder), flags);
  if (op === "fadd" && isNegated(right)) return builder.binary("fsub", left, negate(right, builder), flags);
  if (op === "fadd" && isNegated(left)) return builder.binary("fsub", right, negate(left, builder), flags);
  const moves = (op === "fmul" || op === "fdiv") && (isBetterOn(left, right) || isBetterOn(right, left));
  return moves ? builder.binary(op, negate(left, builder), negate(right, builder), flags) : undefined;
};
