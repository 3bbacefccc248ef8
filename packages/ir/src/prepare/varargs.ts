// Variadic calls. All variadic arguments are passed in one area of the caller's stack, which the target's `va_list`
// points at. This file lays out that area, and expands `va_arg`.
import type { Builder } from "../edit/builder.ts";
import { intConstant } from "../constants.ts";
import { type Attributes, NO_ATTRS } from "../attributes.ts";
import { alignUp, DataLayout } from "../target/layout.ts";
import { type Instruction, type IrFunction, madeBy, type Module, type Value } from "../module.ts";
import { I32, I8, PTR, type Type } from "../types.ts";
import { rewrite } from "./rewrite.ts";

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

/** One triple for each kind of `va_list`. */
const LIKELY_TRIPLES = ["x86_64", "aarch64", "unknown"];

function sizeOfStartedList(module: Module): number | undefined {
  const start = module
    .definitions()
    .filter((fn) => fn.type.variadic)
    .flatMap((fn) => fn.instructions())
    .find((inst) => inst.callee?.name.startsWith("llvm.va_start"));
  let list = start?.operands[1];
  if (list?.kind === "instruction" && list.op !== "alloca") list = list.operands[0];
  const alloca = madeBy(list, "alloca");
  return alloca && module.layout.allocSize(alloca.elementType);
}

/** A paste often lacks its triple. The size of the `va_list` that it allocates then tells which kind it means. */
export function layoutWithVaList(module: Module): DataLayout {
  const { layout } = module;
  const size = layout.triple === "" ? sizeOfStartedList(module) : undefined;
  if (size === undefined || size === vaListOf(layout).size) return layout;
  const candidates = LIKELY_TRIPLES.map((triple) => new DataLayout(layout.text, triple));
  return candidates.find((candidate) => vaListOf(candidate).size === size) ?? layout;
}

function alignPointer(builder: Builder, pointer: Value, align: number): Value {
  const negated = builder.binary("sub", intConstant(I32, 0), builder.cast("ptrtoint", pointer, I32));
  return builder.gep(I8, pointer, [builder.binary("and", negated, intConstant(I32, align - 1))]);
}

function nextArgument(builder: Builder, inst: Instruction): Value {
  const { layout } = builder.fn.module;
  const slot = varargSlot(layout, inst.type);
  const field = builder.gep(I8, inst.operand(0), [vaListOf(layout).cursorAt]);
  const cursor = builder.load(PTR, field, 1);
  const place = slot.align > layout.pointerSize ? alignPointer(builder, cursor, slot.align) : cursor;
  builder.store(builder.gep(I8, place, [slot.size]), field, 1);
  return builder.load(inst.type, place, 1);
}

export function lowerVaArgs(fn: IrFunction): void {
  for (const inst of fn.instructions()) {
    if (inst.op === "va_arg") rewrite(inst, (builder) => nextArgument(builder, inst));
  }
}
