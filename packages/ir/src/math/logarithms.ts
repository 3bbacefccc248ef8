// log and its kin, and pow. The argument is taken apart as `x = 2^k (1 + f)` with `1 + f` between the square roots of
// a half and of 2. Then `log (1 + f) = 2 atanh s`, where `s = f / (2 + f)`, and that has a short series in `s^2`.
import { floatToBits, formatOf } from "../floats.ts";
import { exp, ln2Parts, wideExp } from "./exponentials.ts";
import { fastTwoSum, type Pair, product, split, splitConstant, total, twoSum } from "./pairs.ts";
import type { Term } from "./term.ts";

/** `(2 atanh s - 2s) / s^3`, to 2^-30, 2^-37 and 2^-59. */
const SINGLE = [0.66666776, 0.39977583, 0.29870807];
const WIDE = [0.6666666564473637, 0.4000033534451525, 0.2853729895294731, 0.2358233347451293];
const DOUBLE = [
  0.6666666666666734, 0.39999999999416647, 0.2857142874203323, 0.22222198603704615, 0.181835629661426,
  0.15314080787232526, 0.14795684606268936,
];
/** `(2 atanh s - 2s - 2s^3 / 3) / s^5`, to 2^-73. */
const PRECISE = [
  0.3999999999999998, 0.2857142857144379, 0.22222222217807144, 0.1818181884158721, 0.15384558598772563,
  0.1333625795350864, 0.11675911015114865, 0.11980700023710687,
];

interface Parts {
  readonly k: Term;
  readonly f: Term;
}

/** For a normal number. The first sum carries into the exponent just if the significand is above the root of 2. */
function partsOfNormal(x: Term): Parts {
  const bitsOf = (value: number): bigint => floatToBits(formatOf(x.value.type), value);
  const unit = 2 ** x.fractionBits;
  const moved = x.bits().plus(bitsOf(1) - bitsOf(Math.SQRT1_2));
  const exponent = moved.binary("lshr", x.fractionBits).binary("or", bitsOf(unit));
  const significand = moved.binary("and", unit - 1).plus(bitsOf(Math.SQRT1_2));
  return { k: exponent.asFloat().minus(unit + x.bias), f: significand.asFloat().minus(1) };
}

function partsOf(x: Term): Parts {
  const isSubnormal = x.is("olt", 2 ** (1 - x.bias));
  const { k, f } = partsOfNormal(x.unless(isSubnormal, x.times(2 ** x.fractionBits)));
  return { k: k.unless(isSubnormal, k.minus(x.fractionBits)), f };
}

/** A logarithm, mended where its argument is not a positive number. */
function withSpecials(x: Term, result: Term): Term {
  const special = x.unless(x.is("olt", 0), NaN).unless(x.is("oeq", 0), -Infinity);
  return special.unless(x.is("ogt", 0).binary("and", x.is("olt", Infinity)), result);
}

/** With `h = f^2 / 2`, `2s` is `f - h + s h`: so the largest term is exact. */
function logOfPositive(x: Term): Pair {
  const { k, f } = partsOf(x);
  const [first, second] = ln2Parts(x);
  const s = f.over(f.plus(2));
  const [z, h] = [s.times(s), f.times(f).times(0.5)];
  const series = z.polynomial(x.isDouble ? DOUBLE : SINGLE).times(z);
  const { high, low } = fastTwoSum(k.times(first), f);
  return { high, low: series.plus(h).times(s).plus(k.times(second).plus(low)).minus(h) };
}

export const log = (x: Term): Term => withSpecials(x, total(logOfPositive(x)));

/** What rounding `1 + x` loses is put back by the derivative. */
export function log1p(x: Term): Term {
  const sum = twoSum(x, 1);
  const { high, low } = logOfPositive(sum.high);
  const result = withSpecials(sum.high, high.plus(low.plus(sum.low.over(sum.high))));
  return result.unless(x.abs().is("olt", 2 ** -(x.fractionBits / 2 + 3)), x.minus(x.times(x).times(0.5)));
}

/** Of a positive single, as a double. */
function wideLog(single: Term): Term {
  const { k, f } = partsOfNormal(single.toDouble());
  const s = f.over(f.plus(2));
  const series = s.times(s).polynomial([2, ...WIDE]);
  return series.times(s).plus(k.times(Math.LN2));
}

/**
 * Of a positive double, to 2^-64. `s` is cut so short that its cube is exact, and the rest follows from
 * `atanh a - atanh b = atanh ((a - b) / (1 - ab))`.
 */
function preciseLog(x: Term): Pair {
  const { k, f } = partsOf(x);
  const [first, second] = ln2Parts(x);
  const [divisor, halves] = [f.plus(2), split(f)];
  const s = f.over(divisor).leading(17);
  const [twice, z] = [s.plus(s), s.times(s)];
  const remainder = f.minus(twice).minus(s.times(halves.high)).minus(s.times(halves.low));
  const d = remainder.over(divisor.minus(s.times(f)));
  const correction = d
    .times(d)
    .polynomial([2, 2 / 3])
    .times(d);

  const cube = twice.times(z);
  const third = cube.times(1 / 3).leading();
  const restOfThird = cube.minus(third.times(3)).times(1 / 3);
  const series = z.polynomial(PRECISE).times(z.times(z).times(s));

  const inner = fastTwoSum(twice, third);
  const outer = fastTwoSum(k.times(first), inner.high);
  const terms = [inner.low, outer.low, k.times(second), restOfThird, correction, series];
  return fastTwoSum(
    outer.high,
    terms.reduce((sum, term) => sum.plus(term)),
  );
}

/** `rest` is what the double `factor` lacks. */
function scaledLog(x: Term, factor: number, rest: number): Term {
  if (!x.isDouble) return withSpecials(x, wideLog(x).times(factor).toSingle());
  const natural = preciseLog(x);
  const { high, low } = product(natural.high, splitConstant(x, factor, rest));
  return withSpecials(x, high.plus(low.plus(natural.low.times(factor))));
}

export const log2 = (x: Term): Term => scaledLog(x, Math.LOG2E, 2.0355273740931033e-17);
export const log10 = (x: Term): Term => scaledLog(x, Math.LOG10E, 1.098319650216765e-17);

/** `exp (y log x)`, for a base that is not negative. */
function magnitudeOfPower(x: Term, y: Term): Term {
  const isOrdinary = x.is("ogt", 0).binary("and", x.is("olt", Infinity));
  // Where the logarithm is infinite or not a number, so is this.
  const special = x.minus(1).times(Infinity);
  if (!x.isDouble) {
    const logarithm = wideLog(x).plus(special.unless(isOrdinary, 0).toDouble());
    return wideExp(logarithm.times(y.toDouble())).toSingle();
  }
  const logarithm = preciseLog(x);
  const { high, low } = product(logarithm.high, split(y));
  const rough = special.unless(isOrdinary, logarithm.high).times(y);
  const isInRange = rough.abs().is("olt", 746);
  return exp(rough.unless(isInRange, high), x.like(0).unless(isInRange, low.plus(logarithm.low.times(y))));
}

export const isWhole = (x: Term): Term => x.unary("ftrunc").is("oeq", x);

export function pow(x: Term, y: Term): Term {
  const [base, half] = [x.abs(), y.times(0.5)];
  const magnitude = magnitudeOfPower(base, y).unless(y.is("oeq", 0).binary("or", base.is("oeq", 1)), 1);
  const signed = magnitude.unless(half.unary("ftrunc").is("une", half), magnitude.binary("copysign", x));
  const hasNoRoot = x.is("olt", 0).binary("and", x.is("ogt", -Infinity));
  return magnitude.unless(hasNoRoot, NaN).unless(isWhole(y), signed);
}
