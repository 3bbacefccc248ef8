// A file's numbers, as elements of the buffer's dtype. Floats round. Any other number that does not fit is refused.
import {
  dtypeBits,
  isFloatDtype,
  isUnsignedDtype,
  type NumberDtype,
  packElements,
  unpackElements,
  unsignedDtype,
} from "../buffers/dtypes.ts";
import { elementName, numberText } from "../index.ts";
import { countText } from "../messages.ts";
import { bufferOf, bytesOf, type FileBuffer, type NumberBuffer, type WantedBuffer } from "./contents.ts";
import { EntryError } from "./entries.ts";
import { checkFileSize } from "./limits.ts";
import { statedSizes } from "./shapes.ts";

export interface FileNumbers {
  readonly shape: readonly number[];
  /** Row-major. */
  readonly values: ArrayLike<number | bigint> & Iterable<number | bigint>;
  /** Absent for decimal text, whose floats are expected to round. */
  readonly dtype?: NumberDtype;
  /** Where a value stands in the file. */
  readonly placeOf: (index: number) => string;
}

/** A pointer's integers have no sign of their own, so they take the file's. */
function chooseDtype({ values, dtype: held }: FileNumbers, { type, buffer: { dtype } }: WantedBuffer): NumberDtype {
  const unsigned = unsignedDtype(dtype);
  if (!unsigned || statedSizes(type)) return dtype;
  if (held === unsigned) return unsigned;
  const signBit = 2 ** (dtypeBits(dtype) - 1);
  let needsSignBit = false;
  for (const value of values) {
    if (value < 0) return dtype;
    needsSignBit ||= value >= signBit;
  }
  return needsSignBit ? unsigned : dtype;
}

/** Unless the dtype is unsigned, both the signed and the unsigned spelling fit. */
function checkIntegers({ values, placeOf }: FileNumbers, dtype: NumberDtype): void {
  const end = 2 ** dtypeBits(dtype);
  const least = isUnsignedDtype(dtype) || dtype === "i1" ? 0 : -end / 2;
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    const isWhole = typeof value === "bigint" || Number.isInteger(value);
    if (isWhole && value >= least && value < end) continue;
    const flaw = isWhole ? `does not fit in ${dtype}` : `is no whole number, and the buffer holds ${dtype}`;
    throw new EntryError(`${placeOf(index)}: ${numberText("f64", value)} ${flaw}.`);
  }
}

/** The warning, if any value is not as the file has it. */
function describeChanges(file: FileNumbers, dtype: NumberDtype, bytes: Uint8Array): string[] {
  const { values, placeOf } = file;
  const stored = unpackElements(dtype, bytes);
  let [count, first] = [0, 0];
  for (let index = 0; index < values.length; index++) {
    const [given, kept] = [values[index]!, stored[index]!];
    // Loosely, as one may be a bigint and the other a number.
    if (given == kept || Number.isNaN(given)) continue;
    if (kept === Infinity || kept === -Infinity) {
      throw new EntryError(`${placeOf(index)}: ${given} is too large for ${dtype}. For infinity, write inf.`);
    }
    if (count++ === 0) first = index;
  }
  if (count === 0 || (isFloatDtype(dtype) && !file.dtype)) return [];
  const how = isFloatDtype(dtype) ? `rounded to ${dtype}` : `past the signed range of ${dtype}, with the bits kept`;
  const example = `${placeOf(first)}: ${values[first]} became ${stored[first]}`;
  return [
    `${countText(count)} of ${countText(values.length)} values ${count === 1 ? "is" : "are"} ${how}. ${example}.`,
  ];
}

/** `asked` is the dtype that a refusal names. */
function convertTo(file: FileNumbers, dtype: NumberDtype, asked: NumberDtype): FileBuffer {
  const { shape, values } = file;
  checkFileSize("binary", values.length * Math.ceil(dtypeBits(dtype) / 8), `As ${dtype}, the file`);
  const isSame = file.dtype === dtype;
  if (!isSame && !isFloatDtype(dtype)) checkIntegers(file, asked);
  const bytes = packElements(dtype, values.length, (index) => values[index]!);
  return { buffer: bufferOf(dtype, shape, bytes), warnings: isSame ? [] : describeChanges(file, dtype, bytes) };
}

export const convert = (file: FileNumbers, target: WantedBuffer): FileBuffer =>
  convertTo(file, chooseDtype(file, target), target.buffer.dtype);

/** The numbers that a file has left in a buffer, in another dtype. */
export function convertBuffer(buffer: NumberBuffer, dtype: NumberDtype): FileBuffer {
  const { shape } = buffer;
  const values = unpackElements(buffer.dtype, bytesOf(buffer));
  const placeOf = (index: number): string => elementName({ name: "Element ", shape, isColumnMajor: false }, index);
  return convertTo({ shape, values, dtype: buffer.dtype, placeOf }, dtype, dtype);
}
