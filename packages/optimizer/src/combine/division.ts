// Division by a constant, as multiplication by a scaled reciprocal (Granlund and Montgomery), since SIMD has no integer
// division.
//
//   x / 3, for x up to 255     =>     (x * 171) >> 9
//
// The dividend's known range must keep the product within 32 bits. One that may be negative is handled only for a power
// of two.
import { type Builder, I32, laneBits, numberOf, uniformInt, type Value, withNumber } from "@phiddle/ir";
import { asUnsigned, rangeOfAll } from "../analysis/ranges.ts";
import type { CombineRule } from "./rule.ts";

/** The first `(x * factor) >> shift` that is exact for each `x` up to `most`, if the product fits 32 bits. */
function reciprocalOf(divisor: bigint, most: bigint): { factor: bigint; shift: bigint } | undefined {
  for (let shift = 0n; shift < 32n; shift++) {
    const scale = 1n << shift;
    const factor = (scale + divisor - 1n) / divisor;
    if (factor * most >= 2n ** 32n) return undefined;
    if ((factor * divisor - scale) * most < scale) return { factor, shift };
  }
  return undefined;
}

/** Only if the divisor is a power of two. A shift rounds down, so a negative dividend is first raised. */
function halvedTowardsZero(dividend: Value, divisor: bigint, builder: Builder): Value | undefined {
  if ((divisor & (divisor - 1n)) !== 0n) return undefined;
  const sign = withNumber(builder, "ashr", dividend, laneBits(dividend.type) - 1);
  const raised = builder.binary("add", dividend, withNumber(builder, "and", sign, Number(divisor) - 1));
  return withNumber(builder, "ashr", raised, divisor.toString(2).length - 1);
}

export const combineQuotient: CombineRule = ({ op, type, operands }, builder) => {
  if ((op !== "udiv" && op !== "sdiv") || type.kind !== "int" || type.bits > 32) return undefined;
  const divisor = uniformInt(operands[1]!);
  if (divisor === undefined || divisor < 2n) return undefined;
  const range = rangeOfAll([operands[0]!]);
  if (op === "sdiv" && range.least < 0) return halvedTowardsZero(operands[0]!, divisor, builder);
  const reciprocal = reciprocalOf(divisor, BigInt(asUnsigned(range, type.bits).most));
  if (!reciprocal) return undefined;
  const { factor, shift } = reciprocal;
  const wide = type === I32 ? operands[0]! : builder.cast("zext", operands[0]!, I32);
  const quotient = builder.binary("lshr", builder.binary("mul", wide, numberOf(I32, factor)), numberOf(I32, shift));
  return type === I32 ? quotient : builder.cast("trunc", quotient, type);
};
