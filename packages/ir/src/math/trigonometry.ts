// sin and cos. A multiple of pi, or of half of it, is taken from the argument in parts whose products are exact (Cody
// and Waite), and a polynomial gives the function of what is left.
import { fastTwoSum, type Pair, twoSum } from "./pairs.ts";
import { round, type Term } from "./term.ts";

/** `(sin r - r) / r^3` in `r^2`: up to pi / 2 to 2^-35, and up to pi / 4 to 2^-58. */
const WIDE_SINE = [
  -0.16666666626082272, 0.008333331105859787, -0.0001984086785566251, 2.7525366282757255e-6, -2.3888588588185804e-8,
];
const SINE = [
  -0.16666666666666632, 0.00833333333332249, -0.00019841269829856903, 2.7557313706333085e-6, -2.5050760082109286e-8,
  1.589689704419801e-10,
];
/** `(cos r - 1 + r^2 / 2) / r^4` in `r^2`, up to pi / 4, to 2^-64. */
const COSINE = [
  0.0416666666666666, -0.0013888888888874485, 2.4801587289681234e-5, -2.7557314404155363e-7, 2.087572971389771e-9,
  -1.1359956060276941e-11,
];

/** All parts but the last have 27 bits in the first list, and 33 in the second. */
const PI = [3.141592651605606, 1.984187159361081e-9] as const;
const HALF_PI = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21, 8.4784276603689e-32] as const;

/** Whether the multiple is too long for the products to be exact. */
export const isHuge = (x: Term): Term => x.abs().is("ogt", x.isDouble ? 2 ** 20 : 2 ** 26);

/** A double, negated where the integer is odd. */
const negatedIfOdd = (x: Term, integer: Term): Term => x.bits().binary("xor", integer.binary("shl", 63)).asFloat();

/** `sin (x + quarters pi / 2)`, in doubles. */
function singleWave(single: Term, quarters: 0 | 1): Term {
  const x = single.toDouble();
  const turns = x.times(1 / Math.PI);
  const { whole, bits } = round(quarters ? turns.plus(0.5) : turns);
  const n = quarters ? whole.minus(0.5) : whole;
  const r = x.minus(n.times(PI[0])).minus(n.times(PI[1]));
  const series = r.times(r).polynomial([1, ...WIDE_SINE]);
  return negatedIfOdd(series.times(r), bits).toSingle();
}

function remainderOf(x: Term, n: Term): Pair {
  const second = twoSum(x.minus(n.times(HALF_PI[0])), n.times(-HALF_PI[1]));
  const third = twoSum(second.high, n.times(-HALF_PI[2]));
  return { high: third.high, low: second.low.plus(third.low).minus(n.times(HALF_PI[3])) };
}

function doubleWave(x: Term, quarters: 0 | 1): Term {
  const { whole, bits: quadrant } = round(x.times(2 / Math.PI), quarters);
  const { high, low } = remainderOf(x, whole);
  const z = high.times(high);
  const parabola = fastTwoSum(x.like(1), z.times(-0.5));
  const sine = high.plus(z.polynomial(SINE).times(z.times(high)).plus(low.times(parabola.high)));
  const cosine = parabola.high.plus(z.polynomial(COSINE).times(z.times(z)).minus(low.times(high)).plus(parabola.low));
  const isOdd = negatedIfOdd(x.like(1), quadrant).is("olt", 0);
  return negatedIfOdd(sine.unless(isOdd, cosine), quadrant.binary("lshr", 1));
}

export const sin = (x: Term): Term => (x.isDouble ? doubleWave(x, 0).unless(x.is("oeq", 0), x) : singleWave(x, 0));
export const cos = (x: Term): Term => (x.isDouble ? doubleWave : singleWave)(x, 1);
