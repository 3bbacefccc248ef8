// Float literals to bits: decimal, C's hexadecimal, the bits of a double, the bits of the type itself, and the named
// ones.
import { floatToBits, type FloatFormat, type FloatType } from "@phiddle/ir";
import { swapWords } from "../keywords.ts";

interface FloatLiteral {
  readonly bits: bigint;
  readonly isExact: boolean;
}

interface FloatEncoding {
  readonly exponentBits: number;
  readonly fractionBits: number;
}

/** A `ppc_fp128` is a pair of doubles, of which a literal sets the first. */
const ENCODINGS: Record<FloatFormat, FloatEncoding> = {
  half: { exponentBits: 5, fractionBits: 10 },
  bfloat: { exponentBits: 8, fractionBits: 7 },
  float: { exponentBits: 8, fractionBits: 23 },
  double: { exponentBits: 11, fractionBits: 52 },
  x86_fp80: { exponentBits: 15, fractionBits: 63 },
  fp128: { exponentBits: 15, fractionBits: 112 },
  ppc_fp128: { exponentBits: 11, fractionBits: 52 },
};

const FORMAT_OF_LETTER: Record<string, FloatFormat> = {
  H: "half",
  R: "bfloat",
  K: "x86_fp80",
  L: "fp128",
  M: "ppc_fp128",
};

/** Past this, every format has long since reached zero or infinity. */
const LARGEST_EXPONENT = 20_000;

const bitLength = (value: bigint): number => value.toString(2).length;
const infinityOf = (encoding: FloatEncoding): bigint =>
  ((1n << BigInt(encoding.exponentBits)) - 1n) << BigInt(encoding.fractionBits);
const quietBitOf = (encoding: FloatEncoding): bigint => 1n << BigInt(encoding.fractionBits - 1);

/** Rounds `digits * base ** power` once, to nearest with ties to even. */
function roundMagnitude(encoding: FloatEncoding, digits: bigint, base: bigint, power: number): FloatLiteral {
  if (digits === 0n) return { bits: 0n, isExact: true };
  const scale = base ** BigInt(Math.min(Math.abs(power), LARGEST_EXPONENT + bitLength(digits)));
  const [top, bottom] = power < 0 ? [digits, scale] : [digits * scale, 1n];
  const over = (exponent: number): [bigint, bigint] =>
    exponent < 0 ? [top << BigInt(-exponent), bottom] : [top, bottom << BigInt(exponent)];

  const bias = 2 ** (encoding.exponentBits - 1) - 1;
  const estimate = bitLength(top) - bitLength(bottom);
  const [left, right] = over(estimate);
  const exponent = Math.max(left < right ? estimate - 1 : estimate, 1 - bias);
  const [numerator, denominator] = over(exponent - encoding.fractionBits);
  const [whole, twiceRest] = [numerator / denominator, (numerator % denominator) * 2n];
  const roundsUp = twiceRest > denominator || (twiceRest === denominator && whole % 2n === 1n);
  // The hidden bit of a normal number carries into the exponent.
  const bits = (BigInt(exponent + bias - 1) << BigInt(encoding.fractionBits)) + whole + (roundsUp ? 1n : 0n);
  return bits >= infinityOf(encoding)
    ? { bits: infinityOf(encoding), isExact: false }
    : { bits, isExact: twiceRest === 0n };
}

function withSign(format: FloatFormat, isNegative: boolean, { bits, isExact }: FloatLiteral): FloatLiteral {
  const { exponentBits, fractionBits } = ENCODINGS[format];
  const sign = isNegative ? 1n << BigInt(exponentBits + fractionBits) : 0n;
  if (format !== "x86_fp80") return { bits: sign | bits, isExact };
  // This format spells out the bit that the others hide.
  const leadingBit = bits >> 63n === 0n ? 0n : 1n << 63n;
  return { bits: (((sign | bits) >> 63n) << 64n) | leadingBit | BigInt.asUintN(63, bits), isExact };
}

function fromDoubleBits(format: FloatFormat, bits: bigint): FloatLiteral {
  if (format === "double") return { bits, isExact: true };
  const encoding = ENCODINGS[format];
  const isNegative = bits >> 63n === 1n;
  const exponent = Number((bits >> 52n) & 0x7ffn);
  const fraction = BigInt.asUintN(52, bits);
  if (exponent < 0x7ff) {
    const digits = exponent === 0 ? fraction : fraction | (1n << 52n);
    return withSign(format, isNegative, roundMagnitude(encoding, digits, 2n, Math.max(exponent, 1) - 1075));
  }
  const shift = BigInt(52 - encoding.fractionBits);
  const payload = fraction >> shift || (fraction === 0n ? 0n : quietBitOf(encoding));
  return withSign(format, isNegative, { bits: infinityOf(encoding) | payload, isExact: payload << shift === fraction });
}

/** As in LLVM, a decimal is exact if the double nearest to it is. */
function fromDecimal(format: FloatFormat, text: string): FloatLiteral | undefined {
  if (!/^[-+]?\d+(?:\.\d*(?:e[-+]?\d+)?|e[-+]?\d+)$/i.test(text)) return undefined;
  const value = Number(text);
  if (format === "float" && Math.fround(value) === value) return { bits: floatToBits(format, value), isExact: true };
  const viaDouble = fromDoubleBits(format, floatToBits("double", value));
  const isWide = ENCODINGS[format].fractionBits > 52;
  if (viaDouble.isExact && !isWide) return viaDouble;
  const [, whole, fraction = "", power = "0"] = /(\d+)(?:\.(\d*))?(?:e(.*))?/i.exec(text)!;
  const magnitude = roundMagnitude(ENCODINGS[format], BigInt(whole! + fraction), 10n, Number(power) - fraction.length);
  return withSign(format, text.startsWith("-"), magnitude);
}

function fromHexFraction(format: FloatFormat, text: string): FloatLiteral | undefined {
  const [, sign, whole, fraction = "", power] = /^([-+]?)0x([\da-f]+)\.([\da-f]*)p([-+]?\d+)$/i.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = BigInt(`0x${whole}${fraction}`);
  const magnitude = roundMagnitude(ENCODINGS[format], digits, 2n, Number(power) - 4 * fraction.length);
  return withSign(format, sign === "-", magnitude);
}

function fromBits(type: FloatType, text: string): FloatLiteral | undefined {
  const [, prefix, letter, digits] = /^(f?)0x([HRKLM]?)([\da-fA-F]+)$/.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const bits = BigInt(`0x${digits}`);
  if (!prefix && !letter) return bits >> 64n === 0n ? fromDoubleBits(type.format, bits) : undefined;
  if (bits >> BigInt(type.bits) !== 0n || (letter && FORMAT_OF_LETTER[letter] !== type.format)) return undefined;
  const isLowWordFirst = letter === "L" || letter === "M";
  return { bits: isLowWordFirst ? swapWords(bits) : bits, isExact: true };
}

function fromName(format: FloatFormat, text: string): FloatLiteral | undefined {
  const [, sign, name, payload = "0"] = /^([-+]?)(inf|[qs]?nan)(?:\((0x[\da-fA-F]+)\))?$/.exec(text) ?? [];
  if (name === undefined) return undefined;
  const encoding = ENCODINGS[format];
  if (BigInt(payload) >= quietBitOf(encoding)) return undefined;
  const fraction = name === "snan" ? BigInt(payload) || 1n : quietBitOf(encoding) | BigInt(payload);
  return withSign(format, sign === "-", {
    bits: infinityOf(encoding) | (name === "inf" ? 0n : fraction),
    isExact: true,
  });
}

/** `undefined` if the text is no literal of this type. */
export function parseFloatLiteral(type: FloatType, text: string): FloatLiteral | undefined {
  const { format } = type;
  return fromDecimal(format, text) ?? fromBits(type, text) ?? fromHexFraction(format, text) ?? fromName(format, text);
}
