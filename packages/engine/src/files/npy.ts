// NumPy's .npy files.
import { dump, parse, type DType, type NpyArray } from "npyjs";
import { elementCount } from "../protocol/index.ts";
import { packElements, type NumberDtype } from "../values/dtypes.ts";
import { bufferOf, bufferTypeText, columnMajorIndex, type Grid, type NumberBuffer } from "./contents.ts";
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

const KINDS: Record<string, string> = { i: "int", u: "uint", f: "float", c: "complex" };

function numpyName(code: string): string {
  const kind = KINDS[code[0]!];
  if (kind) return `${kind}${Number(code.slice(1)) * 8}`;
  return code === "b1" ? "bool" : "text";
}

/** Unsigned integers keep their bits. */
export function readNpy(bytes: Uint8Array, expected: NumberBuffer): NumberBuffer {
  const { dtype } = expected;
  const wanted = numpyName(CODES[dtype]);
  const { data, shape, fortranOrder, dtype: code } = parseNpy(bytes, wanted);
  if (code !== CODES[dtype] && code.replace("u", "i") !== CODES[dtype]) {
    throw new EntryError(
      `Expected ${bufferTypeText(expected)}, but the file holds ${numpyName(code)}. Save it with .astype("${wanted}").`,
    );
  }
  const elements = data as unknown as ArrayLike<number | bigint>;
  const count = elementCount(shape);
  if (elements.length !== count || !shape.every((size) => Number.isInteger(size) && size >= 0)) {
    throw new EntryError(`The file is damaged: its header promises ${count} values, but it holds ${elements.length}.`);
  }
  const at = (index: number): number | bigint => elements[fortranOrder ? columnMajorIndex(shape, index) : index]!;
  return bufferOf(dtype, shape, packElements(dtype, count, at));
}

function parseNpy(bytes: Uint8Array, wanted: string): NpyArray {
  try {
    return parse(new Uint8Array(bytes).buffer);
  } catch {
    throw new EntryError(
      `Expected a whole .npy file of little-endian numbers, as np.save(name, array.astype("${wanted}")) writes.`,
    );
  }
}

/** Row-major. The format has no marks, so a poison or unwritten element is saved as its bits. */
export function writeNpy({ dtype, shape, isColumnMajor, elements }: Grid): Uint8Array<ArrayBuffer> {
  const stored = dtype === "bf16" ? "f32" : dtype;
  const at = (index: number): number | bigint => elements[isColumnMajor ? columnMajorIndex(shape, index) : index]!;
  return new Uint8Array(dump(packElements(stored, elementCount(shape), at), [...shape], { dtype: CODES[stored] }));
}
