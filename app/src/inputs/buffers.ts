// Changes to a buffer's dtype, shape and contents that keep as much of the rest as still fits.
import { type BufferValue, type Dtype, elementCount, type Fill, type Scalar } from "@phiddle/engine/protocol";
import { EntryError, isFloatType, parseScalar } from "./parse.ts";

/** More values than this are not typed by hand. */
export const MAX_TYPED_VALUES = 4096;

export type ContentKind = Fill["kind"] | "values";

const zeroOf = (dtype: Dtype): Scalar => (dtype === "i1" ? false : 0);

/** For a buffer without `data`. */
export function fillOf({ dtype, fill }: BufferValue): Fill {
  return fill ?? { kind: "constant", value: zeroOf(dtype) };
}

export function contentKindOf(buffer: BufferValue): ContentKind {
  return buffer.data ? "values" : fillOf(buffer).kind;
}

/** Every element of a buffer that is typed or constant. */
export function valuesOf(buffer: BufferValue): readonly Scalar[] | undefined {
  if (buffer.data) return buffer.data as Scalar[];
  const fill = fillOf(buffer);
  return fill.kind === "constant" ? Array<Scalar>(elementCount(buffer.shape)).fill(fill.value) : undefined;
}

export function withContentKind(buffer: BufferValue, kind: ContentKind): BufferValue {
  const { dtype, shape } = buffer;
  if (kind !== "values") return { dtype, shape, fill: defaultFill(dtype, kind) };
  return { dtype, shape, data: resize(valuesOf(buffer) ?? [], buffer) };
}

/** Typed values are cut short, or padded with zeros. */
export function withShape(buffer: BufferValue, shape: readonly number[]): BufferValue {
  const reshaped = { ...buffer, shape };
  if (!buffer.data) return reshaped;
  if (elementCount(shape) > MAX_TYPED_VALUES) {
    throw new EntryError(`At most ${MAX_TYPED_VALUES} values can be typed. Choose a fill first.`);
  }
  return { ...reshaped, data: resize(buffer.data as Scalar[], reshaped) };
}

/** Contents that the new dtype cannot hold give way to the default of their kind. */
export function withDtype(buffer: BufferValue, dtype: Dtype): BufferValue {
  const { shape, data } = buffer;
  if (data) return { dtype, shape, data: data.map((value) => convert(value as Scalar, dtype) ?? zeroOf(dtype)) };
  const fill = fillOf(buffer);
  return { dtype, shape, fill: convertFill(fill, dtype) ?? defaultFill(dtype, fill.kind) };
}

function defaultFill(dtype: Dtype, kind: Fill["kind"]): Fill {
  switch (kind) {
    case "constant":
      return { kind, value: dtype === "i1" ? true : 1 };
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
