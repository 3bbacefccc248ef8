// The slices that lists such as `[%i, 0] [4, %n] [1, 1]` describe.
import type { Builder, Size, Value } from "@phiddle/ir";
import { dynamicCount, repeated } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { addIndices, index, multiplyIndices, type BufferRef } from "../../lowering/memory/buffer.ts";
import { type BufferPlacement, checkNotNegative } from "../../lowering/memory/storage.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import type { BufferType } from "../../tree/types.ts";
import { checkIndices } from "./checks.ts";
import { mixedValues, parseMixedList } from "./mixed-lists.ts";

const LISTS = ["offsets", "sizes", "strides"] as const;

type Slice<T> = Readonly<Record<(typeof LISTS)[number], readonly T[]>>;

/** The three lists, whose operands are to follow `leading` others. `before` reads what stands in front of each. */
export function parseSlice(p: Parser, op: Operation, leading: number, before?: (list: string) => void): void {
  const counts = LISTS.map((list) => {
    before?.(list);
    return parseMixedList(p, op, `static_${list}`);
  });
  p.setOperandGroups(op, [...repeated(1, leading), ...counts]);
}

function sliceOf<T>(list: (name: string, position: number) => T[]): Slice<T> {
  return { offsets: list("offsets", 0), sizes: list("sizes", 1), strides: list("strides", 2) };
}

export const staticSlice = (op: Operation): Slice<Size> => sliceOf((list) => op.sizes(`static_${list}`));

export function sliceValues(op: Operation, cx: Lowering): Slice<Value> {
  const groups = op.operandGroups().slice(-LISTS.length);
  return sliceOf((list, position) => mixedValues(op, cx, `static_${list}`, groups[position]!));
}

export function checkSliceLists(op: Operation, rank: number, offsetCount = rank): void {
  const groups = op.operandGroups().slice(-LISTS.length);
  LISTS.forEach((list, position) => {
    const sizes = op.sizes(`static_${list}`);
    const values = groups[position] ?? [];
    const what = list.slice(0, -1);
    const length = list === "offsets" ? offsetCount : rank;
    const dynamic = dynamicCount(sizes);
    if (sizes.length !== length) op.fail(`expected ${length} ${what} values, got ${sizes.length}`);
    if (values.length !== dynamic) op.fail(`expected ${dynamic} dynamic ${what} values`);
    checkIndices(op, values);
  });
}

export function checkStaticBounds(op: Operation, { shape }: BufferType): void {
  const { offsets, sizes, strides } = staticSlice(op);
  shape.forEach((limit, axis) => {
    const [offset, size, stride] = [offsets[axis]!, sizes[axis]!, strides[axis]!];
    if (limit === "?" || offset === "?" || size === 0) return;
    if (offset >= limit) op.fail(`offset ${axis} is out-of-bounds: ${offset} >= ${limit}`);
    if (size === "?" || stride === "?") return;
    const last = offset + (size - 1) * stride;
    if (last >= limit) op.fail(`slice along dimension ${axis} runs out-of-bounds: ${last} >= ${limit}`);
  });
}

/** The dimensions of a slice that remain when those of size 1 are dropped to leave `rank`, if some choice `fits`. */
export function keptAxes(
  sizes: readonly Size[],
  rank: number,
  fits: (axis: number, resultAxis: number) => boolean,
): number[] | undefined {
  const kept: number[] = [];
  for (const [axis, size] of sizes.entries()) {
    if (kept.length < rank && fits(axis, kept.length)) kept.push(axis);
    else if (size !== 1) return undefined;
  }
  return kept.length === rank ? kept : undefined;
}

export function checkSliceBounds(b: Builder, name: string, source: BufferRef, slice: Slice<Value>): void {
  checkNotNegative(b, slice.sizes);
  source.sizes.forEach((limit, axis) => {
    const [first, size] = [slice.offsets[axis]!, slice.sizes[axis]!];
    const last = addIndices(b, first, multiplyIndices(b, addIndices(b, size, index(-1)), slice.strides[axis]!));
    const isInside = b.binary("and", b.compare("ult", first, limit), b.compare("ult", last, limit));
    const text = `out of bounds: a slice from {0} to {1} in dimension ${axis} of '${name}', whose size there is {2}`;
    b.assume(b.binary("or", b.compare("eq", size, index(0)), isInside), text, [first, last, limit]);
  });
}

export function placeSlice(
  b: Builder,
  source: BufferRef,
  slice: Slice<Value>,
  kept: readonly number[],
): BufferPlacement {
  const scaled = (values: readonly Value[], axis: number): Value =>
    multiplyIndices(b, values[axis]!, source.strides[axis]!);
  return {
    base: source.base,
    offset: source.sizes.reduce((sum, _, axis) => addIndices(b, sum, scaled(slice.offsets, axis)), source.offset),
    sizes: kept.map((axis) => slice.sizes[axis]!),
    strides: kept.map((axis) => scaled(slice.strides, axis)),
  };
}
