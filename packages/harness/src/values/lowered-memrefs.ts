// A memref as MLIR lowers it: a struct of the pointer to free, the data, the offset, the sizes and the strides.
import { I64, type Type } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import type { MemoryRegion } from "@phiddle/runtime";
import type { Geometry } from "./memrefs.ts";
import { spanOf, type Window } from "./windows.ts";

export interface LoweredMemref extends Geometry {
  readonly address: number;
}

/** Nothing for any other type. */
export function loweredRank(type: Type): number | undefined {
  if (type.kind !== "struct") return undefined;
  const [allocated, data, offset, sizes, strides] = type.fields;
  if (allocated?.kind !== "ptr" || data?.kind !== "ptr" || offset !== I64 || sizes !== strides) return undefined;
  if (!sizes) return 0;
  return sizes.kind === "array" && sizes.element === I64 ? sizes.length : undefined;
}

/** Nothing unless the block holds all of its elements. */
export function windowInto(block: MemoryRegion, memref: LoweredMemref, elementSize: number): Window | undefined {
  const { address, offset, sizes, strides } = memref;
  const window = {
    shape: sizes,
    offset: address - block.address + offset * elementSize,
    strides: strides.map((stride) => stride * elementSize),
    elementSize,
  };
  const [start, end] = spanOf(window);
  const isWithin = start >= 0 && Math.max(end, elementCount(sizes) * elementSize) <= block.bytes.length;
  return isWithin && sizes.every((size) => size > 0) ? window : undefined;
}
