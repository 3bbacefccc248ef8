// Single numbers, between JSON and JavaScript.
import { Fault, isRunnableFormat, roundToFormat, typeText, type FloatType, type IntType } from "@phiddle/ir";
import type { JsonValue, Scalar } from "../index.ts";

const SPECIAL_FLOATS = new Map([
  ["nan", NaN],
  ["inf", Infinity],
  ["-inf", -Infinity],
  ["-0", -0],
]);

const LONGEST_QUOTE = 40;

export function misfit(name: string, expected: string, value: unknown): Fault {
  const json = JSON.stringify(value) ?? "nothing";
  const shown = json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}...` : json;
  return new Fault("invalid", `${name} must be ${expected}, not ${shown}`);
}

export const isWhole = (value: JsonValue): boolean =>
  Number.isSafeInteger(value) || (typeof value === "string" && /^-?\d+$/.test(value));

/** Signed, though either spelling is read. `name` is called only for an error. */
export function readInt(value: JsonValue, type: IntType, name: () => string): bigint {
  if (!isWhole(value) && !(typeof value === "boolean" && type.bits === 1)) {
    const hint = Number.isInteger(value) ? ", written as a string as it is so large" : "";
    throw misfit(name(), type.bits === 1 ? "true or false" : `an integer (${typeText(type)})${hint}`, value);
  }
  const number = BigInt(value as Scalar);
  const signed = BigInt.asIntN(type.bits, number);
  if (signed === number || BigInt.asUintN(type.bits, number) === number) return signed;
  throw misfit(name(), `an integer that fits in ${typeText(type)}`, value);
}

export function readFloat(value: JsonValue, type: FloatType, name: () => string): number {
  const number = typeof value === "string" ? SPECIAL_FLOATS.get(value) : value;
  if (typeof number !== "number")
    throw misfit(name(), `a number (${typeText(type)}), "nan", "inf", "-inf" or "-0"`, value);
  if (overflows(type, number)) throw misfit(name(), `a number that fits in ${typeText(type)}, or "inf"`, value);
  return number;
}

/** Whether a finite number would round to an infinity. */
const overflows = ({ format }: FloatType, value: number): boolean =>
  isRunnableFormat(format) && Number.isFinite(value) && !Number.isFinite(roundToFormat(format, value));

export function intToJson(value: bigint | number, bits: number): Scalar {
  if (bits === 1) return Number(value) !== 0;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** The same bits, read as unsigned. What is no integer, such as `poison`, stays. */
export function toUnsigned(value: Scalar, bits: number): Scalar {
  return isWhole(value) ? intToJson(BigInt.asUintN(bits, BigInt(value)), bits) : value;
}

export function floatToJson(value: number): Scalar {
  if (value !== 0 && Number.isFinite(value)) return value;
  return [...SPECIAL_FLOATS].find(([, special]) => Object.is(special, value))?.[0] ?? 0;
}
