// The same bytes, little-endian, read as another type.
import { dtypeBits, packElements, unpackElements } from "@phiddle/protocol/files";
import { type Elements, Mark, type Tensor } from "@phiddle/protocol";
import { range } from "d3";
import type { Attempt } from "./attempt.ts";

export const READINGS = [
  "i8",
  "ui8",
  "i16",
  "ui16",
  "i32",
  "ui32",
  "i64",
  "ui64",
  "f16",
  "bf16",
  "f32",
  "f64",
] as const;
export type Reading = (typeof READINGS)[number];

const isWidened = ({ dtype }: Tensor): boolean => dtype === "f16" || dtype === "bf16";

const sizeOf = (dtype: Tensor["dtype"]): number => Math.ceil(dtypeBits(dtype) / 8);

/** The places among `to` elements that share bytes with the one at `index` among `from`. */
export function overlapping(index: number, from: number, to: number): number[] {
  const ratio = to / from;
  return range(Math.floor(index * ratio), Math.ceil((index + 1) * ratio));
}

function bytesOf(tensor: Tensor, elements: Elements): Uint8Array {
  if (isWidened(tensor)) return packElements(tensor.dtype, elements.length, (index) => elements[index]!);
  return new Uint8Array(elements.buffer, elements.byteOffset, elements.byteLength);
}

/** An element with any marked byte is marked, and poison outweighs undef. */
function spreadMarks(marks: Uint8Array, count: number): Uint8Array {
  const spread = new Uint8Array(count);
  marks.forEach((mark, index) => {
    if (mark === Mark.none) return;
    for (const place of overlapping(index, marks.length, count)) {
      if (spread[place] !== Mark.poison) spread[place] = mark;
    }
  });
  return spread;
}

/** As in NumPy, the dimension that varies fastest takes up a change of width. If it cannot, the result is flat. */
function shapeFor({ shape, isColumnMajor, elements }: Tensor, count: number): number[] {
  const axis = isColumnMajor ? 0 : shape.length - 1;
  const size = shape[axis]! * (count / elements.length);
  return Number.isInteger(size) ? shape.with(axis, size) : [count];
}

function obstacle(tensor: Tensor, reading: Reading): string | undefined {
  const { dtype, elements, before } = tensor;
  if (dtype === "i1") return "An i1 has no whole byte to read as another type.";
  if (isWidened(tensor) && [elements, before].some((some) => some?.some(Number.isNaN))) {
    return `The bits of a NaN in ${dtype} are not kept, so they cannot be read as ${reading}.`;
  }
  const bytes = elements.length * sizeOf(dtype);
  if (bytes % sizeOf(reading) === 0) return undefined;
  return `${bytes} bytes do not divide into ${reading} elements of ${sizeOf(reading)} bytes.`;
}

export function reinterpret(tensor: Tensor, reading: Reading | undefined): Attempt {
  if (reading === undefined || reading === tensor.dtype) return { tensor };
  const problem = obstacle(tensor, reading);
  if (problem) return { tensor, problem };
  const elements = unpackElements(reading, bytesOf(tensor, tensor.elements));
  return {
    tensor: {
      ...tensor,
      dtype: reading,
      shape: shapeFor(tensor, elements.length),
      elements,
      before: tensor.before && unpackElements(reading, bytesOf(tensor, tensor.before)),
      marks: tensor.marks && spreadMarks(tensor.marks, elements.length),
    },
  };
}
