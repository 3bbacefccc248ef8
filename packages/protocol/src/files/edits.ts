// A buffer of which the user set only a part, laid over what inference now chooses for it. Setting a fill, or one entry of
// a table, must not freeze sizes: they go on following the source.
import {
  type BufferValue,
  type EditedBuffer,
  elementCount,
  type Fill,
  isBuffer,
  type JsonValue,
  type Part,
  partsOf,
  type Scalar,
} from "../index.ts";
import { dtypeBits, type NumberDtype } from "../buffers/dtypes.ts";
import { EntryError, parseScalar } from "./entries.ts";

/** Those of a table of pointers. */
export function entryValues({ shape, data }: BufferValue): readonly JsonValue[] {
  return data ?? Array<JsonValue>(elementCount(shape)).fill("null");
}

/** Throws an `EntryError` if the dtype cannot hold it. */
export function convertScalar(value: Scalar, dtype: NumberDtype): Scalar {
  return parseScalar(dtype, String(typeof value === "boolean" ? Number(value) : value));
}

/** Undefined if the dtype cannot hold its numbers. */
export function convertFill(fill: Fill, dtype: NumberDtype): Fill | undefined {
  try {
    if (fill.kind === "constant") return { ...fill, value: convertScalar(fill.value, dtype) };
    const numbers =
      fill.kind === "ramp" ? [fill.start, fill.step] : fill.kind === "random" ? [fill.low, fill.high] : [];
    for (const number of numbers) convertScalar(number, dtype);
    return fill;
  } catch (error) {
    if (error instanceof EntryError) return undefined;
    throw error;
  }
}

/** Narrower elements still cover the bytes that were inferred. */
function coveringShape({ dtype: inferred, shape }: BufferValue, dtype: NumberDtype): readonly number[] {
  const [from, to] = [inferred as NumberDtype, dtype].map((each) => Math.ceil(dtypeBits(each) / 8));
  return from! <= to! ? shape : [...shape.slice(0, -1), Math.ceil(((shape.at(-1) ?? 1) * from!) / to!)];
}

function layFillOver(inferred: BufferValue, edit: BufferValue, only: readonly Part[]): EditedBuffer {
  const converted = edit.fill && !only.includes("dtype") && convertFill(edit.fill, inferred.dtype as NumberDtype);
  const [dtype, fill] = converted ? [inferred.dtype, converted] : [edit.dtype, edit.fill];
  const { offset } = inferred;
  return { dtype, shape: coveringShape(inferred, dtype as NumberDtype), ...(offset && { offset }), fill, only };
}

function layEntriesOver(inferred: BufferValue, edit: BufferValue, only: readonly Part[]): EditedBuffer {
  const [open, set] = [entryValues(inferred), entryValues(edit)];
  const needed = set.findLastIndex((_, index) => only.includes(index)) + 1;
  const length = only.includes("shape") ? set.length : Math.max(open.length, needed);
  const data = Array.from({ length }, (_, index) =>
    index < needed && only.includes(index) ? layOver(open[index], set[index]!) : (open[index] ?? set[index]!),
  );
  return { ...inferred, shape: [length], data, only };
}

/** An edit stays as it is if it is whole, or if inference has no buffer of its kind there. */
export function layOver(inferred: JsonValue | undefined, edit: JsonValue): JsonValue {
  const only = partsOf(edit);
  if (!only || !isBuffer(edit) || !isBuffer(inferred)) return edit;
  if ((edit.dtype === "ptr") !== (inferred.dtype === "ptr")) return edit;
  return (edit.dtype === "ptr" ? layEntriesOver : layFillOver)(inferred, edit, only);
}
