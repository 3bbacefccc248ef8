// A sketch as a buffer of the protocol.
import { toBase64 } from "@exodus/bytes/base64.js";
import { alignUp, type DataLayout, floatToBits, isRunnableFormat, type Type, typeText } from "@phiddle/ir";
import { type BufferValue, elementCount, type JsonValue } from "@phiddle/protocol";
import {
  bufferBytes,
  dtypeOf,
  dtypeSize,
  intToJson,
  isFloatDtype,
  type NumberDtype,
  TYPE_OF_DTYPE,
} from "@phiddle/protocol/buffers";
import { readBits, writeBits } from "../values/bits.ts";
import { type Choice, fillFor, randomNumber } from "./choice.ts";
import { hintedShape, productShape } from "./hints.ts";
import type { Sketch } from "./sketch.ts";
import { plainResults } from "./stub-results.ts";

const UNTOUCHED_ELEMENTS = 4;
const LEAD_ALIGN = 16;
const MOST_FIELDS_NAMED = 8;

export interface Drawing {
  readonly layout: DataLayout;
  readonly choice: Choice;
  readonly seed: number;
  /** The call's integers, from which dimensions are guessed. */
  readonly sizes: readonly number[];
  /** The products of those integers in the addresses of a buffer's accesses. */
  readonly stridesOf: (sketch: Sketch) => number[];
  /** Any subscript below this is within all of the call's memrefs. */
  readonly subscripts: number;
  /** Whether buffers hold only the bytes that were touched, with no spare capacity. */
  readonly isTight: boolean;
  /** An output: the profile behind each generated buffer. */
  readonly sketches: Map<BufferValue, Sketch>;
}

/** The shape of an iterator range: a row for each item, if an item has several elements. */
function rangeShape({ range, rangeSize, dtype }: Sketch, { layout }: Drawing): number[] {
  const count = Math.ceil(rangeSize! / dtypeSize(dtype, layout));
  const columns = count / range!.count;
  return Number.isInteger(columns) && columns > 1 && dtype !== "ptr" ? [range!.count, columns] : [count];
}

function shapeOf(sketch: Sketch, lead: number, { layout, sizes, stridesOf, isTight }: Drawing): number[] {
  const elementSize = dtypeSize(sketch.dtype, layout);
  const needed = Math.max(sketch.extent, sketch.declaredSize) || UNTOUCHED_ELEMENTS * elementSize;
  const count = Math.ceil((lead + (isTight ? needed : sketch.room)) / elementSize);
  if (!isTight || lead > 0 || sketch.dtype === "ptr") return [count];
  // Past a declared size, do not round up to whole rows.
  if (sketch.bound > 0 && needed > sketch.bound) return [count];
  return (
    (sketch.hint && hintedShape(sketch.hint, count, elementSize, layout)) ??
    productShape(count, sizes, () => stridesOf(sketch)) ?? [count]
  );
}

/** A field that lies outside the bytes is passed over. */
function putField(bytes: Uint8Array, at: number, type: Type, number: number, layout: DataLayout): void {
  const end = at + layout.storeSize(type);
  if (at < 0 || end > bytes.length) return;
  const isFloat = type.kind === "float" && isRunnableFormat(type.format);
  const bits = isFloat ? floatToBits(type.format, number) : BigInt(Math.trunc(number));
  bytes.fill(0, at, end);
  writeBits(bytes, at * 8, layout.bitSize(type), bits);
}

/** The numbers that a struct holds beside its pointers. Its integers are most often lengths. */
function tableNumbers(sketch: Sketch, size: number, lead: number, { layout, choice }: Drawing): Uint8Array {
  const bytes = new Uint8Array(size);
  for (const [offset, type] of sketch.fields) {
    putField(bytes, lead + offset, type, type.kind === "float" ? choice.data.factor : choice.size, layout);
  }
  return bytes;
}

function tableData(sketch: Sketch, count: number, lead: number, drawing: Drawing): JsonValue[] {
  const { pointerSize } = drawing.layout;
  const numbers = tableNumbers(sketch, count * pointerSize, lead, drawing);
  const childAt = (slot: number): Sketch | undefined => sketch.children.get(slot * pointerSize - lead);
  return Array.from({ length: count }, (_, slot) => {
    if (childAt(slot - 1)?.range) return "end";
    const child = childAt(slot);
    if (child) return drawBuffer(child, { ...drawing, seed: (drawing.seed * 101 + slot) % 1_000_003 });
    const bits = readBits(numbers, 8 * slot * pointerSize, 8 * pointerSize);
    return bits === 0n ? "null" : intToJson(BigInt.asIntN(64, bits), 64);
  });
}

/**
 * Rewrites the fields whose type is not the buffer's dtype, as random bits make poor floats and random floats poor
 * integers.
 */
function withOddFields(
  buffer: BufferValue,
  dtype: NumberDtype,
  sketch: Sketch,
  { layout, choice, seed }: Drawing,
): BufferValue {
  const isOdd = (type: Type): boolean => dtypeOf(type) !== dtype && (type.kind === "float" || isFloatDtype(dtype));
  const oddFields = [...sketch.fields].filter(([, type]) => isOdd(type));
  if (oddFields.length === 0) return buffer;
  const bytes = bufferBytes(buffer, dtype, "a guess", layout).slice();
  for (const [offset, type] of oddFields) {
    putField(bytes, offset + (buffer.offset ?? 0), type, randomNumber(type, choice.data, seed, offset), layout);
  }
  return { ...buffer, fill: undefined, base64: toBase64(bytes) };
}

function filled(blank: BufferValue, sketch: Sketch, drawing: Drawing): BufferValue {
  const { dtype, shape, offset = 0 } = blank;
  const { data } = drawing.choice;
  if (dtype === "ptr") return { ...blank, data: tableData(sketch, elementCount(shape), offset, drawing) };
  if (sketch.isOnlyWritten) return blank;
  const type = TYPE_OF_DTYPE[dtype];
  if (elementCount(shape) === 1) {
    return { ...blank, data: [isFloatDtype(dtype) ? data.factor : randomNumber(type, data, drawing.seed, 0)] };
  }
  return withOddFields({ ...blank, fill: fillFor(type, data, drawing.seed) }, dtype, sketch, drawing);
}

export function drawBuffer(sketch: Sketch, drawing: Drawing): BufferValue {
  if (sketch.returns) return { ...plainResults(sketch.returns, drawing.layout), role: "function" };
  if (sketch.range) return drawShaped({ dtype: sketch.dtype, shape: rangeShape(sketch, drawing) }, sketch, drawing);
  const lead = drawing.isTight ? alignUp(sketch.lead, sketch.attrs.align ?? LEAD_ALIGN) : sketch.leadRoom;
  const blank = { dtype: sketch.dtype, shape: shapeOf(sketch, lead, drawing), ...(lead > 0 && { offset: lead }) };
  return drawShaped(blank, sketch, drawing);
}

export function drawShaped(blank: BufferValue, sketch: Sketch, drawing: Drawing): BufferValue {
  const buffer = filled(blank, sketch, drawing);
  drawing.sketches.set(buffer, sketch);
  return buffer;
}

/** A table shows each slot as one number, which hides the narrower fields of a struct. */
function fieldTexts({ fields }: Sketch): string[] {
  if (fields.size > MOST_FIELDS_NAMED) return [];
  return [...fields].toSorted(([a], [b]) => a - b).map(([offset, type]) => `${typeText(type)} at byte ${offset}`);
}

export function explainBuffer(sketch: Sketch): string {
  if (sketch.returns) return "it is called, so it is a stub that returns these numbers in turn";
  if (sketch.range) return "it begins a range, which the next pointer ends";
  if (sketch.attrs.byval) return `a ${typeText(sketch.attrs.byval)}, passed by value`;
  if (sketch.children.size > 0) return ["a trial run read pointers from it", ...fieldTexts(sketch)].join(", ");
  if (!sketch.isTouched) return "a trial run did not touch it";
  const use = [sketch.isRead && "read", sketch.isWritten && "wrote"].filter(Boolean).join(" and ");
  const declared = sketch.declaredSize > 0 ? `declared as ${sketch.declaredSize} bytes; ` : "";
  return `${declared}a ${sketch.isStretched ? "trial run, scaled up," : "trial run"} ${use} ${sketch.lead + sketch.extent} bytes as ${sketch.dtype}`;
}
