// The unknowns of size solving, and how their values are pinned in a candidate's inputs.
import type { DataLayout, Param } from "@phiddle/ir";
import { type BufferValue, isBuffer } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import { lanesOf, memrefOf } from "../../values/memrefs.ts";
import { parametersOf } from "../../values/ports.ts";
import { isMain, type SpreadArray, spreadArraysOf } from "../analysis/abi.ts";
import { isUsed } from "../analysis/type-hints.ts";
import { statedSizes } from "../generate/memrefs.ts";
import { givenArgument, type GivenInputs, openIntegers, type PinnedSizes } from "../given.ts";
import { type GivenSizes, LARGEST_SIZE, type SizeScale } from "./given-sizes.ts";
import { productOf, type SizeTerm, TermRank, USUAL } from "./terms.ts";

export interface UnknownSize {
  /** An integer, or a memref. Absent for the length of ranges and of the arrays in structs. */
  readonly param?: Param;
  /** The dimension, for a memref. */
  readonly axis?: number;
  /** The id of the open buffer that it is a dimension of. Such a size is kept as small as the run allows. */
  readonly buffer?: number;
  readonly usual: SizeTerm;
  /** The element count of the given buffer in the preceding parameter, if there is one. */
  readonly length?: SizeTerm;
  /** If present, the only terms that it may take. */
  readonly only?: readonly SizeTerm[];
  readonly least: number;
  readonly largest: number;
}

export interface SizeProblem {
  readonly entryPoint: EntryPoint;
  readonly given: GivenInputs;
  readonly sizes: GivenSizes;
  readonly unknowns: readonly UnknownSize[];
}

/** A term for each unknown. */
export type SizeAssignment = readonly SizeTerm[];

const MIN_BITS = 8;

export const LENGTH_OF_RANGES: UnknownSize = { buffer: -1, usual: USUAL, least: 1, largest: LARGEST_SIZE };

export const isExtent = ({ buffer }: UnknownSize): boolean => buffer !== undefined;

/** The parameters that follow from an array's shape. */
function derivedFrom({ numba, descriptor }: SpreadArray): Param[] {
  if (numba) return [numba.count, numba.itemSize, ...numba.strides];
  return descriptor ? [descriptor.offset, ...descriptor.strides] : [];
}

/**
 * The unknown for a given slice's length. Only a trial can tell how many elements make an item, as a subscript may step
 * over several.
 */
function sliceLength(
  plain: UnknownSize,
  { itemSize }: SpreadArray,
  { dtype, shape }: BufferValue,
  layout: DataLayout,
): UnknownSize | undefined {
  const parts = itemSize && itemSize / dtypeSize(dtype, layout);
  if (parts === 1 || (!parts && shape.length < 2)) return undefined;
  const count = productOf(shape);
  const usual = { rank: TermRank.usual, at: (scale: SizeScale) => Math.floor(count.at(scale) / (parts ?? 1)) };
  return { ...plain, usual, only: shape.map((_, axis) => productOf(shape.slice(0, axis + 1), TermRank.stated)) };
}

function integerUnknown(
  param: Param,
  arrays: readonly SpreadArray[],
  given: GivenInputs,
  layout: DataLayout,
): UnknownSize | undefined {
  if (param.type.kind !== "int" || param.type.bits < MIN_BITS) return undefined;
  if (arrays.some((array) => derivedFrom(array).includes(param))) return undefined;
  const largest = Math.min(LARGEST_SIZE, 2 ** param.type.bits - 1);
  const plain = { param, usual: USUAL, least: 0, largest };
  const array = arrays.find(({ extents }) => extents.includes(param));
  const data = givenArgument(given, array ? array.data.id : param.id - 1);
  if (!array)
    return isUsed(param)
      ? { ...plain, ...(isBuffer(data) && { length: productOf(data.shape, TermRank.usual) }) }
      : undefined;
  if (isBuffer(data)) return array.numba || array.descriptor ? undefined : sliceLength(plain, array, data, layout);
  const followsRun = array.descriptor && param === array.extents[0] && !isUsed(param);
  return followsRun ? undefined : { ...LENGTH_OF_RANGES, param, buffer: array.data.id };
}

export function unknownsOf({ fn }: EntryPoint, given: GivenInputs): UnknownSize[] {
  if (isMain(fn)) return [];
  const arrays = spreadArraysOf(fn);
  const dimensions = parametersOf(fn).flatMap((port, id) => {
    const memref = givenArgument(given, id) === undefined ? memrefOf(port) : undefined;
    return (memref ? statedSizes(memref) : []).flatMap((size, axis) =>
      size === "?" ? { ...LENGTH_OF_RANGES, param: fn.params[id], axis, buffer: id } : [],
    );
  });
  return [
    ...openIntegers(fn, given).flatMap((param) => integerUnknown(param, arrays, given, fn.module.layout) ?? []),
    ...dimensions,
  ];
}

export function pinsOf({ fn }: EntryPoint, values: ReadonlyMap<UnknownSize, number>): PinnedSizes {
  const ports = parametersOf(fn);
  const integers = new Map<number, number>();
  const shapes = new Map<number, number[]>();
  for (const [{ param, axis }, value] of values) {
    if (!param) continue;
    const memref = memrefOf(ports[param.id]!);
    if (!memref) integers.set(param.id, value);
    else
      shapes.set(
        param.id,
        (shapes.get(param.id) ?? [...statedSizes(memref), ...lanesOf(memref)].map(Number)).with(axis!, value),
      );
  }
  return { integers, shapes, length: values.get(LENGTH_OF_RANGES) };
}
