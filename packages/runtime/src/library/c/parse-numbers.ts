// <stdlib.h>: `strtol`, `strtod` and their kin.
import { type Host, type HostFunction, NULL, type Pointer } from "../../host.ts";
import { EINVAL, ERANGE, type HostFunctions, isNull, longBits, readString, step, writeInt } from "../c-data.ts";
import { bitLength, type CFloat, type Exact, fromExact } from "../math/exact.ts";
import { errnoOf } from "./process.ts";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const FLOAT_FORMS = [
  /(inf(?:inity)?)/,
  /(nan(?:\(\w*\))?)/,
  /0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([-+]?\d+))?/,
  /(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d+))?/,
];
const SPACE_AND_SIGN = "^[ \\t-\\r]*([-+]?)";
const FLOAT = new RegExp(`${SPACE_AND_SIGN}(?:${FLOAT_FORMS.map(({ source }) => source).join("|")})`, "i");

/** Matches the start of a string, reading little more of it than the word there. Sets `*end` past the match. */
function scan(host: Host, from: Pointer, end: Pointer, pattern: RegExp): RegExpExecArray | null {
  let text = "";
  for (let most = 64; ; most *= 2) {
    text = readString(host, from, most);
    if (text.length < most || /[^-+.\w()]/.test(text.trimStart())) break;
  }
  const match = pattern.exec(text);
  if (!isNull(end)) host.writePointer(end, step(from, match?.[0].length ?? 0));
  return match;
}

function integerPattern(base: number): RegExp {
  const decimalOrOctal = base === 0 ? "0[0-7]*|\\d+" : `[${DIGITS.slice(0, base)}]+`;
  const hexadecimal = base === 0 || base === 16 ? "0x[\\da-f]+|" : "";
  return new RegExp(`${SPACE_AND_SIGN}(${hexadecimal}${decimalOrOctal})`, "i");
}

function magnitudeOf(digits: string, base: number): bigint {
  if ((base === 0 || base === 16) && /^0x/i.test(digits)) return BigInt(digits);
  const radix = BigInt(base || (digits.startsWith("0") ? 8 : 10));
  let value = 0n;
  for (const digit of digits.toLowerCase()) {
    if (value < 2n ** 64n) value = value * radix + BigInt(DIGITS.indexOf(digit));
  }
  return value;
}

function failWith<T>(host: Host, error: bigint, result: T): T {
  writeInt(host, errnoOf(host), 32, error);
  return result;
}

function parseInteger(host: Host, from: Pointer, end: Pointer, base: number, bits: number, isSigned: boolean): bigint {
  if (base < 0 || base === 1 || base > DIGITS.length) return failWith(host, EINVAL, 0n);
  const [, sign, digits = "0"] = scan(host, from, end, integerPattern(base)) ?? [];
  const magnitude = magnitudeOf(digits, base);
  const value = sign === "-" ? -magnitude : magnitude;
  if (!isSigned) return magnitude >> BigInt(bits) === 0n ? value : failWith(host, ERANGE, -1n);
  const least = -(1n << BigInt(bits - 1));
  return BigInt.asIntN(bits, value) === value ? value : failWith(host, ERANGE, value < 0n ? least : ~least);
}

/**
 * A decimal as a binary fraction that rounds correctly: the quotient keeps more bits than a double, and a sticky bit.
 */
function exactDecimal(digits: string, power: number): Exact {
  const mantissa = BigInt(digits);
  // Beyond these bounds the result is an infinity or zero anyway.
  const scale = 10n ** BigInt(Math.min(Math.abs(power), digits.length + 400));
  if (power >= 0) return { mantissa: mantissa * scale, exponent: 0 };
  const shift = bitLength(scale) + 64;
  const dividend = mantissa << BigInt(shift);
  return { mantissa: (dividend / scale) | (dividend % scale === 0n ? 0n : 1n), exponent: -shift };
}

function parseReal(host: Host, from: Pointer, end: Pointer, format: CFloat): number {
  const match = scan(host, from, end, FLOAT);
  if (!match) return 0;
  const [, sign, infinity, nan, hexWhole, hexFraction = "", twos = "0", whole = "", fraction = "", tens = "0"] = match;
  const signed = (magnitude: number): number => (sign === "-" ? -magnitude : magnitude);
  if (infinity || nan) return signed(infinity ? Infinity : NaN);
  const exact =
    hexWhole === undefined
      ? exactDecimal(whole + fraction, Number(tens) - fraction.length)
      : { mantissa: BigInt(`0x${hexWhole}${hexFraction}`), exponent: Number(twos) - 4 * hexFraction.length };
  const magnitude = fromExact(exact, format);
  const isOutOfRange = magnitude === Infinity || (magnitude === 0 && exact.mantissa !== 0n);
  return signed(isOutOfRange ? failWith(host, ERANGE, magnitude) : magnitude);
}

function strto(bitsOf: (host: Host) => number, isSigned: boolean): HostFunction {
  return (host, args) => parseInteger(host, args.pointer(), args.pointer(), Number(args.int()), bitsOf(host), isSigned);
}

const atol: HostFunction = (host, args) => parseInteger(host, args.pointer(), NULL, 10, longBits(host), true);

export const PARSE_NUMBERS: HostFunctions = {
  strtol: strto(longBits, true),
  strtoul: strto(longBits, false),
  strtoll: strto(() => 64, true),
  strtoull: strto(() => 64, false),
  atoi: atol,
  atol,
  atoll: (host, args) => parseInteger(host, args.pointer(), NULL, 10, 64, true),
  strtod: (host, args) => parseReal(host, args.pointer(), args.pointer(), "double"),
  strtof: (host, args) => parseReal(host, args.pointer(), args.pointer(), "float"),
  atof: (host, args) => parseReal(host, args.pointer(), NULL, "double"),
};
