// A buffer of numbers, to and from its bytes.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { fillBytes } from "../buffers/bytes.ts";
import { type NumberDtype, packElements, unpackElements } from "../buffers/dtypes.ts";
import { type BufferValue, elementCount, numberText, type Scalar, type Tensor } from "../index.ts";
import { parseScalar } from "./entries.ts";

export type NumberBuffer = BufferValue & { readonly dtype: NumberDtype };

/** The input that a file is to fill: its type as the source spells it, and what it holds now. */
export interface WantedBuffer {
  readonly type: string;
  readonly buffer: NumberBuffer;
}

export interface FileBuffer {
  readonly buffer: NumberBuffer;
  /** Sentences on what was changed or left out. */
  readonly warnings: readonly string[];
}

/** What a writer needs of a tensor. */
export type Grid = Pick<Tensor, "dtype" | "shape" | "isColumnMajor" | "marks" | "elements">;

export const bufferTypeText = ({ dtype, shape }: BufferValue): string => `${dtype}[${shape.join(" x ")}]`;

export function bufferOf(dtype: NumberDtype, shape: readonly number[], bytes: Uint8Array): NumberBuffer {
  return { dtype, shape, base64: toBase64(bytes) };
}

/** The elements that a run would see, each float in the fewest digits that give it. */
export function scalarsOf(buffer: NumberBuffer): readonly Scalar[] {
  const { dtype, data } = buffer;
  if (data) return data as Scalar[];
  const elements: ArrayLike<number | bigint> = unpackElements(dtype, bytesOf(buffer));
  return Array.from(elements, (element) => parseScalar(dtype, numberText(dtype, element)));
}

export function bytesOf({ dtype, shape, fill, base64: encoded }: NumberBuffer): Uint8Array {
  if (encoded !== undefined) return fromBase64(encoded);
  return fill ? fillBytes(fill, dtype, shape, "the buffer") : packElements(dtype, elementCount(shape), () => 0);
}

/** Where the element at a row-major `index` lies in column-major order. */
export function columnMajorIndex(shape: readonly number[], index: number): number {
  let rest = index;
  return shape.reduceRight((place, size) => {
    const subscript = rest % size;
    rest = Math.floor(rest / size);
    return place * size + subscript;
  }, 0);
}
