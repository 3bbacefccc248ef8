// Small sequences of IR that several expansions and passes build: widening, saturating, slicing and joining vectors.
import type { Builder } from "./builder.ts";
import { numberOf, poisonOf } from "../constants.ts";
import { sequence, tabulate } from "../support/lists.ts";
import { type Instruction, madeBy, type Value } from "../module.ts";
import type { Op } from "../ops.ts";
import { intType, laneBits, laneCount, type Type, withLaneType } from "../types.ts";

/** Integers of the given width, in as many lanes as `shape` has. */
export const intsLike = (shape: Type, bits: number): Type => withLaneType(shape, intType(bits));

export type Combine = (builder: Builder, left: Value, right: Value) => Value;

export function by(op: Op): Combine {
  return (builder, left, right) => builder.binary(op, left, right);
}

export function withNumber(builder: Builder, op: Op, value: Value, number: number | bigint): Value {
  return builder.binary(op, value, numberOf(value.type, number));
}

export function widen(builder: Builder, value: Value, isSigned: boolean): Value {
  return builder.cast(isSigned ? "sext" : "zext", value, intsLike(value.type, 2 * laneBits(value.type)));
}

export function wideProduct(builder: Builder, left: Value, right: Value, isSigned = true): Value {
  return builder.binary("mul", widen(builder, left, isSigned), widen(builder, right, isSigned));
}

/** Whether the top bit of each lane is set, for floats too. */
export function hasSignBit(builder: Builder, value: Value): Value {
  const bits = builder.cast("bitcast", value, intsLike(value.type, laneBits(value.type)));
  return builder.compare("slt", bits, numberOf(bits.type, 0));
}

/** An integer with a bit for each lane. */
export function signBits(builder: Builder, vector: Value): Value {
  return builder.cast("bitcast", hasSignBit(builder, vector), intType(laneCount(vector.type)));
}

export function absoluteDifference(builder: Builder, left: Value, right: Value, isSigned: boolean): Value {
  const larger = builder.binary(isSigned ? "smax" : "umax", left, right);
  return builder.binary("sub", larger, builder.binary(isSigned ? "smin" : "umin", left, right));
}

export function intRange(bits: number, isSigned: boolean): { least: bigint; most: bigint } {
  const least = isSigned ? -(1n << BigInt(bits - 1)) : 0n;
  return { least, most: least + (1n << BigInt(bits)) - 1n };
}

/** Clamps a signed integer to what a narrower type holds, signed or not, and truncates it. */
export function saturate(builder: Builder, value: Value, type: Type, isSigned: boolean): Value {
  const { least, most } = intRange(laneBits(type), isSigned);
  return builder.cast("trunc", withNumber(builder, "smin", withNumber(builder, "smax", value, least), most), type);
}

export function structFrom(builder: Builder, type: Type, fields: readonly Value[]): Value {
  return fields.reduce<Value>((struct, field, index) => builder.insertValue(struct, field, index), poisonOf(type));
}

/** `length` lanes, from `start` on and `stride` apart. */
export function slice(builder: Builder, vector: Value, start: number, length: number, stride = 1): Value {
  const mask = tabulate(length, (index) => start + index * stride);
  return builder.shuffle(vector, undefined, mask);
}

/** Pads a vector with poison. */
export function lengthen(builder: Builder, vector: Value, length: number): Value {
  const count = laneCount(vector.type);
  if (count === length) return vector;
  const mask = tabulate(length, (index) => (index < count ? index : -1));
  return builder.shuffle(vector, undefined, mask);
}

/** Joins vectors of one type. */
export function concatenate(builder: Builder, vectors: readonly Value[]): Value {
  if (vectors.length === 1) return vectors[0]!;
  const middle = Math.ceil(vectors.length / 2);
  const [left, right] = [concatenate(builder, vectors.slice(0, middle)), concatenate(builder, vectors.slice(middle))];
  const length = laneCount(left.type) + laneCount(right.type);
  return builder.shuffle(left, lengthen(builder, right, laneCount(left.type)), sequence(length));
}

/** Applies a scalar computation to each lane. An operand that is a scalar goes to all of them. */
export function mapLanes(builder: Builder, operands: readonly Value[], compute: (lanes: Value[]) => Value): Value {
  const { type } = operands[0]!;
  if (type.kind !== "vector") return compute([...operands]);
  const lanesAt = (index: number): Value[] =>
    operands.map((operand) => (operand.type.kind === "vector" ? builder.extractElement(operand, index) : operand));
  return builder.pack(tabulate(type.length, (index) => compute(lanesAt(index))));
}

export function evensAndOdds(builder: Builder, vector: Value): [Value, Value] {
  const length = laneCount(vector.type) / 2;
  return [slice(builder, vector, 0, length, 2), slice(builder, vector, 1, length, 2)];
}

/** Combines each even lane with the odd one after it. */
export function combinePairs(builder: Builder, op: Op, vector: Value): Value {
  return builder.binary(op, ...evensAndOdds(builder, vector));
}

export const addPairs = (builder: Builder, vector: Value): Value => combinePairs(builder, "add", vector);

/** The sum of each run of `count` lanes, which is a power of two. */
export function addNeighbours(builder: Builder, vector: Value, count = 2): Value {
  return count === 1 ? vector : addNeighbours(builder, addPairs(builder, vector), count / 2);
}

/** The vector whose neighbouring lanes an `add` sums, as `addPairs` does. */
export function pairwiseOperand(add: Instruction): Value | undefined {
  const [a, b] = add.operands.map((operand) => madeBy(operand, "shufflevector"));
  if (add.op !== "add" || !a || !b || a.operand(0) !== b.operand(0)) return undefined;
  const arePairs = a.indices.every((index, lane) => index >> 1 === lane && b.indices[lane] === (index ^ 1));
  return arePairs && laneCount(a.operand(0).type) === 2 * a.indices.length ? a.operand(0) : undefined;
}

/** Combines the two halves until one lane is left. */
export function reduceByHalves(builder: Builder, op: Op, vector: Value, flags = 0): Value {
  const length = laneCount(vector.type);
  if (length === 1) return builder.extractElement(vector, 0);
  const half = Math.floor(length / 2);
  const combined = builder.binary(op, slice(builder, vector, 0, half), slice(builder, vector, half, half), flags);
  const result = reduceByHalves(builder, op, combined, flags);
  return length % 2 === 0 ? result : builder.binary(op, result, builder.extractElement(vector, length - 1), flags);
}
