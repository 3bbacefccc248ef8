// The sizes that a request gives: the shapes of its buffers, and its integers.
import { type BufferValue, elementCount, type Fill, isBuffer, type JsonValue, membersOf } from "@phiddle/protocol";
import { dtypeSize, type NumberDtype } from "@phiddle/protocol/buffers";
import { parseBuffer } from "@phiddle/protocol/schema";
import type { EntryPoint } from "../../entry-point.ts";
import { memrefOf } from "../../values/memrefs.ts";
import { externalsOf, parametersOf } from "../../values/ports.ts";
import { statedSizes } from "../generate/memrefs.ts";
import { buffersIn, givenArgument, givenGlobal, type GivenInputs } from "../given.ts";

/** A table with no more slots may be a struct. */
const MAX_STRUCT_SLOTS = 8;
export const LARGEST_SIZE = 2 ** 31 - 1;

/** Maps each given size to the one that stands for it in a smaller problem. */
export type SizeScale = (size: number) => number;

export type FillChooser = (dtype: NumberDtype) => Fill;

/** Harmless as subscripts and divisors, and they end few searches early. */
const ones: FillChooser = () => ({ kind: "constant", value: 1 });

export interface GivenSizes {
  /** The given buffers of numbers, including those inside pointer tables. */
  readonly buffers: readonly BufferValue[];
  /** The lengths of tables, and the integers that may be sizes. */
  readonly counts: readonly number[];
  /** The sizes that a type or an attribute demands. */
  readonly fixed: ReadonlySet<number>;
}

export const ascending = (numbers: Iterable<number>): number[] => [...new Set(numbers)].toSorted((a, b) => a - b);

/** The dimensions and counts, each once. */
export const statedIn = ({ buffers, counts }: GivenSizes): number[] =>
  ascending([...buffers.flatMap(({ shape }) => shape), ...counts]).filter((size) => size > 0);

const isSize = (value: unknown): value is number =>
  typeof value === "number" && Number.isInteger(value) && value > 0 && value <= LARGEST_SIZE;

export function givenSizesOf(entryPoint: EntryPoint, given: GivenInputs): GivenSizes {
  const { fn } = entryPoint;
  const buffers: BufferValue[] = [];
  const counts: number[] = [];
  const fixed = new Set<number>();

  function add(value: JsonValue | undefined, name: string, declaredSize: number): void {
    for (const buffer of buffersIn(value)) {
      const { dtype, shape } = parseBuffer(buffer, name);
      if (dtype === "ptr")
        for (const count of [elementCount(shape), ...membersOf(buffer).filter(isSize)]) counts.push(count);
      else buffers.push(buffer);
      if (buffer === value && declaredSize > dtypeSize(dtype, fn.module.layout))
        shape.forEach((size) => fixed.add(size));
    }
  }

  parametersOf(fn).forEach((port, id) => {
    const [value, memref] = [givenArgument(given, id), memrefOf(port)];
    for (const size of memref ? statedSizes(memref) : []) if (size !== "?") fixed.add(size);
    if (port.type.kind === "int" && isSize(value)) counts.push(value);
    add(value, port.name, memref ? 0 : (fn.params[id]!.attrs.dereferenceable ?? 0));
  });
  for (const { name, symbol } of externalsOf(entryPoint)) add(givenGlobal(given, symbol), name, Infinity);
  return { buffers, counts, fixed };
}

function scaled(value: JsonValue, scale: SizeScale, fill: FillChooser): JsonValue {
  if (Array.isArray(value)) return value.map((member: JsonValue) => scaled(member, scale, fill));
  if (!isBuffer(value)) return value;
  const { dtype, shape } = value;
  if (dtype !== "ptr") {
    const isKept = shape.every((size) => scale(size) === size);
    return isKept ? value : { dtype, shape: shape.map(scale), fill: fill(dtype) };
  }
  const slots = membersOf(value);
  const isRows = slots.length > MAX_STRUCT_SLOTS || slots.every(isBuffer);
  const kept = isRows ? slots.slice(0, scale(slots.length)) : slots;
  const data = kept.map((slot) => (isSize(slot) ? scale(slot) : scaled(slot, scale, fill)));
  return kept.length < slots.length ? { dtype, shape: [data.length], data } : { ...value, ...(value.data && { data }) };
}

/**
 * The same arguments, with each size scaled, and `fill` in the buffers that change. Globals have the sizes of their
 * types.
 */
export function scaleGiven({ fn }: EntryPoint, given: GivenInputs, scale: SizeScale, fill = ones): GivenInputs {
  const args = given.args?.map((value, id) => {
    if (fn.params[id]!.type.kind === "int") return isSize(value) ? scale(value) : value;
    return value === null ? null : scaled(value, scale, fill);
  });
  return { ...given, args };
}
