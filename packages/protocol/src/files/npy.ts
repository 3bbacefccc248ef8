// NumPy's .npy files.
import { dump, parse, type DType, type NpyArray } from "npyjs";
import { elementCount, subscriptsOf } from "../index.ts";
import { packElements, unpackElements, type NumberDtype } from "../buffers/dtypes.ts";
import { columnMajorIndex, type Grid } from "./contents.ts";
import type { FileNumbers } from "./convert.ts";
import { EntryError } from "./entries.ts";

/** NumPy has no bf16, and `f4` holds each one exactly. */
const CODES: Record<NumberDtype, DType> = {
  i1: "b1",
  i8: "i1",
  i16: "i2",
  i32: "i4",
  i64: "i8",
  index: "i8",
  ui8: "u1",
  ui16: "u2",
  ui32: "u4",
  ui64: "u8",
  f16: "f2",
  bf16: "f4",
  f32: "f4",
  f64: "f8",
};

const DTYPE_OF_CODE = new Map<string, NumberDtype>(
  Object.entries(CODES).flatMap(([dtype, code]) =>
    dtype === "index" || dtype === "bf16" ? [] : [[code, dtype as NumberDtype]],
  ),
);

export function readNpy(bytes: Uint8Array): FileNumbers {
  const { data, shape, fortranOrder, dtype: code } = parseNpy(bytes);
  const dtype = DTYPE_OF_CODE.get(code);
  if (!dtype)
    throw new EntryError(`Expected real numbers, but the file holds ${code[0] === "c" ? "complex ones" : "text"}.`);
  const stored = data as unknown as ArrayLike<number | bigint>;
  const count = elementCount(shape);
  if (stored.length !== count || !shape.every((size) => Number.isInteger(size) && size >= 0)) {
    throw new EntryError(`The file is damaged: its header promises ${count} values, but it holds ${stored.length}.`);
  }
  const at = (index: number): number | bigint => stored[fortranOrder ? columnMajorIndex(shape, index) : index]!;
  const values = unpackElements(dtype, packElements(dtype, count, at));
  return { shape, values, dtype, placeOf: (index) => `At [${subscriptsOf({ shape }, index).join(", ")}]` };
}

function parseNpy(bytes: Uint8Array): NpyArray {
  try {
    return parse(new Uint8Array(bytes).buffer);
  } catch {
    throw new EntryError(
      'Expected a whole .npy file of little-endian numbers, as np.save(name, array.astype("<f8")) writes.',
    );
  }
}

/** Row-major. The format has no marks, so a poison or unwritten element is saved as its bits. */
export function writeNpy({ dtype, shape, isColumnMajor, elements }: Grid): Uint8Array<ArrayBuffer> {
  const stored = dtype === "bf16" ? "f32" : dtype;
  const at = (index: number): number | bigint => elements[isColumnMajor ? columnMajorIndex(shape, index) : index]!;
  return new Uint8Array(dump(packElements(stored, elementCount(shape), at), [...shape], { dtype: CODES[stored] }));
}
