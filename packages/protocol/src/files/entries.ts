// Reads what the user types into protocol values. A bad entry throws an error that says what was expected.
import { roundToFormat, type RunnableFormat } from "@phiddle/ir";
import type { JsonValue, Scalar } from "../index.ts";

export class EntryError extends Error {}

const FLOAT_TYPE = /^(?:half|bfloat|float|double|b?f\d+)$/;
const NARROW_FORMATS: Partial<Record<string, RunnableFormat>> = {
  half: "half",
  f16: "half",
  bfloat: "bfloat",
  bf16: "bfloat",
  float: "float",
  f32: "float",
};
const FLOAT = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/;
const INTEGER = /^([-+]?)(\d+|0x[\da-f]+)$/;
const FLOAT_WORDS = ["nan", "inf", "-inf"];

export const isFloatType = (type: string): boolean => FLOAT_TYPE.test(type);

/** `type` is a dtype, or a type as the source spells it. */
export const isNumberType = (type: string): boolean => isFloatType(type) || integerWidth(type) !== undefined;

export function parseScalar(type: string, text: string): Scalar {
  const word = text.trim().toLowerCase();
  const width = integerWidth(type);
  if (width === undefined) return parseFloatValue(type, word);
  return width === 1 ? parseBoolean(word) : parseInteger(width, word, type.startsWith("u"));
}

/** A scalar argument, or a lane of one. Unlike an element of a buffer, it may be poison. */
export function parseArgument(type: string, text: string): Scalar {
  return text.trim().toLowerCase() === "poison" ? "poison" : parseScalar(type, text);
}

/** Takes commas, spaces and brackets alike, so that a list can be pasted from C, Python or MLIR. */
export function parseList(type: string, count: number, text: string, parse = parseScalar): Scalar[] {
  const words = text.split(/[\s,;[\]{}<>()]+/).filter(Boolean);
  if (words.length !== count) throw new EntryError(`Expected ${count} values, but found ${words.length}.`);
  return words.map((word) => parse(type, word));
}

/** Empty for rank 0. */
export function parseShape(text: string): number[] {
  const sizes = text.split(/[\s,x×*[\]()]+/i).filter(Boolean);
  if (sizes.some((size) => !/^\d{1,15}$/.test(size))) throw new EntryError("Expected a shape, such as 16 or 4 x 8.");
  return sizes.map(Number);
}

/** A parameter of a fill, which is a plain number whatever the dtype. */
export function parseNumber(text: string, isWhole: boolean): number {
  const value = FLOAT.test(text.trim().toLowerCase()) ? Number(text) : NaN;
  if (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value)) return value;
  throw new EntryError(`Expected a ${isWhole ? "whole" : "finite"} number, but found '${text}'.`);
}

/** For structs and other nested values. The engine checks them against their type. */
export function parseJson(text: string): JsonValue {
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    throw new EntryError("Expected JSON, such as [1, [2.5, true]].");
  }
}

function integerWidth(type: string): number | undefined {
  if (type === "index") return 64;
  const digits = /^[su]?i(\d+)$/.exec(type)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function parseFloatValue(type: string, word: string): Scalar {
  if (FLOAT_WORDS.includes(word)) return word;
  if (!FLOAT.test(word)) throw new EntryError(`Expected a number, nan or inf, but found '${word}'.`);
  const value = Number(word);
  if (!Number.isFinite(roundToFormat(NARROW_FORMATS[type] ?? "double", value))) {
    throw new EntryError(`${word} is too large for ${type}. For infinity, write inf.`);
  }
  return Object.is(value, -0) ? "-0" : value;
}

function parseBoolean(word: string): boolean {
  if (word === "true" || word === "1") return true;
  if (word === "false" || word === "0") return false;
  throw new EntryError(`Expected true or false, but found '${word}'.`);
}

/** Unless the type is unsigned, both the signed and the unsigned spelling fit. */
function parseInteger(width: number, word: string, isUnsigned: boolean): Scalar {
  const [, sign, digits] = INTEGER.exec(word) ?? [];
  if (!digits) throw new EntryError(`Expected a whole number, but found '${word}'.`);
  const value = sign === "-" ? -BigInt(digits) : BigInt(digits);
  if (isUnsigned && value < 0n) throw new EntryError(`${word} is negative, but the type is unsigned.`);
  const fits = BigInt.asIntN(width, value) === value || BigInt.asUintN(width, value) === value;
  if (!fits) throw new EntryError(`${word} does not fit in ${width} bits.`);
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
