// The error function. For a double it is an odd polynomial below 1, and from there on one less an exponential.
import { exp, oddRational } from "./exponentials.ts";
import { fastTwoSum } from "./pairs.ts";
import type { Term } from "./term.ts";

/** `erf x / x` below 4, as a quotient of polynomials in `x^2`, to 2^-28. */
const ABOVE = [
  1.1283791700218977, 0.19287522341216065, 0.05575031076731967, 0.004226502631035554, 0.0004113318968040814,
  6.793580018339764e-6,
];
const BELOW = [
  1, 0.5042646512780381, 0.11749498970334024, 0.01629535041064641, 0.001421278351110445, 7.257992655160887e-5,
  2.6060499916305e-7,
];

/** `erf x / x - 9 / 8 + 3 x^2 / 8` in `x^2`, below 1, to 2^-62. */
const NEAR = [
  0.0033791670955125737, -0.001126389031837475, 0.11283791670954854, -0.026866170645072428, 0.005223977624777207,
  -0.0008548326978564098, 0.00012055331031223454, -1.4925593385153046e-5, 1.6460971047989836e-6, -1.635000804898421e-7,
  1.4657773205145916e-8, -1.1365283060227642e-9, 5.944657077828837e-11,
];

const SLOPE_LESS_ONE = 0.1283791670955126;
const ERFC_OF_ONE = 0.15729920705028513;
/** `log (erfc (1 + u) / erfc 1) / u` below 5, to 2^-57. */
const FAR = [
  -2.6389675142347837, -0.8431072563591301, -0.041561098029587795, 0.010033825218760933, -0.001977901430906183,
  0.0002373172066779891, 2.629441068378724e-5, -2.719558190292304e-5, 9.66701713777335e-6, -2.1278223373628886e-6,
  2.0194712058900835e-7, 5.947251738332666e-8, -3.3929064310342965e-8, 8.65749476247908e-9, -1.3428319069116499e-9,
  1.2173825834099864e-10, -4.975135357202999e-12,
];

/** Most of it is `x + x (1 - 3 x^2) / 8`, which is all but exact for the leading bits of `x`. */
function nearZero(x: Term): Term {
  const leading = x.leading(16);
  const rest = x.minus(leading);
  const large = leading.times(leading).polynomial([1 / 8, -3 / 8]);
  const small = x
    .times(x)
    .polynomial(NEAR)
    .plus(rest.times(x.plus(leading)).times(-3 / 8));
  const { high, low } = fastTwoSum(x, large.times(leading));
  const precise = high.plus(small.times(x).plus(large.times(rest).plus(low)));
  // Each of those products would round if it were subnormal.
  return precise.unless(x.is("olt", 2 ** -900), x.times(SLOPE_LESS_ONE).plus(x));
}

export function erf(x: Term): Term {
  if (!x.isDouble) return oddRational(x, 4, ABOVE, BELOW);
  const magnitude = x.abs();
  const u = magnitude.atMost(6).minus(1);
  const far = exp(u.polynomial(FAR).times(u)).times(-ERFC_OF_ONE).plus(1);
  return far.unless(magnitude.is("olt", 1), nearZero(magnitude)).binary("copysign", x);
}
