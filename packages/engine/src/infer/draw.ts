// A sketch as a buffer of the protocol.
import { alignUp, floatToBits, isRunnableFormat, type DataLayout, type Type } from "@phiddle/ir";
import { base64 } from "@scure/base";
import { elementCount, type BufferValue, type JsonValue } from "../protocol/index.ts";
import { writeBits } from "../values/bits.ts";
import { bufferBytes } from "../values/buffers.ts";
import { dtypeOf, dtypeSize, isFloatDtype, TYPE_OF_DTYPE, type NumberDtype } from "../values/dtypes.ts";
import { fillFor, randomNumber, type Choice } from "./choice.ts";
import { hintedShape, productShape } from "./hints.ts";
import type { Sketch } from "./sketch.ts";

const UNTOUCHED_ELEMENTS = 4;
const LEAD_ALIGN = 16;

export interface Drawing {
  readonly layout: DataLayout;
  readonly choice: Choice;
  readonly seed: number;
  /** The call's integers, from which dimensions are guessed. */
  readonly sizes: readonly number[];
  /** Any subscript below this is within all of the call's memrefs. */
  readonly subscripts: number;
  /** Just the bytes that were touched, rather than room to spare. */
  readonly isTight: boolean;
  /** Filled in with the sketch behind each buffer drawn. */
  readonly sketches: Map<BufferValue, Sketch>;
}

function shapeOf(sketch: Sketch, lead: number, { layout, sizes, isTight }: Drawing): number[] {
  const elementSize = dtypeSize(sketch.dtype, layout);
  const needed = Math.max(sketch.extent, sketch.declaredSize) || UNTOUCHED_ELEMENTS * elementSize;
  const count = Math.ceil((lead + (isTight ? needed : sketch.room)) / elementSize);
  if (!isTight || lead > 0 || sketch.dtype === "ptr") return [count];
  return (sketch.hint && hintedShape(sketch.hint, count, elementSize, layout)) ?? productShape(count, sizes) ?? [count];
}

/** The integers that a struct holds beside its pointers are most often lengths. */
function tableData(sketch: Sketch, count: number, lead: number, drawing: Drawing): JsonValue[] {
  const { pointerSize } = drawing.layout;
  const integers = Array.from({ length: count }, () => 0);
  for (const [offset, type] of sketch.fields) {
    const at = lead + offset;
    const shift = 8 * (at % pointerSize);
    if (type.kind === "int" && shift <= 32 && at < count * pointerSize)
      integers[Math.floor(at / pointerSize)]! += drawing.choice.size * 2 ** shift;
  }
  return integers.map((integer, slot) => {
    const child = sketch.children.get(slot * pointerSize - lead);
    const seed = (drawing.seed * 101 + slot) % 1_000_003;
    return child ? drawBuffer(child, { ...drawing, seed }) : integer || "null";
  });
}

/** Random bits make poor floats and random floats poor integers, so each field that mixes them gets its own number. */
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
    const at = offset + (buffer.offset ?? 0);
    if (at < 0 || at + layout.storeSize(type) > bytes.length) continue;
    const number = randomNumber(type, choice.data, seed, offset);
    const isFloat = type.kind === "float" && isRunnableFormat(type.format);
    bytes.fill(0, at, at + layout.storeSize(type));
    const bits = isFloat ? floatToBits(type.format, number) : BigInt(Math.trunc(number));
    writeBits(bytes, at * 8, layout.bitSize(type), bits);
  }
  return { ...buffer, fill: undefined, base64: base64.encode(bytes) };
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
  const lead = drawing.isTight ? alignUp(sketch.lead, sketch.facts.align ?? LEAD_ALIGN) : sketch.leadRoom;
  const blank = { dtype: sketch.dtype, shape: shapeOf(sketch, lead, drawing), ...(lead > 0 && { offset: lead }) };
  return drawShaped(blank, sketch, drawing);
}

export function drawShaped(blank: BufferValue, sketch: Sketch, drawing: Drawing): BufferValue {
  const buffer = filled(blank, sketch, drawing);
  drawing.sketches.set(buffer, sketch);
  return buffer;
}

export function explainBuffer(sketch: Sketch): string {
  if (sketch.children.size > 0) return "a trial run read pointers from it";
  if (!sketch.isTouched) return "a trial run did not touch it";
  const use = [sketch.isRead && "read", sketch.isWritten && "wrote"].filter(Boolean).join(" and ");
  const declared = sketch.declaredSize > 0 ? `declared as ${sketch.declaredSize} bytes; ` : "";
  return `${declared}a trial run ${use} ${sketch.lead + sketch.extent} bytes as ${sketch.dtype}`;
}
