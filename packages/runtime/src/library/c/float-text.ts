// The digits that `%f`, `%e`, `%g` and `%a` print for a finite number that is not negative. All are rounded exactly.
import { divideRounding, toExact } from "../math/exact.ts";

/** Past this many decimals, every double has only zeros. */
const MAX_DECIMALS = 1074;

/** The digits of `value * 10 ** power`, rounded to an integer. */
function scaledDigits(value: number, power: number): string {
  if (power > MAX_DECIMALS) return scaledDigits(value, MAX_DECIMALS) + "0".repeat(power - MAX_DECIMALS);
  const { mantissa, exponent } = toExact(value);
  const scale = (twos: number, tens: number): bigint => (10n ** BigInt(Math.max(0, tens))) << BigInt(Math.max(0, twos));
  return divideRounding(mantissa * scale(exponent, power), scale(-exponent, -power)).toString();
}

function significantDigits(value: number, count: number): { digits: string; exponent: number } {
  if (value === 0) return { digits: "0".repeat(count), exponent: 0 };
  for (let exponent = Math.floor(Math.log10(value)) - 1; ; exponent++) {
    const digits = scaledDigits(value, count - 1 - exponent);
    if (digits.length <= count) return { digits, exponent };
  }
}

function withPoint(digits: string, decimals: number, keepsPoint: boolean): string {
  const padded = digits.padStart(decimals + 1, "0");
  const point = padded.length - decimals;
  return decimals > 0 || keepsPoint ? `${padded.slice(0, point)}.${padded.slice(point)}` : padded;
}

const exponentText = (exponent: number, leastDigits: number): string =>
  (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(leastDigits, "0");

/** `isAlternate` is the `#` flag. */
type FloatStyle = (value: number, precision: number | undefined, isAlternate: boolean) => string;

const fixed: FloatStyle = (value, precision = 6, isAlternate) =>
  withPoint(scaledDigits(value, precision), precision, isAlternate);

const scientific: FloatStyle = (value, precision = 6, isAlternate) => {
  const { digits, exponent } = significantDigits(value, precision + 1);
  return `${withPoint(digits, precision, isAlternate)}e${exponentText(exponent, 2)}`;
};

const general: FloatStyle = (value, precision = 6, isAlternate) => {
  const count = Math.max(1, isAlternate ? precision : Math.min(precision, MAX_DECIMALS));
  const { digits, exponent } = significantDigits(value, count);
  const isFixed = exponent >= -4 && exponent < count;
  const full = withPoint(digits, isFixed ? count - 1 - exponent : count - 1, true);
  const text = isAlternate ? full : full.replace(/\.?0*$/, "");
  return isFixed ? text : `${text}e${exponentText(exponent, 2)}`;
};

/** Without its `0x`. */
const hexadecimal: FloatStyle = (value, precision, isAlternate) => {
  const { mantissa, exponent } = toExact(value);
  const decimals = precision ?? mantissa.toString(16).padStart(14, "0").slice(1).replace(/0+$/, "").length;
  const kept = Math.min(decimals, 13);
  const digits = divideRounding(mantissa, 16n ** BigInt(13 - kept)).toString(16) + "0".repeat(decimals - kept);
  return `${withPoint(digits, decimals, isAlternate)}p${exponentText(value === 0 ? 0 : exponent + 52, 1)}`;
};

export const FLOAT_STYLES = { f: fixed, e: scientific, g: general, a: hexadecimal };
