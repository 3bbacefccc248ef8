// Changes to a buffer's dtype, shape and contents. Each keeps the rest, and notes which part the user has now set.
import {
  asWhole,
  type BufferValue,
  type Dtype,
  type EditedBuffer,
  elementCount,
  type Fill,
  isBuffer,
  type JsonValue,
  type Part,
  partsOf,
  type Scalar,
} from "@phiddle/protocol";
import {
  convertBuffer,
  convertFill,
  convertScalar,
  EntryError,
  entryValues,
  isFloatType,
  type NumberBuffer,
  type NumberDtype,
  scalarsOf,
} from "@phiddle/protocol/files";
import { range } from "d3";

/** More values than this are not typed by hand. */
export const MAX_TYPED_VALUES = 4096;

export type ContentKind = Fill["kind"] | "zeros" | "ones" | "values";

/** What a null pointer, or a new entry of a table, starts as. */
export const NEW_BUFFER: BufferValue = { dtype: "f32", shape: [16] };

const zeroOf = (dtype: Dtype): Scalar => (dtype === "i1" ? false : 0);

/** Undefined if the contents are spelled out, as values or as bytes. */
export function fillOf({ dtype, data, base64, fill }: BufferValue): Fill | undefined {
  if (data || base64 !== undefined) return undefined;
  return fill ?? { kind: "constant", value: zeroOf(dtype) };
}

export function contentKindOf(buffer: BufferValue): ContentKind | "file" {
  const fill = fillOf(buffer);
  if (!fill) return buffer.data ? "values" : "file";
  if (fill.kind !== "constant") return fill.kind;
  if (Number(fill.value) === 1) return "ones";
  return fill.value === 0 || fill.value === false ? "zeros" : "constant";
}

/** An inferred value, of which the user has yet to set any part. */
export const asInferred = (value: JsonValue): JsonValue => (isBuffer(value) ? withParts(value, []) : value);

function withParts(buffer: BufferValue, only: readonly Part[] | undefined): EditedBuffer {
  return only ? { ...buffer, only } : asWhole(buffer);
}

/** The parts that the user has set, once they have also set `parts`. `undefined` means the whole buffer. */
function partsAfter(buffer: BufferValue, ...parts: Part[]): Part[] | undefined {
  const only = partsOf(buffer);
  return only && [...new Set([...only, ...parts])];
}

export function withEntry(table: BufferValue, index: number, entry: JsonValue): BufferValue {
  return withParts({ ...table, data: entryValues(table).with(index, entry) }, partsAfter(table, index));
}

/** Leaves an entry to inference again. */
export function withoutEditOf(table: BufferValue, index: number): BufferValue {
  return withParts(
    table,
    partsOf(table)!.filter((part) => part !== index),
  );
}

/** Adds or removes entries. Those that move are no longer where they were inferred, and so count as set. */
export function spliceEntries(table: BufferValue, start: number, removed: number, ...added: JsonValue[]): BufferValue {
  const data = entryValues(table).toSpliced(start, removed, ...added);
  return withParts({ ...table, shape: [data.length], data }, partsAfter(table, "shape", ...range(start, data.length)));
}

/** Every element of a buffer that is typed or constant. */
export function valuesOf(buffer: BufferValue): readonly Scalar[] | undefined {
  const fill = fillOf(buffer);
  if (fill?.kind === "constant") return Array<Scalar>(elementCount(buffer.shape)).fill(fill.value);
  return buffer.data as Scalar[] | undefined;
}

/** A fill suits any size, so it leaves the size open. Values fix it. */
export function withContents(buffer: BufferValue, contents: { fill: Fill } | { data: readonly Scalar[] }): BufferValue {
  const { dtype, shape, offset } = buffer;
  return withParts(
    { dtype, shape, offset, ...contents },
    "fill" in contents ? partsAfter(buffer, "contents") : undefined,
  );
}

export function withContentKind(buffer: BufferValue, kind: ContentKind): BufferValue {
  if (kind === "values") return withContents(buffer, { data: scalarsOf(buffer as NumberBuffer) });
  return withContents(buffer, { fill: defaultFill(buffer.dtype, kind) });
}

/** Typed values are cut short, or padded with zeros. */
export function withShape(buffer: BufferValue, shape: readonly number[]): BufferValue {
  const reshaped = withParts({ ...buffer, shape }, undefined);
  const count = elementCount(shape);
  if (fillOf(buffer) || count === elementCount(buffer.shape)) return reshaped;
  if (!buffer.data || count > MAX_TYPED_VALUES) throw new EntryError(`Choose a fill first, to make ${count} values.`);
  return { ...reshaped, data: resize(buffer.data as Scalar[], reshaped) };
}

interface Retyped {
  readonly buffer: BufferValue;
  /** Sentences on the numbers that were rounded. */
  readonly warnings?: readonly string[];
}

/**
 * Converts the values. If `dtype` cannot hold them, it throws an `EntryError` for values that the user gave, and
 * replaces inferred or random ones with a default fill. `ptr` wraps the buffer in a pointer table.
 */
export function withDtype(buffer: BufferValue, dtype: Dtype): Retyped {
  if (dtype === "ptr") return { buffer: { dtype, shape: [1], data: [asWhole(buffer)] } };
  const retyped = withParts({ ...buffer, dtype }, partsAfter(buffer, "dtype"));
  const { data, base64, offset } = buffer;
  const isInferred = partsOf(buffer)?.length === 0;
  if (data && !isInferred) {
    return { buffer: withContents(retyped, { data: data.map((value) => convertScalar(value as Scalar, dtype)) }) };
  }
  if (base64 !== undefined && !isInferred) {
    const converted = convertBuffer(buffer as NumberBuffer, dtype);
    return { ...converted, buffer: { ...converted.buffer, offset } };
  }
  const fill = fillOf(buffer) ?? (data ? { kind: "constant", value: data[0] as Scalar } : defaultFill(dtype, "random"));
  return { buffer: withContents(retyped, { fill: retypeFill(fill, dtype, isInferred) }) };
}

function retypeFill(fill: Fill, dtype: NumberDtype, isInferred: boolean): Fill {
  const converted = convertFill(fill, dtype);
  if (converted || isInferred || fill.kind === "random") return converted ?? defaultFill(dtype, fill.kind);
  throw new EntryError(`The ${fill.kind} has a number that ${dtype} cannot hold.`);
}

function defaultFill(dtype: Dtype, kind: Exclude<ContentKind, "values">): Fill {
  switch (kind) {
    case "zeros":
      return { kind: "constant", value: zeroOf(dtype) };
    case "ones":
      return { kind: "constant", value: dtype === "i1" ? true : 1 };
    case "constant":
      return { kind, value: dtype === "i1" ? true : 2 };
    case "ramp":
      return { kind, start: 0, step: 1 };
    case "identity":
      return { kind };
    case "random":
      if (isFloatType(dtype)) return { kind, low: -1, high: 1, seed: 1 };
      return { kind, low: 0, high: dtype === "i1" ? 1 : 100, seed: 1 };
  }
}

function resize(values: readonly Scalar[], { dtype, shape }: BufferValue): Scalar[] {
  return Array.from({ length: elementCount(shape) }, (_, index) => values[index] ?? zeroOf(dtype));
}
