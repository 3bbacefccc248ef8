// A memref as MLIR lowers it to LLVM IR: a descriptor of the pointer to free, the data, the offset, the sizes and the
// strides. An argument is passed as one parameter for each of those, and a result as a struct. Phiddle's own lowering
// has no pointer to free.
//
//   memref<?x?xf32>   =>   ptr, ptr, i64, i64, i64, i64, i64   or   { ptr, ptr, i64, [2 x i64], [2 x i64] }
import { arrayType, I64, PTR, structType, type Type } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import type { MemoryRegion } from "@phiddle/runtime";
import type { MemrefGeometry } from "./memrefs.ts";
import { spanOf, type StridedWindow } from "./windows.ts";

export interface LoweredMemref extends MemrefGeometry {
  readonly address: number;
}

export interface LoweredFields<Field> {
  readonly allocated: Field;
  readonly data: Field;
  readonly offset: Field;
  readonly sizes: readonly Field[];
  readonly strides: readonly Field[];
}

/** In the order of the parameters. */
export function spreadFields<Field>({ allocated, data, offset, sizes, strides }: LoweredFields<Field>): Field[] {
  return [allocated, data, offset, ...sizes, ...strides];
}

/** The inverse of `spreadFields`. Any further fields are passed over. */
export function gatherFields<Field>(
  [allocated, data, offset, ...rest]: readonly Field[],
  rank: number,
): LoweredFields<Field> {
  return {
    allocated: allocated!,
    data: data!,
    offset: offset!,
    sizes: rest.slice(0, rank),
    strides: rest.slice(rank, 2 * rank),
  };
}

export function loweredParameters(rank: number): Type[] {
  const integers = Array<Type>(rank).fill(I64);
  return spreadFields({ allocated: PTR, data: PTR, offset: I64, sizes: integers, strides: integers });
}

export function loweredStruct(rank: number): Type {
  return structType([...loweredParameters(0), ...Array<Type>(rank > 0 ? 2 : 0).fill(arrayType(rank, I64))]);
}

/** The rank of the memref that a struct describes, or `undefined` for any other type. */
export function loweredRank(type: Type): number | undefined {
  if (type.kind !== "struct") return undefined;
  const {
    allocated,
    data,
    offset,
    sizes: [sizes],
    strides: [strides],
  } = gatherFields<Type | undefined>(type.fields, 1);
  if (allocated?.kind !== "ptr" || data?.kind !== "ptr" || offset !== I64 || sizes !== strides) return undefined;
  if (!sizes) return 0;
  return sizes.kind === "array" && sizes.element === I64 ? sizes.length : undefined;
}

/** The memref's window into a heap block, or `undefined` unless the block holds all of its elements. */
export function windowInto(block: MemoryRegion, memref: LoweredMemref, elementSize: number): StridedWindow | undefined {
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
