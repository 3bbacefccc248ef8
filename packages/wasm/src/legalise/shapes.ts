// How a value of each type is held: as a list of parts, each of a WebAssembly type.
// A vector with lanes that SIMD has is cut into `v128` pieces, the last padded with anything. Other vectors, and small
// aggregates, are the parts of their members in a row. A large aggregate is the address of its bytes.
import { Fault, isAggregate, tabulate, typeText, type Type } from "@phiddle/ir";
import { directType } from "../abi.ts";
import type { ValueType } from "../machine/opcodes.ts";

const MAX_AGGREGATE_PARTS = 24;
const MAX_PARTS = 2 ** 14;

export interface SimdShape {
  /** Such as `f32x4`. */
  readonly prefix: string;
  readonly isFloat: boolean;
  readonly laneBytes: number;
  readonly perPiece: number;
}

function makeShape(letter: "i" | "f", laneBytes: number): SimdShape {
  const perPiece = 16 / laneBytes;
  return { prefix: `${letter}${laneBytes * 8}x${perPiece}`, isFloat: letter === "f", laneBytes, perPiece };
}

const INTEGER_SHAPES = new Map([1, 2, 4, 8].map((bytes) => [bytes, makeShape("i", bytes)]));
const FLOAT_SHAPES = new Map([4, 8].map((bytes) => [bytes, makeShape("f", bytes)]));

export const integerShape = (laneBytes: number): SimdShape => INTEGER_SHAPES.get(laneBytes)!;

/** A vector of `i1`. Each lane is all ones or all zeros, and as wide as suits the instruction that made it. */
export const isMask = (type: Type): boolean =>
  type.kind === "vector" && type.element.kind === "int" && type.element.bits === 1;

/** `undefined` for a type that is not held in pieces. For a mask, the shape that it has in calls and aggregates. */
export function shapeOf(type: Type): SimdShape | undefined {
  if (type.kind !== "vector") return undefined;
  const { element, length } = type;
  if (isMask(type)) return integerShape([8, 4, 2].find((bytes) => bytes * length <= 16) ?? 1);
  if (element.kind === "float" && element.bits > 16) return FLOAT_SHAPES.get(element.bits / 8);
  return element.kind === "int" || element.kind === "float" ? INTEGER_SHAPES.get(element.bits / 8) : undefined;
}

/** `undefined` for a large aggregate. */
function split(type: Type): readonly ValueType[] | undefined {
  const shape = shapeOf(type);
  const repeat = (count: number, parts: readonly ValueType[]): ValueType[] => {
    if (count * parts.length > MAX_PARTS) {
      throw new Fault("limit", `'${typeText(type)}' is over the limit of ${MAX_PARTS} WebAssembly values`);
    }
    return tabulate(count, () => parts).flat();
  };
  switch (type.kind) {
    case "vector":
      return shape
        ? repeat(Math.ceil(type.length / shape.perPiece), ["v128"])
        : repeat(type.length, partTypes(type.element));
    case "array":
    case "struct": {
      if (type.kind === "array" && type.length > MAX_AGGREGATE_PARTS) return undefined;
      const members = type.kind === "struct" ? type.fields : tabulate(type.length, () => type.element);
      const parts = members.flatMap(partTypes);
      return members.some(livesInMemory) || parts.length > MAX_AGGREGATE_PARTS ? undefined : parts;
    }
    default: {
      const direct = directType(type);
      if (direct) return [direct];
      return type.kind === "int" ? repeat(Math.ceil(type.bits / 64), ["i64"]) : [];
    }
  }
}

const splits = new Map<Type, readonly ValueType[] | undefined>();

function knownSplit(type: Type): readonly ValueType[] | undefined {
  if (!splits.has(type)) splits.set(type, split(type));
  return splits.get(type);
}

export const partTypes = (type: Type): readonly ValueType[] => knownSplit(type) ?? ["i32"];
export const livesInMemory = (type: Type): boolean => isAggregate(type) && !knownSplit(type);
