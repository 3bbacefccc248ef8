// A file as the contents of a buffer. One that does not fit throws an `EntryError` that says what was expected.
import { packElements } from "../buffers/dtypes.ts";
import { elementCount } from "../index.ts";
import { bufferOf, bufferTypeText, type FileBuffer, type NumberBuffer, type WantedBuffer } from "./contents.ts";
import { convert } from "./convert.ts";
import { readCsv } from "./csv.ts";
import { EntryError } from "./entries.ts";
import { bufferFileKind } from "./limits.ts";
import { readNpy } from "./npy.ts";
import { decodeText } from "./text.ts";

/** Their bytes are not their numbers. */
const CONTAINER_FILE = /\.(?:npz|xlsx?|ods|zip|gz|json|pth?|safetensors|mat|h5|png|jpe?g)$/i;

/** The result has the file's own shape. The name's extension gives the format. */
export function readBuffer(name: string, bytes: Uint8Array, target: WantedBuffer): FileBuffer {
  if (CONTAINER_FILE.test(name)) {
    throw new EntryError("Expected .npy, .csv or raw bytes. Save the array as one of them.");
  }
  if (bufferFileKind(name) === "table") return readCsv(decodeText(bytes), target);
  return /\.npy$/i.test(name)
    ? convert(readNpy(bytes), target)
    : { buffer: readRaw(bytes, target.buffer), warnings: [] };
}

function readRaw(bytes: Uint8Array, expected: NumberBuffer): NumberBuffer {
  const { dtype, shape } = expected;
  const size = packElements(dtype, 1, () => 0).length;
  if (bytes.length === 0 || bytes.length % size !== 0) {
    const needed = elementCount(shape) * size;
    throw new EntryError(`Expected ${needed} bytes for ${bufferTypeText(expected)}, but the file has ${bytes.length}.`);
  }
  if (dtype === "i1" && bytes.some((byte) => byte > 1)) throw new EntryError("Expected bytes of 0 or 1, for i1.");
  return bufferOf(dtype, [bytes.length / size], bytes);
}

/** Rows may be grouped or run together, but a transposed matrix does not fit. */
export function fitShape(buffer: NumberBuffer, shape: readonly number[]): NumberBuffer {
  const [found, needed] = [elementCount(buffer.shape), elementCount(shape)];
  const [given, wanted] = [rowLengths(buffer.shape), rowLengths(shape)];
  const isRegrouping =
    given.every((length) => wanted.includes(length)) || wanted.every((length) => given.includes(length));
  const fitted = { ...buffer, shape };
  if (found === needed && isRegrouping) return fitted;
  throw new EntryError(
    `Expected ${bufferTypeText(fitted)} (${needed} values), but the file holds ${bufferTypeText(buffer)} (${found} values).`,
  );
}

/** How many elements lie under each dimension. */
function rowLengths(shape: readonly number[]): number[] {
  return [...shape.map((_, axis) => elementCount(shape.slice(axis))), 1];
}
