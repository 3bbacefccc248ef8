// The same bytes, little-endian, read as another type.
import { dtypeBits, packElements, unpackElements } from "@phiddle/protocol/files";
import { type Elements, Mark, type Tensor } from "@phiddle/protocol";
import { range } from "d3";
import type { ViewResult } from "./attempt.ts";

export const VIEW_DTYPES = [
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
export type ViewDtype = (typeof VIEW_DTYPES)[number];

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

function whyNotReinterpretable(tensor: Tensor, readAs: ViewDtype): string | undefined {
  const { dtype, elements, before } = tensor;
  if (dtype === "i1") return "An i1 has no whole byte to read as another type.";
  if (isWidened(tensor) && [elements, before].some((some) => some?.some(Number.isNaN))) {
    return `The bits of a NaN in ${dtype} are not kept, so they cannot be read as ${readAs}.`;
  }
  const bytes = elements.length * sizeOf(dtype);
  if (bytes % sizeOf(readAs) === 0) return undefined;
  return `${bytes} bytes do not divide into ${readAs} elements of ${sizeOf(readAs)} bytes.`;
}

export function reinterpret(tensor: Tensor, readAs: ViewDtype | undefined): ViewResult {
  if (readAs === undefined || readAs === tensor.dtype) return { tensor };
  const problem = whyNotReinterpretable(tensor, readAs);
  if (problem) return { tensor, problem };
  const elements = unpackElements(readAs, bytesOf(tensor, tensor.elements));
  return {
    tensor: {
      ...tensor,
      dtype: readAs,
      shape: shapeFor(tensor, elements.length),
      elements,
      before: tensor.before && unpackElements(readAs, bytesOf(tensor, tensor.before)),
      marks: tensor.marks && spreadMarks(tensor.marks, elements.length),
    },
  };
}
