// Sizes, alignments and offsets, by the Language Reference's "Data Layout".
import { layoutOfTriple } from "./triples.ts";
import { type PointerType, type StructType, type Type, typeText } from "../types.ts";

interface PointerSpec {
  readonly bits: number;
  readonly align: number;
  readonly indexBits: number;
}

interface StructLayout {
  readonly offsets: readonly number[];
  readonly size: number;
  readonly align: number;
}

const DEFAULTS = "e-p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-a:0:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128";

export const alignUp = (offset: number, align: number): number => Math.ceil(offset / align) * align;

/** The alignment of an address `offset` bytes from one that has `align`. */
export const alignAt = (align: number, offset: number): number =>
  offset === 0 ? align : Math.min(align, offset & -offset);

const nextPowerOfTwo = (bytes: number): number => 2 ** Math.ceil(Math.log2(Math.max(1, bytes)));

const LAYOUT_ITEM =
  /^([eE]|m:\w|[SPAG]\d+|F[in]\d+|n[i\d][\d:]*|ve|p[a-z]*\d*(\(\w+\))?:[1-9]\d*(:\d+)+|[ifvas]\d*(:\d+)+)$/;

const LAYOUT_NUMBER_BOUND = 2 ** 24;

/** In bits. Zero leaves it open. */
const isAlignment = (bits: number): boolean => bits % 8 === 0 && (bits & (bits - 1)) === 0;

function isLayoutItem(item: string): boolean {
  if (!LAYOUT_ITEM.test(item)) return false;
  if (item.match(/\d+/g)?.some((digits) => Number(digits) >= LAYOUT_NUMBER_BOUND)) return false;
  const fields = item.split(":").slice(1).map(Number);
  if (/^[ifva]/.test(item)) return fields.every(isAlignment);
  if (!item.startsWith("p")) return true;
  const [bits = 0, align = 0, preferred = 0, indexBits = bits] = fields;
  return isAlignment(align) && isAlignment(preferred) && indexBits > 0 && indexBits <= bits;
}

export const isLayoutText = (text: string): boolean => !text || text.split("-").every(isLayoutItem);

export class DataLayout {
  /** The module's own `target datalayout`, else its triple's, else empty for LLVM's default. */
  readonly text: string;
  readonly triple: string;
  /** No layout is stated, and we know none for the triple. The default then serves to read and draw, but not to run. */
  readonly isUnknown: boolean;
  /** Of `alloca`, of global variables and of functions, by the letters `A`, `G` and `P`. One that is absent is 0. */
  readonly addressSpaces = new Map<string, number>();
  isBigEndian = false;
  readonly #pointers = new Map<number, PointerSpec>();
  readonly #aligns = { i: new Map<number, number>(), f: new Map<number, number>(), v: new Map<number, number>() };
  /** By the letter and width that the layout lists them under. */
  readonly #preferredAligns = new Map<string, number>();
  #leastStructAlign = 1;
  readonly #allocSizes = new Map<Type, number>();
  readonly #structs = new Map<StructType, StructLayout>();

  constructor(text?: string, triple = "") {
    const known = text || layoutOfTriple(triple);
    this.text = known ?? "";
    this.isUnknown = known === undefined;
    this.triple = triple;
    for (const item of `${DEFAULTS}-${this.text}`.split("-")) this.#read(item);
  }

  #read(item: string): void {
    const letter = item[0];
    const numbers = item.replace(/^[a-z]+|\(\w+\)/gi, "").split(":");
    const [key = 0, first = 0, second = 0, , indexBits] = numbers.map(Number);
    const bytes = (bits: number): number => Math.max(1, bits / 8);
    if (letter === "E" || letter === "e") this.isBigEndian = letter === "E";
    if (letter === "p") this.#pointers.set(key, { bits: first, align: bytes(second), indexBits: indexBits ?? first });
    if (letter === "i" || letter === "f" || letter === "v") this.#aligns[letter].set(key, bytes(first));
    if (letter && "ifva".includes(letter)) this.#preferredAligns.set(`${letter}${key}`, bytes(second || first));
    if (letter === "A" || letter === "G" || letter === "P") this.addressSpaces.set(letter, key);
    if (letter === "a") this.#leastStructAlign = bytes(first);
  }

  #pointer(type?: PointerType): PointerSpec {
    return this.#pointers.get(type?.space ?? 0) ?? this.#pointers.get(0)!;
  }

  get pointerSize(): number {
    return this.#pointer().bits / 8;
  }

  /** The width in which `getelementptr` computes. */
  indexBits(type?: PointerType): number {
    return this.#pointer(type).indexBits;
  }

  /** The lanes of a vector are packed: `<8 x i1>` has 8 bits. */
  bitSize(type: Type): number {
    switch (type.kind) {
      case "int":
      case "float":
        return type.bits;
      case "ptr":
        return this.#pointer(type).bits;
      case "vector":
        return type.length * this.bitSize(type.element);
      case "array":
        return type.length * this.allocSize(type.element) * 8;
      case "struct":
        return this.#struct(type).size * 8;
      case "void":
      case "function":
      case "opaque":
        return 0;
    }
  }

  /** The bytes that a load or store touches. */
  storeSize(type: Type): number {
    return Math.ceil(this.bitSize(type) / 8);
  }

  /** The distance between elements of an array. */
  allocSize(type: Type): number {
    let size = this.#allocSizes.get(type);
    if (size === undefined) {
      size = alignUp(this.storeSize(type), this.alignOf(type));
      this.#allocSizes.set(type, size);
    }
    return size;
  }

  alignOf(type: Type): number {
    switch (type.kind) {
      case "int":
        return this.#aligns.i.get(this.#listedIntWidth(type.bits))!;
      case "float":
        return this.#aligns.f.get(type.bits) ?? nextPowerOfTwo(type.bits / 8);
      case "ptr":
        return this.#pointer(type).align;
      case "vector":
        return this.#aligns.v.get(this.bitSize(type)) ?? nextPowerOfTwo(this.storeSize(type));
      case "array":
        return this.alignOf(type.element);
      case "struct":
        return type.packed ? 1 : Math.max(this.#leastStructAlign, this.#struct(type).align);
      case "void":
      case "function":
      case "opaque":
        return 1;
    }
  }

  /** What an `alloca` or a variable gets if it states none. */
  preferredAlignOf(type: Type): number {
    if (type.kind === "array") return this.preferredAlignOf(type.element);
    return Math.max(this.alignOf(type), this.#preferredAligns.get(this.#listingOf(type)) ?? 1);
  }

  #listingOf(type: Type): string {
    if (type.kind === "int") return `i${this.#listedIntWidth(type.bits)}`;
    if (type.kind === "float") return `f${type.bits}`;
    if (type.kind === "vector") return `v${this.bitSize(type)}`;
    return type.kind === "struct" ? "a0" : "";
  }

  /** The byte offset of a field or element. For a vector, as `getelementptr` sees it. */
  offsetOf(type: Type, index: number): number {
    if (type.kind === "struct") return this.#struct(type).offsets[index]!;
    if (type.kind === "array") return index * this.allocSize(type.element);
    if (type.kind === "vector") return index * this.storeSize(type.element);
    throw new Error(`${typeText(type)} has no members`);
  }

  /** An integer that the layout does not list follows the next wider one, or else the widest. */
  #listedIntWidth(bits: number): number {
    if (this.#aligns.i.has(bits)) return bits;
    const widths = [...this.#aligns.i.keys()].toSorted((a, b) => a - b);
    return widths.find((width) => width > bits) ?? widths.at(-1)!;
  }

  #struct(type: StructType): StructLayout {
    const known = this.#structs.get(type);
    if (known) return known;
    let end = 0;
    let align = 1;
    const offsets = type.fields.map((field) => {
      const fieldAlign = type.packed ? 1 : this.alignOf(field);
      const offset = alignUp(end, fieldAlign);
      align = Math.max(align, fieldAlign);
      end = offset + this.allocSize(field);
      return offset;
    });
    const layout = { offsets, size: alignUp(end, align), align };
    this.#structs.set(type, layout);
    return layout;
  }
}
