// A reference for the elementary functions: power series in fixed point, with room for every double.
import type { ElementaryOp } from "../src/ops.ts";

const BITS = 1300n;
const ONE = 1n << BITS;

const abs = (x: bigint): bigint => (x < 0n ? -x : x);
const times = (a: bigint, b: bigint): bigint => (a * b) >> BITS;
const over = (a: bigint, b: bigint): bigint => (a << BITS) / b;
const exponentOf = (x: bigint): number => abs(x).toString(2).length - 1 - Number(BITS);

function fixed(x: number): bigint {
  const [bits] = new BigUint64Array(Float64Array.of(Math.abs(x)).buffer);
  const exponent = bits! >> 52n;
  const magnitude = exponent ? (BigInt.asUintN(52, bits!) + 2n ** 52n) << (exponent - 1n) : bits!;
  return (x < 0 ? -magnitude : magnitude) << (BITS - 1074n);
}

/** The sum of `term(n) / divisor(n)`, where `next` makes each term from the last, to so many bits of the first. */
function series(
  first: bigint,
  next: (term: bigint, n: bigint) => bigint,
  divisor: (n: bigint) => bigint = () => 1n,
  bits = 100n,
) {
  let sum = 0n;
  for (let [term, n] = [first, 0n]; abs(term) > (abs(first) >> bits) + 1n; term = next(term, ++n)) {
    sum += term / divisor(n);
  }
  return sum;
}

const odd = (n: bigint): bigint => 2n * n + 1n;
const arc = (x: bigint, square: bigint, bits?: bigint) => series(x, (term) => times(term, square), odd, bits);
const smallAtan = (x: bigint): bigint => arc(x, -times(x, x), BITS);
const twiceAtanh = (x: bigint): bigint => 2n * arc(x, times(x, x));

const PI = 16n * smallAtan(ONE / 5n) - 4n * smallAtan(ONE / 239n);
const LN2 = twiceAtanh(ONE / 3n);

function exp(x: bigint): bigint {
  const n = x / LN2;
  if (abs(n) > 1200n) return n < 0n ? 0n : ONE << 1200n;
  const r = x - n * LN2;
  return (ONE + series(r, (term, k) => times(term, r) / (k + 1n))) << n;
}

function log(x: bigint): bigint {
  const k = BigInt(exponentOf((x * 4n) / 3n));
  return k * LN2 + twiceAtanh(over((x >> k) - ONE, (x >> k) + ONE));
}

function sin(x: bigint): bigint {
  const n = (abs(x) + PI / 2n) / PI;
  const r = abs(x) - n * PI;
  const square = times(r, r);
  const sine = series(r, (term, k) => -times(term, square) / (2n * k * odd(k)));
  return x < 0n === (n % 2n === 1n) ? sine : -sine;
}

function atan2(y: bigint, x: bigint): bigint {
  if (y < 0n) return -atan2(-y, x);
  if (x < 0n) return PI - atan2(y, -x);
  if (y > x) return PI / 2n - atan2(x, y);
  if (2n * y > x) return PI / 4n + atan2(y - x, y + x);
  const t = over(y, x);
  return arc(t, -times(t, t));
}

/** By Newton's method, from above. */
function hypot(x: bigint, y: bigint): bigint {
  let root = abs(x) + abs(y);
  for (let step = 0; step < 7; step++) root = (root + (x * x + y * y) / root) / 2n;
  return root;
}

const LN10 = log(10n * ONE);
const ROOT_PI = exp(log(PI) / 2n);

function erf(x: bigint): bigint {
  if (abs(x) > 7n * ONE) return x < 0n ? -ONE : ONE;
  const square = times(x, x);
  return over(2n * series(x, (term, n) => -times(term, square) / n, odd), ROOT_PI);
}

const REFERENCE: Record<ElementaryOp, (x: bigint, y: bigint) => bigint> = {
  exp,
  exp2: (x) => exp(times(x, LN2)),
  expm1: (x) => exp(x) - ONE,
  log,
  log2: (x) => over(log(x), LN2),
  log10: (x) => over(log(x), LN10),
  log1p: (x) => log(x + ONE),
  sin,
  cos: (x) => sin(x + PI / 2n),
  tanh: (x) => ONE - over(2n * ONE, exp(2n * x) + ONE),
  erf,
  atan: (x) => atan2(x, ONE),
  atan2,
  hypot,
  pow: (x, y) => exp(times(y, log(x))),
};

/** How far a result is from the truth, in units of the truth's last place. The arguments are in the function's domain. */
export function errorInUlps(op: ElementaryOp, isDouble: boolean, result: number, x: number, y = 0): number {
  const [fractionBits, bias] = isDouble ? [52, 1023] : [23, 127];
  const truth = REFERENCE[op](fixed(x), fixed(y));
  const beyond = ONE << BigInt(bias + 1);
  if (Number.isNaN(result)) return Infinity;
  if (result === Infinity && truth >= beyond) return 0;
  const ulp = ONE << BigInt(Math.max(exponentOf(truth), 1 - bias) - fractionBits);
  return Number((abs((result === Infinity ? beyond : fixed(result)) - truth) * 1000n) / ulp) / 1000;
}
