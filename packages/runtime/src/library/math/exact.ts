// Floats as exact binary fractions, for what must be rounded only once.
import { floatToBits } from "@phiddle/ir";

/** `mantissa * 2 ** exponent` */
export interface Exact {
  readonly mantissa: bigint;
  readonly exponent: number;
}

const FORMATS = { float: { precision: 24, leastExponent: -149 }, double: { precision: 53, leastExponent: -1074 } };

export type CFloat = keyof typeof FORMATS;

export const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);
export const withSign = (magnitude: number, sign: number): number =>
  isNegative(sign) ? -Math.abs(magnitude) : Math.abs(magnitude);
export const bitLength = (value: bigint): number => (value < 0n ? -value : value).toString(2).length;

/** Of a finite number. A normal one has a mantissa of 53 bits. */
export function toExact(value: number): Exact {
  const bits = floatToBits("double", Math.abs(value));
  const biased = Number(bits >> 52n);
  const magnitude = BigInt.asUintN(52, bits) + (biased > 0 ? 1n << 52n : 0n);
  return { mantissa: value < 0 ? -magnitude : magnitude, exponent: Math.max(biased, 1) - 1075 };
}

/** To nearest, with ties to even. Neither is negative. */
export function divideRounding(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const twiceRest = 2n * (dividend % divisor);
  return twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

export function fromExact({ mantissa, exponent }: Exact, format: CFloat = "double"): number {
  if (mantissa < 0n) return -fromExact({ mantissa: -mantissa, exponent }, format);
  const { precision, leastExponent } = FORMATS[format];
  const top = exponent + bitLength(mantissa);
  if (mantissa === 0n || top < leastExponent) return 0;
  if (top > 1024) return Infinity;
  const unit = Math.max(exponent, top - precision, leastExponent);
  const value = Number(divideRounding(mantissa, 1n << BigInt(unit - exponent))) * 2 ** unit;
  return format === "float" ? Math.fround(value) : value;
}

export function ldexp(value: number, by: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  if (Math.abs(by) <= 1000) return value * 2 ** by;
  const { mantissa, exponent } = toExact(value);
  return fromExact({ mantissa, exponent: exponent + by });
}

export function logb(value: number): number {
  if (value === 0) return -Infinity;
  if (!Number.isFinite(value)) return Math.abs(value);
  const { mantissa, exponent } = toExact(value);
  return exponent + bitLength(mantissa) - 1;
}

export function fma(left: number, right: number, addend: number, format: CFloat = "double"): number {
  if (!Number.isFinite(left) || !Number.isFinite(right) || left === 0 || right === 0) return left * right + addend;
  if (!Number.isFinite(addend)) return addend;
  const [a, b, c] = [toExact(left), toExact(right), toExact(addend)];
  const exponent = Math.min(a.exponent + b.exponent, c.exponent);
  const product = (a.mantissa * b.mantissa) << BigInt(a.exponent + b.exponent - exponent);
  return fromExact({ mantissa: product + (c.mantissa << BigInt(c.exponent - exponent)), exponent }, format);
}
