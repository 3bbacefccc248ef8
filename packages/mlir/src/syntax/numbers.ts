// Number literals: alone, in `dense<...>`, and in the resource blobs at the end of a file. A literal's type comes after
// it, so it is first read as text.
import {
  type Constant,
  floatConstant,
  type FloatConstant,
  floatType,
  intConstant,
  type IntConstant,
  intType,
  isRunnableFormat,
  numberOf,
  type Origin,
} from "@phiddle/ir";
import { range } from "../lists.ts";
import type { Attribute, AttributeOf } from "../tree/attributes.ts";
import { isStatic, type MlirType, product } from "../tree/types.ts";
import { integerOfWidth, type Scanner } from "./scanner.ts";

export const NUMBER = /-?(?:0x[\da-fA-F]+|\d+\.\d*(?:[eE][-+]?\d+)?|\d+)|true\b|false\b/y;

export interface Literal {
  readonly text: string;
  readonly origin: Origin;
}

export function readLiteral(s: Scanner): Literal {
  const start = s.position;
  return { text: s.match(NUMBER) ?? s.expected("element literal of primitive type"), origin: s.since(start) };
}

function bitsOf(type: MlirType): number {
  if (type.kind === "int") return type.bits;
  return type.kind === "float" ? floatType(type.format).bits : 64;
}

export function isRunnableNumber(type: MlirType): boolean {
  if (type.kind === "float") return isRunnableFormat(type.format);
  return type.kind === "index" || (type.kind === "int" && type.bits > 0);
}

function fromBits(type: MlirType, bits: bigint): IntConstant | FloatConstant {
  return type.kind === "float" ? floatConstant(floatType(type.format), bits) : intConstant(intType(bitsOf(type)), bits);
}

/** The type must be a runnable number. A hexadecimal float gives its bits. */
export function toNumber(s: Scanner, { text, origin }: Literal, type: MlirType): IntConstant | FloatConstant {
  const width = bitsOf(type);
  if (text === "true" || text === "false") {
    if (width !== 1) s.fail("expected i1 type for 'true' or 'false' values", origin);
    return fromBits(type, text === "true" ? 1n : 0n);
  }
  if (text.includes(".")) {
    if (type.kind !== "float") s.fail("floating point value not valid for specified type", origin);
    return numberOf(floatType(type.format), Number(text)) as FloatConstant;
  }
  if (type.kind === "float" && !text.startsWith("0x")) {
    s.fail(
      "unexpected decimal integer literal for a floating point value; add a trailing dot to make it a float",
      origin,
    );
  }
  const value = integerOfWidth(text, width);
  if (value === undefined)
    s.fail(`${type.kind === "float" ? "hexadecimal float" : "integer"} constant out of range for type`, origin);
  return fromBits(type, value);
}

/** Adds the literals to `into`, and gives the shape of their brackets. */
function readNested(s: Scanner, into: Literal[]): number[] {
  if (!s.isAt("[")) {
    into.push(readLiteral(s));
    return [];
  }
  const start = s.position;
  const shapes = s.nested(() => s.list("[]", () => readNested(s, into)));
  if (shapes.some((shape) => shape.join() !== shapes[0]!.join())) {
    s.fail("tensor literal is invalid; ranks are not consistent between elements", s.since(start));
  }
  return [shapes.length, ...(shapes[0] ?? [])];
}

const DIGIT_VALUES = Uint8Array.from({ length: 128 }, (_, code) => parseInt(String.fromCharCode(code), 16));

function bytesOfHex(digits: string): Uint8Array {
  const bytes = new Uint8Array(digits.length / 2);
  const digit = (at: number): number => DIGIT_VALUES[digits.charCodeAt(at)]!;
  for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digit(2 * at) + digit(2 * at + 1);
  return bytes;
}

/** Little-endian elements. Booleans are packed in bits, or stand in a byte each. */
function denseOfHex(
  digits: string,
  type: MlirType & { element: MlirType },
  count: number,
): AttributeOf<"dense"> | undefined {
  if (digits.length % 2 !== 0 || /[^\da-fA-F]/.test(digits)) return undefined;
  const bytes = bytesOfHex(digits);
  const bits = bitsOf(type.element);
  const size = Math.ceil(bits / 8);
  const isPacked = bits === 1 && bytes.length === Math.ceil(count / 8);
  if (!isPacked && bytes.length !== size && bytes.length !== size * count) return undefined;
  const bitsAt = (index: number): bigint =>
    isPacked
      ? BigInt(bytes[index >> 3]! >> (index % 8))
      : bytes.subarray(index * size, (index + 1) * size).reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
  let elements: Constant[] | undefined;
  return {
    kind: "dense",
    type,
    bytes: 8 * bytes.length === bits * count && bits % 8 === 0 ? bytes : undefined,
    get elements() {
      return (elements ??= range(isPacked ? count : bytes.length / size).map((at) =>
        fromBits(type.element, bitsAt(at)),
      ));
    },
  };
}

/** What follows the word `dense`. */
export function parseDense(s: Scanner, parseType: () => MlirType): Attribute {
  const start = s.position;
  const body = s.skipBrackets();
  const type = parseType();
  if (!("shape" in type) || !isRunnableNumber(type.element)) return { kind: "other", name: "dense", body, type };
  const origin = s.since(start);
  if (!isStatic(type.shape)) s.fail("elements literal type must have static shape", origin);

  const end = s.previousEnd;
  s.moveTo(start + 1);
  const count = product(type.shape);
  const literals: Literal[] = [];
  const hex = s.isAt('"') ? s.string() : undefined;
  const shape = hex !== undefined || (count === 0 && s.isAt(">")) ? [] : readNested(s, literals);
  s.expect(">");
  s.moveTo(end);
  if (shape.length > 0 && shape.join() !== type.shape.join()) {
    s.fail(
      `inferred shape of elements literal ([${shape.join(", ")}]) does not match type ([${type.shape.join(", ")}])`,
      origin,
    );
  }
  if (hex === undefined)
    return { kind: "dense", type, elements: literals.map((literal) => toNumber(s, literal, type.element)) };
  const dense = hex.startsWith("0x") ? denseOfHex(hex.slice(2), type, count) : undefined;
  return dense ?? s.fail(`elements hex data size is invalid for provided type: '${type.text}'`, origin);
}

// The blobs at the end of a file, in `{-# dialect_resources: { builtin: { name: "0x..." } } #-}`.

/** A blob opens with four bytes that give its alignment. */
const ENTRY = /(?:"([^"\r\n]*)"|(?<![\w$.-])([\w$.-]+))\s*:\s*"0x[\da-fA-F]{8}([\da-fA-F]*)"/g;

/** The hexadecimal digits of each, by its name. */
export function findBlobs(text: string): Map<string, string> {
  const start = text.search(/^[ \t]*\{-#/m);
  const entries = start < 0 ? [] : [...text.slice(start).matchAll(ENTRY)];
  return new Map(entries.map(([, quoted, bare, digits]) => [quoted ?? bare!, digits!]));
}

/** Nothing if the blob is missing, or does not hold elements of this type. */
export function denseResource(digits: string | undefined, type: MlirType): Attribute | undefined {
  if (digits === undefined || !("shape" in type) || !isStatic(type.shape) || !isRunnableNumber(type.element)) {
    return undefined;
  }
  const count = product(type.shape);
  const dense = denseOfHex(digits, type, count);
  return dense?.bytes || dense?.elements.length === count ? dense : undefined;
}
