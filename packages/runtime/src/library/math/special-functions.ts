// The complementary error function and the gamma functions, which JavaScript lacks. They are good to about 14 digits.
import { evaluateElementary } from "@phiddle/ir";

const ROOT_PI = Math.sqrt(Math.PI);
/** Below this `erfc` is one less `erf`, and from it on a continued fraction. */
const FRACTION_START = 1;
const STIRLING_START = 12;
/** `B(2n) / (2n (2n - 1))`, for the Bernoulli numbers B. */
const STIRLING_TERMS = [1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156];
/** The gamma function overflows soon after this. */
const LARGEST_FACTORIAL = 171;

/** `exp(-x * x)`, with `x` split so that the larger square is exact. */
function gaussian(x: number): number {
  const high = Math.fround(x);
  return Math.exp(-high * high) * Math.exp((high - x) * (high + x));
}

export function erfc(x: number): number {
  if (Number.isNaN(x)) return x;
  if (x < FRACTION_START) return 1 - evaluateElementary("erf", "double", x);
  if (x > 28) return 0;
  let fraction = x;
  for (let n = Math.ceil(240 / (x * x)) + 12; n > 0; n--) fraction = x + n / 2 / fraction;
  return gaussian(x) / (ROOT_PI * fraction);
}

const stirlingSeries = (x: number): number => STIRLING_TERMS.reduceRight((sum, term) => term + sum / (x * x), 0) / x;

function sinPi(x: number): number {
  const nearest = Math.round(x);
  return Math.sin(Math.PI * (x - nearest)) * (nearest % 2 === 0 ? 1 : -1);
}

export function tgamma(x: number): number {
  if (x === 0) return 1 / x;
  if (x > LARGEST_FACTORIAL + 1) return Infinity;
  if (Number.isInteger(x)) return x < 0 ? NaN : Number(factorial(x - 1));
  if (x < -1) return Math.PI / (sinPi(x) * -x) / tgamma(-x);
  if (x < STIRLING_START) return tgamma(x + 1) / x;
  const rootOfPower = x ** (x / 2 - 0.25);
  return rootOfPower * Math.exp(-x) * rootOfPower * Math.sqrt(2 * Math.PI) * Math.exp(stirlingSeries(x));
}

function factorial(n: number): bigint {
  return n === 0 ? 1n : BigInt(n) * factorial(n - 1);
}

export function lgamma(x: number): number {
  if (Math.abs(x) === Infinity || (x <= 0 && Number.isInteger(x))) return Infinity;
  if (Math.abs(x) < Number.EPSILON) return -Math.log(Math.abs(x));
  if (x < 0) return Math.log(Math.PI / Math.abs(sinPi(x))) - lgamma(1 - x);
  if (x < LARGEST_FACTORIAL) return Math.log(tgamma(x));
  return (x - 0.5) * (Math.log(x) - 1) + (Math.log(2 * Math.PI) - 1) / 2 + stirlingSeries(x);
}
