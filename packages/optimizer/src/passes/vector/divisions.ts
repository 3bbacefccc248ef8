// Division by a constant, as multiplication by a scaled reciprocal (Granlund and Montgomery), since SIMD has no integer
// division. The dividend's range chooses the cheapest way.
//
//   x / 3, for x up to 255         =>     (x * 171) >> 9
//   x / 255, for x below 65535     =>     (x + 1 + (x >> 8)) >> 8
//
// It takes positive divisors, and up to 32 bits. A scalar is taken only if one 32-bit product does, as the browser has
// the general way too.
import {
  Builder,
  type Instruction,
  intsLike,
  laneBits,
  numberOf,
  type Value,
  wideProduct,
  withNumber,
} from "@phiddle/ir";
import { RangeAnalysis } from "../../analysis/ranges.ts";
import { changeEach, type Pass } from "../../pass.ts";
import { constantDivisorOf } from "../../target.ts";

const WORD = 2n ** 32n;

interface Reciprocal {
  readonly factor: bigint;
  readonly shift: bigint;
}

/** The least `(x * factor) >> shift` that is exact for each `x` up to `most`. */
function reciprocalOf(divisor: bigint, most: bigint): Reciprocal {
  for (let shift = 0n; ; shift++) {
    const scale = 1n << shift;
    const factor = (scale + divisor - 1n) / divisor;
    if ((factor * divisor - scale) * most < scale) return { factor, shift };
  }
}

const fitsWord = ({ factor, shift }: Reciprocal, most: bigint): boolean => factor * most < WORD && shift < 32n;

/** The quotient of 32-bit numbers with no sign, of up to `most`. */
function emitQuotient(dividend: Value, divisor: bigint, most: bigint, builder: Builder): Value {
  const { type } = dividend;
  const shifted = (value: Value, count: bigint | number): Value => withNumber(builder, "lshr", value, count);
  if (
    type.kind === "vector" &&
    (divisor & (divisor + 1n)) === 0n &&
    most < divisor * (divisor + 2n) &&
    most < WORD / 2n
  ) {
    const count = divisor.toString(2).length;
    return shifted(builder.binary("add", withNumber(builder, "add", dividend, 1), shifted(dividend, count)), count);
  }
  const { factor, shift } = reciprocalOf(divisor, most);
  if (fitsWord({ factor, shift }, most)) return shifted(withNumber(builder, "mul", dividend, factor), shift);
  const product = wideProduct(builder, dividend, numberOf(type, factor % WORD), false);
  if (factor < WORD) return builder.cast("trunc", shifted(product, shift), type);
  // The factor's 33rd bit adds the dividend once more. Halving first keeps that sum in 32 bits.
  const high = builder.cast("trunc", shifted(product, 32), type);
  return shifted(builder.binary("add", shifted(builder.binary("sub", dividend, high), 1), high), shift - 33n);
}

function expand(inst: Instruction, ranges: RangeAnalysis): Value | undefined {
  const { op, type } = inst;
  const [dividend, divisor] = [inst.operand(0), constantDivisorOf(inst)!];
  const range = op[0] === "s" ? ranges.of(dividend) : ranges.unsignedOf(dividend);
  const [mayBeNegative, most] = [range.least < 0, BigInt(Math.max(range.most, -range.least))];
  if (type.kind !== "vector" && (mayBeNegative || !fitsWord(reciprocalOf(divisor, most), most))) return undefined;
  const builder = Builder.before(inst);
  const magnitude = builder.resize(
    mayBeNegative ? builder.unary("abs", dividend) : dividend,
    intsLike(type, 32),
    "zext",
  );
  let quotient = builder.resize(emitQuotient(magnitude, divisor, most, builder), type, "zext");
  if (mayBeNegative) {
    const sign = withNumber(builder, "ashr", dividend, laneBits(type) - 1);
    quotient = builder.binary("sub", builder.binary("xor", quotient, sign), sign);
  }
  return op.endsWith("div") ? quotient : builder.binary("sub", dividend, withNumber(builder, "mul", quotient, divisor));
}

export const expandDivisions: Pass = {
  name: "expand-divisions",
  run(fn) {
    const divisions = fn.blocks.flatMap((block) => block.instructions().filter(constantDivisorOf));
    const ranges = new RangeAnalysis();
    // All are expanded before any is replaced, as a quotient has tighter bounds than its expansion.
    const expansions = divisions.map((inst) => [inst, expand(inst, ranges)] as const);
    return changeEach(expansions, ([inst, result]) => {
      if (result) inst.replaceWith(result);
      return result !== undefined;
    });
  },
};
