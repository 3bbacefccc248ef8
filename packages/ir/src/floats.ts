// The four float formats that run: their bits, and rounding to them, to nearest with ties to even.
import { type FloatFormat, type FloatType, laneType, type Type } from "./types.ts";

export type RunnableFormat = "half" | "bfloat" | "float" | "double";

export const FRACTION_BITS = { half: 10, bfloat: 7, float: 23, double: 52 };
export const EXPONENT_BIAS = { half: 15, bfloat: 127, float: 127, double: 1023 };
const scratch = new DataView(new ArrayBuffer(8));

export const isRunnableFormat = (format: FloatFormat): format is RunnableFormat => format in FRACTION_BITS;

/** The format of a float, or of a lane of them. Only for what runs: `prepare` has refused the other formats. */
export const formatOf = (type: Type): RunnableFormat => (laneType(type) as FloatType).format as RunnableFormat;

/** The gap between 1 and the next number. */
export const epsilonOf = (format: RunnableFormat): number => 2 ** -FRACTION_BITS[format];
export const leastNormalOf = (format: RunnableFormat): number => 2 ** (1 - EXPONENT_BIAS[format]);
export const largestOf = (format: RunnableFormat): number => (2 - epsilonOf(format)) * 2 ** EXPONENT_BIAS[format];

export function roundHalfToEven(value: number): number {
  const nearest = Math.round(value);
  const isOddTie = nearest - value === 0.5 && nearest % 2 !== 0;
  return isOddTie ? nearest - 1 : nearest;
}

function exponentOf(value: number): number {
  scratch.setFloat64(0, value);
  return ((scratch.getUint16(0) >> 4) & 0x7ff) - 1023;
}

/** The nearest value that the format holds. */
export function roundToFormat(format: RunnableFormat, value: number): number {
  if (format === "float") return Math.fround(value);
  if (format === "double" || !Number.isFinite(value)) return value;
  const bias = EXPONENT_BIAS[format];
  const unit = 2 ** (Math.max(exponentOf(value), 1 - bias) - FRACTION_BITS[format]);
  const rounded = roundHalfToEven(value / unit) * unit;
  return Math.abs(rounded) >= 2 ** (bias + 1) ? value * Infinity : rounded;
}

/** Rounds once. Bits that a double cannot hold first collapse into a sticky bit, so that no tie is invented. */
export function roundIntegerToFormat(format: RunnableFormat, value: bigint): number {
  const magnitude = value < 0n ? -value : value;
  if (format === "double" || magnitude < 2n ** 53n) return roundToFormat(format, Number(value));
  const excess = BigInt(magnitude.toString(2).length - 53);
  const kept = magnitude >> excess;
  const sticky = kept << excess === magnitude ? 0n : 1n;
  const rounded = roundToFormat(format, Number((kept | sticky) << excess));
  return value < 0n ? -rounded : rounded;
}

/** Rounds `value` to a 16-bit format and gives its bits. */
export function toNarrowBits(format: "half" | "bfloat", value: number): number {
  if (Number.isNaN(value)) return format === "half" ? 0x7e00 : 0x7fc0;
  const rounded = roundToFormat(format, value);
  scratch.setFloat32(0, rounded);
  const high = scratch.getUint16(0);
  if (format === "bfloat") return high;
  const sign = high & 0x8000;
  const magnitude = Math.abs(rounded);
  if (magnitude === Infinity) return sign | 0x7c00;
  const exponent = Math.max(exponentOf(magnitude), -14);
  // The hidden bit of a normal number carries into the exponent.
  return sign | (((exponent + 14) << 10) + magnitude * 2 ** (10 - exponent));
}

export function fromNarrowBits(format: "half" | "bfloat", bits: number): number {
  if (format === "bfloat") {
    scratch.setUint32(0, bits << 16);
    return scratch.getFloat32(0);
  }
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 0x3ff;
  if (exponent === 31) return fraction === 0 ? sign * Infinity : NaN;
  return exponent === 0 ? sign * fraction * 2 ** -24 : sign * (1024 + fraction) * 2 ** (exponent - 25);
}

/** Rounds `value` to the format and gives its bits. Every NaN becomes the positive quiet one. */
export function floatToBits(format: RunnableFormat, value: number): bigint {
  if (format === "half" || format === "bfloat") return BigInt(toNarrowBits(format, value));
  if (Number.isNaN(value)) return format === "float" ? 0x7fc00000n : 0x7ff8000000000000n;
  if (format === "float") {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  scratch.setFloat64(0, value);
  return scratch.getBigUint64(0);
}

export function floatFromBits(format: RunnableFormat, bits: bigint): number {
  if (format === "half" || format === "bfloat") return fromNarrowBits(format, Number(bits));
  if (format === "float") {
    scratch.setUint32(0, Number(bits));
    return scratch.getFloat32(0);
  }
  scratch.setBigUint64(0, bits);
  return scratch.getFloat64(0);
}
