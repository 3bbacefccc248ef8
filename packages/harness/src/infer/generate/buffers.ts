// Generates a buffer from its profile: a dtype, a shape and seeded data, or a table of pointers to further buffers.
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
import { readBits, writeBits } from "../../values/bits.ts";
import { hintedShape, productShape } from "../analysis/type-hints.ts";
import type { BufferProfile } from "./buffer-profile.ts";
import { fillFor, type InputConfig, randomNumber } from "./config.ts";
import { plainResults } from "./stub-results.ts";

const UNTOUCHED_ELEMENTS = 4;
const LEAD_ALIGN = 16;
const MAX_FIELDS_NAMED = 8;

export interface GenerationContext {
  readonly layout: DataLayout;
  readonly config: InputConfig;
  readonly seed: number;
  /** The call's integers, from which dimensions are guessed. */
  readonly sizes: readonly number[];
  /** The products of those integers in the addresses of a buffer's accesses. */
  readonly stridesOf: (profile: BufferProfile) => number[];
  /** Any subscript below this is within all of the call's memrefs. */
  readonly subscripts: number;
  /** Whether buffers hold only the bytes that were touched, with no spare capacity. */
  readonly isTight: boolean;
  /** An output: the profile behind each generated buffer. */
  readonly profiles: Map<BufferValue, BufferProfile>;
}

/** The shape of an iterator range: a row for each item, if an item has several elements. */
function rangeShape({ range, rangeSize, dtype }: BufferProfile, { layout }: GenerationContext): number[] {
  const count = Math.ceil(rangeSize! / dtypeSize(dtype, layout));
  const columns = count / range!.count;
  return Number.isInteger(columns) && columns > 1 && dtype !== "ptr" ? [range!.count, columns] : [count];
}

function shapeOf(
  profile: BufferProfile,
  lead: number,
  { layout, sizes, stridesOf, isTight }: GenerationContext,
): number[] {
  const elementSize = dtypeSize(profile.dtype, layout);
  const needed = Math.max(profile.extent, profile.declaredSize) || UNTOUCHED_ELEMENTS * elementSize;
  const count = Math.ceil((lead + (isTight ? needed : profile.capacity)) / elementSize);
  if (!isTight || lead > 0 || profile.dtype === "ptr") return [count];
  // Past a declared size, do not round up to whole rows.
  if (profile.bound > 0 && needed > profile.bound) return [count];
  return (
    (profile.hint && hintedShape(profile.hint, count, elementSize, layout)) ??
    productShape(count, sizes, () => stridesOf(profile)) ?? [count]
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
function tableNumbers(
  profile: BufferProfile,
  size: number,
  lead: number,
  { layout, config }: GenerationContext,
): Uint8Array {
  const bytes = new Uint8Array(size);
  for (const [offset, type] of profile.fields) {
    putField(bytes, lead + offset, type, type.kind === "float" ? config.data.factor : config.size, layout);
  }
  return bytes;
}

function tableData(profile: BufferProfile, count: number, lead: number, context: GenerationContext): JsonValue[] {
  const { pointerSize } = context.layout;
  const numbers = tableNumbers(profile, count * pointerSize, lead, context);
  const childAt = (slot: number): BufferProfile | undefined => profile.children.get(slot * pointerSize - lead);
  return Array.from({ length: count }, (_, slot) => {
    if (childAt(slot - 1)?.range) return "end";
    const child = childAt(slot);
    if (child) return generateBuffer(child, { ...context, seed: (context.seed * 101 + slot) % 1_000_003 });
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
  profile: BufferProfile,
  { layout, config, seed }: GenerationContext,
): BufferValue {
  const isOdd = (type: Type): boolean => dtypeOf(type) !== dtype && (type.kind === "float" || isFloatDtype(dtype));
  const oddFields = [...profile.fields].filter(([, type]) => isOdd(type));
  if (oddFields.length === 0) return buffer;
  const bytes = bufferBytes(buffer, dtype, "a guess", layout).slice();
  for (const [offset, type] of oddFields) {
    putField(bytes, offset + (buffer.offset ?? 0), type, randomNumber(type, config.data, seed, offset), layout);
  }
  return { ...buffer, fill: undefined, base64: toBase64(bytes) };
}

function filled(blank: BufferValue, profile: BufferProfile, context: GenerationContext): BufferValue {
  const { dtype, shape, offset = 0 } = blank;
  const { data } = context.config;
  if (dtype === "ptr") return { ...blank, data: tableData(profile, elementCount(shape), offset, context) };
  if (profile.isOnlyWritten) return blank;
  const type = TYPE_OF_DTYPE[dtype];
  if (elementCount(shape) === 1) {
    return { ...blank, data: [isFloatDtype(dtype) ? data.factor : randomNumber(type, data, context.seed, 0)] };
  }
  return withOddFields({ ...blank, fill: fillFor(type, data, context.seed) }, dtype, profile, context);
}

export function generateBuffer(profile: BufferProfile, context: GenerationContext): BufferValue {
  if (profile.returns) return { ...plainResults(profile.returns, context.layout), role: "function" };
  if (profile.range)
    return generateShaped({ dtype: profile.dtype, shape: rangeShape(profile, context) }, profile, context);
  const lead = context.isTight ? alignUp(profile.lead, profile.attrs.align ?? LEAD_ALIGN) : profile.leadCapacity;
  const blank = { dtype: profile.dtype, shape: shapeOf(profile, lead, context), ...(lead > 0 && { offset: lead }) };
  return generateShaped(blank, profile, context);
}

export function generateShaped(blank: BufferValue, profile: BufferProfile, context: GenerationContext): BufferValue {
  const buffer = filled(blank, profile, context);
  context.profiles.set(buffer, profile);
  return buffer;
}

/** A table shows each slot as one number, which hides the narrower fields of a struct. */
function fieldTexts({ fields }: BufferProfile): string[] {
  if (fields.size > MAX_FIELDS_NAMED) return [];
  return [...fields].toSorted(([a], [b]) => a - b).map(([offset, type]) => `${typeText(type)} at byte ${offset}`);
}

export function explainBuffer(profile: BufferProfile): string {
  if (profile.returns) return "it is called, so it is a stub that returns these numbers in turn";
  if (profile.range) return "it begins a range, which the next pointer ends";
  if (profile.attrs.byval) return `a ${typeText(profile.attrs.byval)}, passed by value`;
  if (profile.children.size > 0) return ["a trial run read pointers from it", ...fieldTexts(profile)].join(", ");
  if (!profile.isTouched) return "a trial run did not touch it";
  const use = [profile.isRead && "read", profile.isWritten && "wrote"].filter(Boolean).join(" and ");
  const declared = profile.declaredSize > 0 ? `declared as ${profile.declaredSize} bytes; ` : "";
  return `${declared}a ${profile.isStretched ? "trial run, scaled up," : "trial run"} ${use} ${profile.lead + profile.extent} bytes as ${profile.dtype}`;
}
