// exp and its kin. The argument is reduced to `x = n ln 2 + r` with `|r| <= ln 2 / 2` (Cody and Waite), and then
// `exp x = 2^n (1 + r + r^2 P(r))`.
import { fastTwoSum, type Pair, product, quotient, split, splitConstant, total, twoSum } from "./pairs.ts";
import { round, type Rounded, type Term } from "./term.ts";

/** `(exp r - 1 - r) / r^2`, to 2^-28, 2^-32 and 2^-61. */
const SINGLE = [0.49999994, 0.1666652, 0.041668236, 0.008368818, 0.0013823509];
const WIDE = [
  0.5000000044829482, 0.16666666392246007, 0.041666358897119074, 0.00833338404294195, 0.0013940762797091935,
  0.00019848920023584664,
];
const DOUBLE = [
  0.5, 0.16666666666666677, 0.04166666666666661, 0.00833333333332145, 0.0013888888888923825, 0.00019841269886537957,
  2.4801587237461425e-5, 2.7557243822164985e-6, 2.7557352976707803e-7, 2.510916587329904e-8, 2.0889464888008687e-9,
];

/** `tanh x / x` below 9.1, as a quotient of polynomials in `x^2`, to 2^-29. */
const TANH_ABOVE = [
  0.9999999989499154, 0.13781504955921275, 0.00400358952920022, 3.1482009728108606e-5, 5.038582720286003e-8,
];
const TANH_BELOW = [
  1, 0.4711483726917163, 0.02771973028415699, 0.0004198509749934041, 1.6091829142226804e-6, 7.298657802945473e-10,
];

/** ln 2 in two parts, of which the first times any exponent is exact. */
export const ln2Parts = ({ isDouble }: Term): [number, number] =>
  isDouble ? [0.6931471805601177, -1.7239444525614835e-13] : [0.693145751953125, 1.4286068203094173e-6];

/** Beyond these, exp is zero or infinite. */
const clamp = (x: Term): Term => (x.isDouble ? x.within(-746, 710) : x.within(-104, 89));

/** It stands for `n ln 2 + high + low`. */
interface Reduced extends Pair {
  readonly n: Rounded;
}

const coefficientsFor = ({ isDouble }: Term): number[] => (isDouble ? DOUBLE : SINGLE);
const roundExponent = (x: Term): Rounded => round(x, 2 * x.bias);

function reduce(x: Term, extra?: Term): Reduced {
  const [first, second] = ln2Parts(x);
  const n = roundExponent(x.times(Math.LOG2E));
  const low = n.whole.times(-second);
  return { n, high: x.minus(n.whole.times(first)), low: extra ? low.plus(extra) : low };
}

/** `x 2^n`, in two steps, as the power alone may be out of range. */
function scale(x: Term, { bits }: Rounded): Term {
  const half = bits.binary("lshr", 1);
  return [half, bits.minus(half)].reduce(
    (scaled, part) => scaled.times(part.binary("shl", x.fractionBits).asFloat()),
    x,
  );
}

function rebuild({ n, high, low }: Reduced): Term {
  const r = high.plus(low);
  const rest = r.times(r).times(r.polynomial(coefficientsFor(r)));
  const sum = fastTwoSum(high.like(1), high);
  return scale(sum.high.plus(sum.low.plus(low).plus(rest)), n);
}

/** `extra` is a small part of the argument that `x` has no room for. */
export const exp = (x: Term, extra?: Term): Term => rebuild(reduce(clamp(x), extra));

export function exp2(argument: Term): Term {
  const x = argument.within(-argument.bias - argument.fractionBits - 1, argument.bias + 1);
  const n = roundExponent(x);
  return rebuild({ n, ...product(x.minus(n.whole), splitConstant(x, Math.LN2, 2.3190468138462996e-17)) });
}

const powerOfTwo = ({ bits, whole }: Rounded): Term => bits.binary("shl", whole.fractionBits).asFloat();

/** Of a double, with only the range and the precision that a single needs. */
export function wideExp(argument: Term): Term {
  const x = argument.within(-104, 89);
  const n = round(x.times(Math.LOG2E), x.bias);
  const r = x.minus(n.whole.times(Math.LN2));
  return r.polynomial([1, 1, ...WIDE]).times(powerOfTwo(n));
}

/** `exp r - 2^-n`, which is `exp x - 1` before it is scaled. As leading bits cancel, most of `r^2 / 2` is kept exact. */
function lessOne({ n, high, low }: Reduced): Pair {
  const one = twoSum(powerOfTwo(round(n.whole.atMost(100).unary("fneg"), high.bias)).unary("fneg"), 1);
  const [r, halves] = [high.plus(low), split(high)];
  const rest = r.times(r).times(r.polynomial(coefficientsFor(r).map((term, power) => (power ? term : term - 0.5))));
  const restOfSquare = halves.low.plus(low).times(r.plus(halves.high)).times(0.5);
  const series = fastTwoSum(high, halves.high.times(halves.high).times(0.5));
  const sum = fastTwoSum(one.high, series.high);
  const terms = [sum.low, one.low, series.low, low, restOfSquare, rest];
  return { high: sum.high, low: terms.reduce((all, term) => all.plus(term)) };
}

export function expm1(x: Term): Term {
  const reduced = reduce(clamp(x).atLeast(-40));
  return scale(total(lessOne(reduced)), reduced.n).binary("copysign", x);
}

/** `e / (e + 2)`, where `e = exp 2x - 1`. */
function doubleTanh(x: Term): Term {
  const reduced = reduce(x.abs().atMost(20).times(2));
  const [unscaled, power] = [lessOne(reduced), scale(x.like(1), reduced.n)];
  const above = fastTwoSum(unscaled.high.times(power), unscaled.low.times(power));
  const below = twoSum(above.high, 2);
  return total(quotient(above, { high: below.high, low: below.low.plus(above.low) })).binary("copysign", x);
}

/** An odd function of a single that is constant beyond `limit`, as a quotient of polynomials in doubles. */
export function oddRational(single: Term, limit: number, above: readonly number[], below: readonly number[]): Term {
  const x = single.within(-limit, limit).toDouble();
  const square = x.times(x);
  return square.polynomial(above).times(x).over(square.polynomial(below)).toSingle();
}

export const tanh = (x: Term): Term => (x.isDouble ? doubleTanh(x) : oddRational(x, 9.1, TANH_ABOVE, TANH_BELOW));
