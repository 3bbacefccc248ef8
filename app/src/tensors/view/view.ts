// How a card views its tensor, in three stages: the bytes are read as another dtype, a version is chosen (before the
// run, after it, or the difference), and the elements are reshaped. A stage that cannot be applied passes its tensor
// on, and says why.
import { elementCount, type Elements, Mark, type Tensor } from "@phiddle/protocol";
import { dtypeBits, isFloatType, packElements, unpackElements } from "@phiddle/protocol/files";
import { range } from "d3";
import { useMemo } from "react";
import type { PlaneAxes } from "../plane.ts";

/** If a change of view cannot be made, the tensor is as it was and `problem` says why. */
interface ViewResult {
  readonly tensor: Tensor;
  readonly problem?: string;
}

export interface View {
  readonly form: "heatmap" | "line" | "table";
  readonly version: TensorVersion;
  readonly readAs?: ViewDtype;
  readonly shapeText: string;
  readonly isColumnMajor: boolean;
  readonly axes?: PlaneAxes;
}

export const PLAIN_VIEW: View = { form: "heatmap", version: "after", shapeText: "", isColumnMajor: false };

export interface Viewing extends ViewResult {
  /** The version that is shown: `after`, if the chosen one cannot be computed. */
  readonly version: TensorVersion;
}

/** Each stage is memoised separately, so that typing a shape reads no element. */
export function useViewed(source: Tensor, { readAs, version, shapeText, isColumnMajor }: View): Viewing {
  const typed = useMemo(() => reinterpret(source, readAs), [source, readAs]);
  const versioned = useMemo(() => versionOf(typed.tensor, version), [typed, version]);
  const shaped = useMemo(
    () => reshape(versioned.tensor, shapeText, isColumnMajor),
    [versioned, shapeText, isColumnMajor],
  );
  return {
    tensor: shaped.tensor,
    problem: typed.problem ?? versioned.problem ?? shaped.problem,
    version: versioned.problem ? "after" : version,
  };
}

// The same bytes, little-endian, read as another type.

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
type ViewDtype = (typeof VIEW_DTYPES)[number];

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

// A buffer before the run, after it, and the difference that the run made.

export const VERSIONS = ["before", "after", "difference"] as const;
export type TensorVersion = (typeof VERSIONS)[number];

/** An infinity or a NaN that stayed is no difference. */
function floatDifference(tensor: Tensor, before: Elements): ViewResult {
  const elements = new Float64Array(before.length).map((_, index) => {
    const [now, then] = [Number(tensor.elements[index]), Number(before[index])];
    return Object.is(now, then) ? 0 : now - then;
  });
  return { tensor: { ...tensor, dtype: "f64", elements, before: undefined } };
}

function integerDifference(tensor: Tensor, before: Elements): ViewResult {
  const elements = new BigInt64Array(before.length);
  for (let index = 0; index < elements.length; index++) {
    if (tensor.marks?.[index]) continue;
    const difference = BigInt(tensor.elements[index]!) - BigInt(before[index]!);
    elements[index] = difference;
    if (elements[index] !== difference) return { tensor, problem: `A difference of ${difference} does not fit i64.` };
  }
  return { tensor: { ...tensor, dtype: "i64", elements, before: undefined } };
}

/** A tensor with no `before` has not changed. A difference is after less before, in a type wide enough not to wrap. */
export function versionOf(tensor: Tensor, version: TensorVersion): ViewResult {
  const { before, elements, dtype } = tensor;
  switch (version) {
    case "after":
      return { tensor };
    case "before":
      return { tensor: before ? { ...tensor, elements: before, before: undefined, marks: undefined } : tensor };
    case "difference":
      return (isFloatType(dtype) ? floatDifference : integerDifference)(tensor, before ?? elements);
  }
}

// The same elements, in the order of their storage, under another shape.

const SIZE = /^(?:[1-9]\d*|-1|\?)$/;
const MAX_RANK = 8;

const isOpen = (word: string): boolean => word === "?" || word === "-1";

/** `text` is such as `4 x 8` or `2, ?`, where the open size takes what is left. A blank one keeps the shape. */
export function reshape(tensor: Tensor, text: string, isColumnMajor: boolean): ViewResult {
  const words = text.split(/[\s,x×*()[\]]+/i).filter(Boolean);
  if (words.length === 0) return { tensor };
  const refuse = (problem: string): ViewResult => ({ tensor, problem });
  if (!words.every((word) => SIZE.test(word))) return refuse("A shape is a list of sizes, such as 4 × 8 or 4 × ?.");
  if (words.length > MAX_RANK) return refuse(`A shape has at most ${MAX_RANK} sizes.`);
  if (words.filter(isOpen).length > 1) return refuse("Only one size may be left open.");

  const count = tensor.elements.length;
  const known = elementCount(words.filter((word) => !isOpen(word)).map(Number));
  if (words.some(isOpen)) {
    if (count % known !== 0) return refuse(`${count} elements do not divide by ${known}.`);
  } else if (known !== count) {
    return refuse(`${words.join(" × ")} takes ${known} elements, and there are ${count}.`);
  }
  const shape = words.map((word) => (isOpen(word) ? count / known : Number(word)));
  return { tensor: { ...tensor, shape, isColumnMajor: isColumnMajor && shape.length > 1 } };
}
