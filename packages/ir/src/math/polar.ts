// The angle and the length of a vector: atan2, atan and hypot. Symmetry brings the angle within pi / 8 of a multiple
// of pi / 4, and a polynomial gives the rest from its tangent.
import { fastTwoSum, type Pair, quotient, split, total, twoSum } from "./pairs.ts";
import type { Term } from "./term.ts";

/** `(atan t - t) / t^3` in `t^2`, up to tan (pi / 8), to 2^-30 and 2^-63. */
const WIDE = [-0.333333154339783, 0.19998484863654242, -0.14243758298028134, 0.10595303599334163, -0.06081613599125118];
const DOUBLE = [
  -0.33333333333333326, 0.1999999999999726, -0.1428571428534806, 0.11111111086145455, -0.09090908082639962,
  0.07692281549149352, -0.0666621104159626, 0.05876884484712775, -0.05217606815361713, 0.04500595987522545,
  -0.0334113537452504, 0.01513594919755798,
];

/** The first part times a whole number up to 4 is exact. */
const QUARTER_PI = [Math.PI / 4, 3.061616997868383e-17] as const;

function sorted(x: Term, y: Term): { small: Term; large: Term; isSteep: Term } {
  const [width, height] = [x.abs(), y.abs()];
  const isSteep = height.is("ogt", width);
  return { small: height.unless(isSteep, width), large: width.unless(isSteep, height), isSteep };
}

/** `atan (small / large) - turn pi / 4`, where `turn` is 0 or 1. */
function wideArc(...singles: [small: Term, large: Term, turn: Term]): Term {
  const [small, large, turn] = singles.map((single) => single.toDouble()) as typeof singles;
  const t = small.minus(turn.times(large)).over(large.plus(turn.times(small)));
  return t
    .times(t)
    .polynomial([1, ...WIDE])
    .times(t);
}

function preciseArc(small: Term, large: Term, turn: Term): Pair {
  const t = quotient(twoSum(small, turn.times(large).unary("fneg")), fastTwoSum(large, turn.times(small)));
  const { high, low } = fastTwoSum(t.high, t.low);
  const z = high.times(high);
  return {
    high,
    low: z
      .polynomial(DOUBLE)
      .times(z.times(high))
      .plus(low.minus(low.times(z))),
  };
}

export function atan2(y: Term, x: Term): Term {
  const sides = sorted(x, y);
  // A vector that is zero or infinite is replaced by a finite one with the angle that C gives it.
  const isInfinite = sides.large.is("oeq", Infinity);
  const finiteSmall = sides.small.unless(isInfinite, sides.small.times(0)).unless(sides.small.is("oeq", Infinity), 1);
  const finiteLarge = sides.large.unless(isInfinite.binary("or", sides.large.is("oeq", 0)), 1);
  // Scaling keeps a sum from overflowing, and a product from underflowing.
  const scale = x.like(2 ** -30).unless(finiteLarge.is("olt", 2 ** (x.bias >> 1)), 2 ** (x.bias >> 2));
  const [small, large] = [finiteSmall.times(scale), finiteLarge.times(scale)];
  const turn = x.like(0).unless(small.times(1 + Math.SQRT2).is("ogt", large), 1);
  // The angle is `quarters pi / 4 + sign arc`.
  const direction = x.like(1).binary("copysign", x);
  const sign = direction.unless(sides.isSteep, direction.unary("fneg"));
  const start = x.like(2).minus(direction.times(2)).unless(sides.isSteep, 2);
  const quarters = start.plus(sign.times(turn));
  if (!x.isDouble) {
    const angle = wideArc(small, large, turn).times(sign.toDouble()).plus(quarters.toDouble().times(QUARTER_PI[0]));
    return angle.toSingle().binary("copysign", y);
  }
  const arc = preciseArc(small, large, turn);
  const { high, low } = fastTwoSum(quarters.times(QUARTER_PI[0]), arc.high.times(sign));
  return high.plus(low.plus(quarters.times(QUARTER_PI[1])).plus(arc.low.times(sign))).binary("copysign", y);
}

export const atan = (x: Term): Term => atan2(x, x.like(1));

/** The root's leading bits are corrected by what their square lacks. */
function doubleLength(x: Term, y: Term): Term {
  const { small, large } = sorted(x, y);
  const scale = x
    .like(1)
    .unless(large.is("ogt", 2 ** 500), 2 ** -600)
    .unless(large.is("olt", 2 ** -400), 2 ** 700);
  const [first, second] = [large, small].map((side): Pair => {
    const scaled = side.times(scale);
    const { high, low } = split(scaled);
    return { high: high.times(high), low: low.times(scaled.plus(high)) };
  }) as [Pair, Pair];
  const root = total(first).plus(total(second)).unary("sqrt");
  const leading = root.leading();
  const lack = first.high.minus(leading.times(leading)).plus(second.high).plus(first.low.plus(second.low));
  return leading
    .plus(lack.over(root.plus(leading)))
    .over(scale)
    .unless(root.is("oeq", 0), 0);
}

function singleLength(...singles: Term[]): Term {
  const [x, y] = singles.map((single) => single.toDouble()) as [Term, Term];
  return x.times(x).plus(y.times(y)).unary("sqrt").toSingle();
}

export function hypot(x: Term, y: Term): Term {
  const isInfinite = x.abs().is("oeq", Infinity).binary("or", y.abs().is("oeq", Infinity));
  return (x.isDouble ? doubleLength : singleLength)(x, y).unless(isInfinite, Infinity);
}
