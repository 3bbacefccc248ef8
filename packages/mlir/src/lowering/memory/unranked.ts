// A buffer of unknown rank. Its descriptor holds the parts of a ranked one.
import { type Builder, I64, PTR, type Value, VOID } from "@phiddle/ir";
import type { MlirValue } from "../../tree/operation.ts";
import type { BufferType } from "../../tree/types.ts";
import { callExternal } from "../calls.ts";
import type { Lowering } from "../context.ts";
import type { ValueParts } from "../types.ts";
import { addIndices, type BufferRef, index, multiplyIndices } from "./buffer.ts";
import { checkEqual, viewAs } from "./storage.ts";

const FIELD_BYTES = 8;
const [BASE, OFFSET, SIZES] = [0, 1, 2];

const field = (b: Builder, descriptor: Value, position: Value | number): Value => b.gep(I64, descriptor, [position]);

/** The descriptor is on the heap, as it may be returned. */
export function eraseRank(b: Builder, buffer: BufferRef): ValueParts {
  const fields = buffer.parts;
  const descriptor = callExternal(b, "malloc", PTR, [index(FIELD_BYTES * fields.length)]);
  fields.forEach((value, position) => b.store(value, field(b, descriptor, position)));
  return [index(buffer.sizes.length), descriptor];
}

export function restoreRank(b: Builder, type: BufferType, [rank, descriptor]: ValueParts): BufferRef {
  const { length } = type.shape;
  checkEqual(b, "the rank", rank!, index(length));
  const load = (position: number): Value => b.load(I64, field(b, descriptor!, position));
  return viewAs(b, type, {
    base: b.load(PTR, field(b, descriptor!, BASE)),
    offset: load(OFFSET),
    sizes: type.shape.map((_, axis) => load(SIZES + axis)),
    strides: type.shape.map((_, axis) => load(SIZES + length + axis)),
  });
}

/** The `llvm` dialect's descriptor has one more field in front: the pointer that is freed. */
export const fromLlvmDescriptor = (b: Builder, [rank, descriptor]: ValueParts): ValueParts => [
  rank!,
  field(b, descriptor!, 1),
];

export function toLlvmDescriptor(b: Builder, [rank, descriptor]: ValueParts): ValueParts {
  const count = addIndices(b, multiplyIndices(b, rank!, index(2)), index(SIZES));
  const bytes = multiplyIndices(b, count, index(FIELD_BYTES));
  const longer = callExternal(b, "malloc", PTR, [addIndices(b, bytes, index(FIELD_BYTES))]);
  b.store(b.load(PTR, field(b, descriptor!, BASE)), longer);
  b.emit("memmove", VOID, [field(b, longer, 1), descriptor!, bytes]);
  return [rank!, longer];
}

export function baseOf(cx: Lowering, buffer: MlirValue): Value {
  if (buffer.type.kind !== "unranked") return cx.buffer(buffer).base;
  return cx.b.load(PTR, field(cx.b, cx.parts(buffer)[1]!, BASE));
}

export function dynamicRankOf(cx: Lowering, buffer: MlirValue): Value {
  return buffer.type.kind === "unranked" ? cx.parts(buffer)[0]! : index(cx.buffer(buffer).sizes.length);
}

export function dynamicSizeOf(cx: Lowering, buffer: MlirValue, axis: Value): Value {
  const { b } = cx;
  const sizes = buffer.type.kind === "unranked" ? undefined : cx.buffer(buffer).sizes;
  const known = axis.kind === "int" ? sizes?.[Number(axis.value)] : undefined;
  if (known) return known;
  const rank = dynamicRankOf(cx, buffer);
  b.assume(b.compare("ult", axis, rank), `'${buffer.name}' has no dimension {0}, as its rank is {1}`, [axis, rank]);
  if (!sizes) return b.load(I64, field(b, cx.parts(buffer)[1]!, addIndices(b, axis, index(SIZES))));
  return sizes.reduce((other, size, which) => b.select(b.compare("eq", axis, index(which)), size, other), index(0));
}
