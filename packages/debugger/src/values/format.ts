// A value as text: a short form for its row, and details such as its lanes, its other bases, or the fields of a memref.
import { elementSpacing } from "@phiddle/harness";
import type { Cause, Lane, State, Taint } from "@phiddle/interpreter";
import {
  arrayType,
  type DataLayout,
  floatFromBits,
  I64,
  isRunnableFormat,
  laneBits,
  memberCount,
  memberType,
  PTR,
  type SourceBuffer,
  type Type,
  vectorType,
} from "@phiddle/ir";
import { elementCount, numberText, type ValueView } from "@phiddle/protocol";
import { dtypeOf } from "@phiddle/protocol/buffers";
import type { PointerNames } from "./pointers.ts";

export type ValueText = Pick<ValueView, "text" | "details">;

export const hexText = (bits: bigint, width = 0): string =>
  `0x${bits.toString(16).padStart(Math.ceil(width / 4), "0")}`;

/** The first poison among the lanes, or else the first undef. */
export function worstTaint(lanes: readonly Lane[]): Taint | undefined {
  return (lanes.find(({ taint }) => taint?.poison) ?? lanes.find(({ taint }) => taint))?.taint;
}

export function flawOf(lanes: readonly Lane[]): ValueView["flaw"] {
  const taint = worstTaint(lanes);
  return taint && { kind: taint.poison ? "poison" : "undef", reason: taint.cause.reason };
}

export function scalarText(lane: Lane, type: Type, pointers: PointerNames, isUnsigned = false): string {
  const { bits, taint } = lane;
  if (taint?.poison) return "poison";
  if (type.kind === "ptr") return taint ? "undef" : pointers.text(lane);
  const width = laneBits(type);
  if (taint?.undef === BigInt.asUintN(width, -1n)) return "undef";
  if (taint) return `${hexText(bits, width)} with undef bits ${hexText(taint.undef, width)}`;
  if (type.kind === "int") return String(width === 1 ? bits === 1n : isUnsigned ? bits : BigInt.asIntN(width, bits));
  if (type.kind !== "float" || !isRunnableFormat(type.format)) return hexText(bits, width);
  return numberText(dtypeOf(type)!, floatFromBits(type.format, bits));
}

function scalarDetails({ bits, taint }: Lane, type: Type): ValueText["details"] {
  if (taint) return [];
  if (type.kind === "ptr") return [{ label: "address", text: hexText(bits) }];
  const width = laneBits(type);
  if (type.kind !== "int") return [{ label: "bits", text: hexText(bits, width) }];
  return [
    { label: "signed", text: String(BigInt.asIntN(width, bits)) },
    { label: "unsigned", text: String(bits) },
    { label: "hex", text: hexText(bits, width) },
  ];
}

const MAX_LANES_IN_TEXT = 16;
const MAX_LANES_IN_DETAILS = 4096;

const BRACKETS: Partial<Record<Type["kind"], string>> = { vector: "<>", array: "[]", struct: "{}" };

/** An n-D vector as vectors of vectors, which only its spelling knows. */
export const nestedType = (lane: Type, shape: readonly number[]): Type =>
  shape.reduceRight((inner, length) => vectorType(length, inner), lane);

/** `lanes` may be only the first of `total`. */
export function spell(
  lanes: readonly Lane[],
  type: Type,
  pointers: PointerNames,
  { total = lanes.length, isUnsigned = false } = {},
): ValueText {
  if (!BRACKETS[type.kind]) {
    const [lane] = lanes;
    if (!lane) return { text: "none", details: [] };
    return { text: scalarText(lane, type, pointers, isUnsigned), details: scalarDetails(lane, type) };
  }
  const details: ValueText["details"][number][] = [];
  const isFull = (): boolean => details.length >= (total > lanes.length ? lanes.length : MAX_LANES_IN_DETAILS);

  const walk = (part: Type, path: readonly number[]): string => {
    const brackets = BRACKETS[part.kind];
    if (!brackets) {
      const text = scalarText(lanes[details.length]!, part, pointers, isUnsigned);
      details.push({ label: `[${path.join(", ")}]`, text });
      return text;
    }
    const members: string[] = [];
    const count = Math.min(memberCount(part), MAX_LANES_IN_DETAILS);
    for (let index = 0; index < count && !isFull(); index++) {
      const isShown = details.length < MAX_LANES_IN_TEXT;
      const text = walk(memberType(part, index)!, [...path, index]);
      if (isShown) members.push(text);
    }
    if (members.length < memberCount(part)) members.push("…");
    return `${brackets[0]}${members.join(", ")}${brackets[1]}`;
  };

  const text = walk(type, []);
  const hidden = total - details.length;
  return { text, details: hidden > 0 ? [...details, { label: "…", text: `${hidden} more lanes` }] : details };
}

/** `parts` are those that `SourceBuffer` describes. */
export function spellMemref(
  parts: readonly Lane[],
  type: SourceBuffer,
  layout: DataLayout,
  pointers: PointerNames,
): ValueText {
  const [base, offset] = [parts[0]!, parts[1]!];
  const numbers = parts.slice(2).map((part) => scalarText(part, I64, pointers));
  const sizes = numbers.slice(0, type.shape.length);
  const strides = numbers.slice(type.shape.length);
  const skipped = BigInt.asIntN(64, offset.bits) * BigInt(elementSpacing(type.element, layout));
  const first = { ...base, bits: base.bits + skipped, taint: base.taint ?? offset.taint };
  return {
    text: `${sizes.join("×") || "one element"} at ${scalarText(first, PTR, pointers)}`,
    details: [
      { label: "base", text: scalarText(base, PTR, pointers) },
      { label: "offset", text: scalarText(offset, I64, pointers) },
      { label: "sizes", text: `[${sizes.join(", ")}]` },
      { label: "strides", text: `[${strides.join(", ")}]` },
    ],
  };
}

/** Every tensor in scope is read at every step. */
const MAX_ELEMENTS = 256;

export const ENDED: ValueText = { text: "no longer held: step back to see it", details: [] };

const blank = (): Cause => ({ reason: "the element was never initialised", origin: undefined });

/** A tensor is a value, so it shows its elements. `undefined` unless they are plain numbers in live memory. `parts` are those that `SourceBuffer` describes. */
export function spellTensor(
  parts: readonly Lane[],
  { element, shape }: SourceBuffer,
  state: State,
  pointers: PointerNames,
): ValueText | undefined {
  const { layout } = state.code.module;
  const { allocations, bytes } = state.memory;
  if (element.shape || parts.some(({ taint }) => taint)) return undefined;
  const base = Number(parts[0]!.bits);
  const sizes = parts.slice(2, 2 + shape.length).map(({ bits }) => Number(bits));
  const count = elementCount(sizes);
  if (count === 0) return { text: "no elements", details: [] };
  if (allocations.at(base)?.status !== "live") return undefined;
  const [spacing, width] = [elementSpacing(element, layout), layout.bitSize(element.lane)];
  const length = Math.min(count, MAX_ELEMENTS);
  const lanes = Array.from({ length }, (_, position) => bytes.readLane(base + position * spacing, width, blank));
  const type = sizes.reduceRight((inner: Type, size) => arrayType(size, inner), element.lane);
  return spell(lanes, type, pointers, { total: count, isUnsigned: element.isUnsigned });
}
