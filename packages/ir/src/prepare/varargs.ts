// How variadic arguments are passed: all in one area of the caller's stack, which the target's `va_list` points at.
import { type Attributes, NO_ATTRS } from "../facts.ts";
import { alignUp, type DataLayout } from "../layout.ts";
import type { Type } from "../types.ts";

/** What `va_start` writes. The list's other bytes are never read, since its register areas are marked as used up. */
interface VaList {
  readonly size: number;
  /** The offset of the pointer to the next argument. */
  readonly cursorAt: number;
  /** Fields of type `i32`, by offset. */
  readonly counters: readonly { readonly at: number; readonly value: number }[];
}

const SYSTEM_V: VaList = {
  size: 24,
  cursorAt: 8,
  counters: [
    { at: 0, value: 48 },
    { at: 4, value: 176 },
  ],
};

const AAPCS64: VaList = {
  size: 32,
  cursorAt: 0,
  counters: [
    { at: 24, value: 0 },
    { at: 28, value: 0 },
  ],
};

/** A module without a triple is taken to be for x86-64. */
export function vaListOf({ triple, pointerSize }: DataLayout): VaList {
  if (pointerSize === 8 && !/windows|mingw|win32/.test(triple)) {
    if (/^(x86_64|amd64|$)/.test(triple)) return SYSTEM_V;
    if (/^(aarch64|arm64)/.test(triple) && !/apple|darwin/.test(triple)) return AAPCS64;
  }
  return { size: pointerSize, cursorAt: 0, counters: [] };
}

/** The room that one argument takes. */
export function varargSlot(layout: DataLayout, type: Type): { size: number; align: number } {
  const unit = layout.pointerSize;
  const isPacked = /^(i[3-6]86|x86-)/.test(layout.triple);
  return { size: alignUp(layout.allocSize(type), unit), align: isPacked ? unit : Math.max(unit, layout.alignOf(type)) };
}

interface VarargPlace {
  readonly offset: number;
  /** For `byval`: this many bytes that the argument points at go here, not the argument itself. */
  readonly copiedBytes?: number;
}

interface VarargArea {
  readonly places: readonly VarargPlace[];
  readonly size: number;
  readonly align: number;
}

/** Places the arguments that follow a call's fixed ones. `attrs` may stop short. */
export function layOutVarargs(layout: DataLayout, types: readonly Type[], attrs: readonly Attributes[]): VarargArea {
  const passesCopiesByAddress = layout.triple.startsWith("wasm");
  let size = 0;
  let align = 16;
  const places = types.map((type, index) => {
    const { byval, align: statedAlign = 1 } = attrs[index] ?? NO_ATTRS;
    const copied = passesCopiesByAddress ? undefined : byval;
    const slot = varargSlot(layout, copied ?? type);
    const slotAlign = copied ? Math.max(slot.align, statedAlign) : slot.align;
    const offset = alignUp(size, slotAlign);
    size = offset + slot.size;
    align = Math.max(align, slotAlign);
    return { offset, copiedBytes: copied && layout.allocSize(copied) };
  });
  return { places, size, align };
}
