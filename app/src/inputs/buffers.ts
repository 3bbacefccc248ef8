// Changes to a buffer's dtype, shape and contents that keep as much of the rest as still fits.
import { EntryError, isFloatType, type NumberBuffer, parseScalar, scalarsOf } from "@phiddle/engine/files";
import {
  type BufferValue,
  type Dtype,
  elementCount,
  type Fill,
  type JsonValue,
  type Scalar,
} from "@phiddle/engine/protocol";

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

/** Those of a table of pointers. */
export function entryValues({ shape, data }: BufferValue): readonly JsonValue[] {
  return data ?? Array<JsonValue>(elementCount(shape)).fill("null");
}

export function withEntries(table: BufferValue, data: readonly JsonValue[]): BufferValue {
  return { ...table, shape: data.length === elementCount(table.shape) ? table.shape : [data.length], data };
}

/** Every element of a buffer that is typed or constant. */
export function valuesOf(buffer: BufferValue): readonly Scalar[] | undefined {
  const fill = fillOf(buffer);
  if (fill?.kind === "constant") return Array<Scalar>(elementCount(buffer.shape)).fill(fill.value);
  return buffer.data as Scalar[] | undefined;
}

export function withContents(buffer: BufferValue, contents: { fill: Fill } | { data: readonly Scalar[] }): BufferValue {
  const { dtype, shape, offset } = buffer;
  return { dtype, shape, offset, ...contents };
}

export function withContentKind(buffer: BufferValue, kind: ContentKind): BufferValue {
  if (kind === "values") return withContents(buffer, { data: scalarsOf(buffer as NumberBuffer) });
  return withContents(buffer, { fill: defaultFill(buffer.dtype, kind) });
}

/** Typed values are cut short, or padded with zeros. */
export function withShape(buffer: BufferValue, shape: readonly number[]): BufferValue {
  const reshaped = { ...buffer, shape };
  const count = elementCount(shape);
  if (fillOf(buffer) || count === elementCount(buffer.shape)) return reshaped;
  if (!buffer.data || count > MAX_TYPED_VALUES) throw new EntryError(`Choose a fill first, to make ${count} values.`);
  return { ...reshaped, data: resize(buffer.data as Scalar[], reshaped) };
}

/** Contents that the new dtype cannot hold give way to the default of their kind. `ptr` puts the buffer in a table. */
export function withDtype(buffer: BufferValue, dtype: Dtype): BufferValue {
  if (dtype === "ptr") return { dtype, shape: [1], data: [buffer] };
  const retyped = { ...buffer, dtype };
  const data = buffer.data?.map((value) => convert(value as Scalar, dtype) ?? zeroOf(dtype));
  if (data) return withContents(retyped, { data });
  const fill = fillOf(buffer) ?? defaultFill(dtype, "random");
  return withContents(retyped, { fill: convertFill(fill, dtype) ?? defaultFill(dtype, fill.kind) });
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

function convertFill(fill: Fill, dtype: Dtype): Fill | undefined {
  const ifAllFit = (...values: number[]): Fill | undefined =>
    values.every((value) => convert(value, dtype) !== undefined) ? fill : undefined;
  switch (fill.kind) {
    case "constant": {
      const value = convert(fill.value, dtype);
      return value === undefined ? undefined : { ...fill, value };
    }
    case "ramp":
      return ifAllFit(fill.start, fill.step);
    case "identity":
      return fill;
    case "random":
      return ifAllFit(fill.low, fill.high);
  }
}

function convert(value: Scalar, dtype: Dtype): Scalar | undefined {
  try {
    return parseScalar(dtype, String(typeof value === "boolean" ? Number(value) : value));
  } catch {
    return undefined;
  }
}

function resize(values: readonly Scalar[], { dtype, shape }: BufferValue): Scalar[] {
  return Array.from({ length: elementCount(shape) }, (_, index) => values[index] ?? zeroOf(dtype));
}
