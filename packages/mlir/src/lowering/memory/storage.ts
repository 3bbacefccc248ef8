// Allocates, copies and views the storage of memrefs and tensors.
import {
  type Builder,
  concatenate,
  type Constant,
  laneBits,
  laneCount,
  laneType,
  type Module,
  OWN_PREFIX,
  PTR,
  type Size,
  slice,
  symbolConstant,
  type Type,
  uniformInt,
  type Value,
  vectorType,
  VOID,
} from "@phiddle/ir";
import { range } from "../../lists.ts";
import { bufferType, type BufferType } from "../../tree/types.ts";
import { callExternal } from "../calls.ts";
import { forEachPoint } from "../control.ts";
import { storedType, type ValueParts } from "../types.ts";
import { BufferRef, index, multiplyIndices } from "./buffer.ts";

/** Where a buffer's elements lie, whatever a type says of it. */
export type BufferPlacement = Pick<BufferRef, "base" | "offset" | "sizes" | "strides">;

/** Each `?` takes the next of the values. */
export function withDynamic(sizes: readonly Size[], values: readonly Value[]): Value[] {
  let next = 0;
  return sizes.map((size) => (size === "?" ? values[next++]! : index(size)));
}

export function elementCount(b: Builder, sizes: readonly Value[]): Value {
  return sizes.reduce((count, size) => multiplyIndices(b, count, size), index(1));
}

export function byteSize(b: Builder, { element }: BufferType, count: Value): Value {
  return multiplyIndices(b, count, index(b.fn.module.layout.allocSize(storedType(element))));
}

export function checkNotNegative(b: Builder, sizes: readonly Value[]): void {
  for (const size of sizes) {
    if ((uniformInt(size) ?? -1n) < 0n) b.assume(b.compare("sge", size, index(0)), "the size {0} is negative", [size]);
  }
}

/** `what` is such as `the size of dimension 1`. */
export function checkEqual(b: Builder, what: string, actual: Value, expected: Value): void {
  if (actual === expected) return;
  b.assume(b.compare("eq", actual, expected), `${what} is {0}, but must be {1}`, [actual, expected]);
}

export function checkSizes(b: Builder, actual: readonly Value[], expected: readonly Value[]): void {
  actual.forEach((size, axis) => checkEqual(b, `the size of dimension ${axis}`, size, expected[axis]!));
}

export function allocate(b: Builder, type: BufferType, count: Value, alignment?: number): Value {
  const bytes = byteSize(b, type, count);
  if (alignment === undefined) return callExternal(b, "malloc", PTR, [bytes]);
  return callExternal(b, "aligned_alloc", PTR, [index(alignment), bytes]);
}

/** It is undefined behaviour if what the type makes static is not so. */
export function viewAs(b: Builder, type: BufferType, { base, offset, sizes, strides }: BufferPlacement): BufferRef {
  const view = new BufferRef(type, base, offset, sizes, strides);
  checkSizes(b, sizes, view.sizes);
  checkEqual(b, "the offset", offset, view.offset);
  strides.forEach((stride, axis) => {
    if (type.shape[axis] !== 1) checkEqual(b, `the stride of dimension ${axis}`, stride, view.strides[axis]!);
  });
  return view;
}

/** A view with the shape and elements of `like`, and any layout. */
export function stridedView(like: BufferType, { base, offset, sizes, strides }: BufferPlacement): BufferRef {
  const type = bufferType("memref", like.shape, like.element, { offset: "?", strides: like.shape.map(() => "?") });
  return new BufferRef(type, base, offset, sizes, strides);
}

/** All the elements of a row-major buffer, in one dimension. */
export function flattened(b: Builder, { type, base, sizes }: BufferRef): BufferRef {
  return BufferRef.contiguous(b, bufferType("memref", ["?"], type.element), base, [elementCount(b, sizes)]);
}

/** A vector in memory is aligned only as its lanes are. */
export const laneAlign = (b: Builder, type: Type): number => b.fn.module.layout.alignOf(laneType(type));

/** Whether an array of `type` has no gaps, and so is laid out as a vector is. Not so for `i1`, or `vector<3xf32>`. */
export function isDense(b: Builder, type: Type): boolean {
  return b.fn.module.layout.allocSize(type) * 8 === laneCount(type) * laneBits(type);
}

/** The last dimension of an element that is a vector, or else the element. */
export function rowType({ type: { element }, elementType }: BufferRef): Type {
  return element.kind === "vector" ? vectorType(element.shape.at(-1) ?? 1, laneType(elementType)) : elementType;
}

/** The addresses of an element's rows, if there are gaps between them. */
function paddedRows(b: Builder, buffer: BufferRef, address: Value): Value[] | undefined {
  const row = rowType(buffer);
  if (row === buffer.elementType || isDense(b, row)) return undefined;
  return range(laneCount(buffer.elementType) / laneCount(row)).map((position) => b.gep(row, address, [position]));
}

export function loadElement(b: Builder, buffer: BufferRef, subscripts: readonly Value[], flags = 0): Value {
  const [address, align] = [buffer.address(b, subscripts), laneAlign(b, buffer.elementType)];
  const rows = paddedRows(b, buffer, address)?.map((row) => b.load(rowType(buffer), row, align));
  return rows ? concatenate(b, rows) : b.emit("load", buffer.elementType, [address], { align, flags });
}

export function storeElement(
  b: Builder,
  buffer: BufferRef,
  subscripts: readonly Value[],
  value: Value,
  flags = 0,
): void {
  const [address, align] = [buffer.address(b, subscripts), laneAlign(b, buffer.elementType)];
  const [rows, length] = [paddedRows(b, buffer, address), laneCount(rowType(buffer))];
  if (rows) rows.forEach((row, position) => b.store(slice(b, value, position * length, length), row, align));
  else b.emit("store", VOID, [value, address], { align, flags });
}

/** The part of `Lowering` that a copy needs. */
export interface Outliner {
  readonly b: Builder;
  outline(name: string, args: ValueParts, returns: Type, build: (inner: Outliner, args: ValueParts) => void): Value;
}

export function copyElements(cx: Outliner, from: BufferRef, to: BufferRef): void {
  checkSizes(cx.b, to.sizes, from.sizes);
  if (!from.type.layout && !to.type.layout) {
    cx.b.emit("memmove", VOID, [to.base, from.base, byteSize(cx.b, from.type, elementCount(cx.b, from.sizes))]);
    return;
  }
  cx.outline("copy", [...from.parts, ...to.parts], VOID, ({ b }, parts) => {
    const source = BufferRef.fromParts(from.type, parts.slice(0, from.parts.length));
    const target = BufferRef.fromParts(to.type, parts.slice(from.parts.length));
    forEachPoint(b, source.sizes, (point) => storeElement(b, target, point, loadElement(b, source, point)));
  });
}

/** Gives the address of a new constant global. `purpose` goes into its name. */
export function addConstantGlobal(module: Module, purpose: string, initializer: Constant, align = 1): Constant {
  const name = `${OWN_PREFIX}${purpose}.${module.variables.size}`;
  const { type } = initializer;
  module.variables.set(name, { name, type, initializer, align, isConstant: true, isInternal: true });
  return symbolConstant(name);
}
