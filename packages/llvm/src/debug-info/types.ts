// The source's types, from `!DIBasicType`, `!DIDerivedType` and `!DICompositeType`.
import { BF16, type DataMember, type DataType, F16, F32, F64, intType, type ScalarData, type Type } from "@phiddle/ir";
import { type DebugNode, MAX_CHAIN } from "./nodes.ts";

const MAX_SCALAR_BITS = 1024;
const MAX_NAME_LENGTH = 200;
const FLOATS: Partial<Record<number, Type>> = { 16: F16, 32: F32, 64: F64 };

const INTEGERS = new Map<string, Pick<ScalarData, "isUnsigned" | "notation">>([
  ["DW_ATE_signed", {}],
  ["DW_ATE_unsigned", { isUnsigned: true }],
  ["DW_ATE_boolean", { isUnsigned: true, notation: "boolean" }],
  ["DW_ATE_signed_char", { notation: "character" }],
  ["DW_ATE_unsigned_char", { isUnsigned: true, notation: "character" }],
  ["DW_ATE_UTF", { isUnsigned: true, notation: "character" }],
]);
const POINTERS = new Map([
  ["pointer", "*"],
  ["reference", "&"],
  ["rvalue_reference", "&&"],
]);
const QUALIFIERS = new Set(["const", "volatile", "restrict", "atomic", "immutable"]);

/** `DW_TAG_pointer_type` is `pointer`. */
const tagOf = (node: DebugNode): string => node.text("tag").replace(/^DW_TAG_|_type$/g, "");
const unknown = (name: string, bits = 0): DataType => ({ kind: "unknown", name, bits });
const isScalarSize = (bits: number): boolean => bits > 0 && bits <= MAX_SCALAR_BITS;

/** As C spells it, unless it has a name of its own. */
function nameOf(node: DebugNode | undefined, depth = 0): string {
  if (!node) return "void";
  if (node.text("name")) return node.text("name").slice(0, MAX_NAME_LENGTH);
  if (node.kind === "DISubroutineType") return "function";
  if (depth > MAX_CHAIN) return "…";
  const tag = tagOf(node);
  const base = nameOf(node.node("baseType"), depth + 1);
  const isAfterPointer = /[*&]$/.test(base);
  if (POINTERS.has(tag)) return `${base}${isAfterPointer ? "" : " "}${POINTERS.get(tag)}`;
  if (QUALIFIERS.has(tag)) return isAfterPointer ? `${base}${tag}` : `${tag} ${base}`;
  return tag === "array" ? base + extentsText(node.list("elements")) : tag.replace("structure", "struct");
}

const extentsText = (ranges: readonly DebugNode[]): string =>
  ranges.map((range) => `[${range.count("count") ?? ""}]`).join("");

/** An encoding that we do not decode, such as that of `long double`, shows as its bits. */
function basicType(node: DebugNode, name: string, bits: number): DataType {
  if (bits === 0) return { kind: "struct", name, bits, members: [] };
  if (!isScalarSize(bits)) return unknown(name, bits);
  const encoding = node.text("encoding");
  const float = encoding === "DW_ATE_float" && (name === "__bf16" ? BF16 : FLOATS[bits]);
  if (float) return { kind: "scalar", name, bits, type: float };
  return { kind: "scalar", name, bits, type: intType(bits), ...(INTEGERS.get(encoding) ?? { notation: "hex" }) };
}

export class DebugTypes {
  readonly #types = new Map<DebugNode, DataType>();
  readonly #pointerBits: number;
  #depth = 0;

  constructor(pointerBits: number) {
    this.#pointerBits = pointerBits;
  }

  of(node: DebugNode | undefined): DataType {
    if (!node || this.#depth > MAX_CHAIN) return unknown(nameOf(node));
    if (!this.#types.has(node)) {
      const name = nameOf(node);
      // What a type that contains itself finds.
      this.#types.set(node, unknown(name));
      this.#depth++;
      this.#types.set(node, this.#convert(node, name));
      this.#depth--;
    }
    return this.#types.get(node)!;
  }

  #convert(node: DebugNode, name: string): DataType {
    const [tag, base, bits] = [tagOf(node), node.node("baseType"), node.count("size") ?? 0];
    if (node.kind === "DIBasicType") return basicType(node, name, bits);
    if (tag === "typedef" || QUALIFIERS.has(tag)) return { ...this.of(base), name };
    if (POINTERS.has(tag)) {
      return { kind: "pointer", name, bits: this.#pointerBits, target: base && (() => this.of(base)) };
    }
    if (node.text("flags").includes("DIFlagFwdDecl") || node.has("dataLocation")) return unknown(name, bits);
    switch (tag) {
      case "enumeration":
        return this.#enumeration(node, name, bits);
      case "array":
        return this.#array(node, name, bits);
      case "structure":
      case "class":
      case "union":
        return this.#struct(node, name, bits);
      default:
        return unknown(name, bits);
    }
  }

  #enumeration(node: DebugNode, name: string, bits: number): DataType {
    const base = this.of(node.node("baseType"));
    const size = bits || base.bits;
    if (!isScalarSize(size)) return unknown(name, size);
    const enumerators = node
      .list("elements")
      .map((each) => ({ name: each.text("name"), value: each.integer("value") ?? 0n }));
    const isUnsigned = base.kind === "scalar" && base.isUnsigned;
    return { kind: "scalar", name, bits: size, type: intType(size), isUnsigned, enumerators };
  }

  /** Only the outermost length may be left to the run. */
  #array(node: DebugNode, name: string, bits: number): DataType {
    const ranges = node.list("elements");
    let type = this.of(node.node("baseType"));
    const { name: elementName } = type;
    // A vector of bits is packed.
    const isPacked = bits > 0 && ranges.reduce((all, range) => all * (range.count("count") ?? 0), type.bits) > bits;
    if (isPacked || ranges.length > MAX_CHAIN) return unknown(name, bits);
    for (const [axis, range] of [...ranges.entries()].toReversed()) {
      const length = range.count("count");
      if ((length === undefined && axis > 0) || range.has("stride")) return unknown(name, bits);
      const row = elementName + extentsText(ranges.slice(axis));
      type = { kind: "array", name: row, bits: (length ?? 0) * type.bits, element: type, length, stride: type.bits };
    }
    return { ...type, name, bits: bits || type.bits };
  }

  #struct(node: DebugNode, name: string, bits: number): DataType {
    const elements = node.list("elements");
    const part = elements.find((element) => tagOf(element) === "variant_part");
    if (part) {
      const discriminator = part.node("discriminator");
      const variants = part.list("elements").map((each) => ({ ...this.#member(each), tag: each.integer("extraData") }));
      return { kind: "variants", name, bits, discriminant: discriminator && this.#member(discriminator), variants };
    }
    const stored = elements.filter(
      (each) => ["member", "inheritance"].includes(tagOf(each)) && !each.text("flags").includes("DIFlagStaticMember"),
    );
    return { kind: "struct", name, bits, members: stored.map((each) => this.#member(each)) };
  }

  #member(node: DebugNode): DataMember {
    const type = this.of(node.node("baseType"));
    const name = node.text("name") || `(${type.name})`;
    const [flags, offset, bits] = [node.text("flags"), node.count("offset") ?? 0, node.count("size") ?? 0];
    // Only the run knows where a virtual base lies.
    if (flags.includes("DIFlagVirtual") || node.node("offset")) return { name, offset: 0, type: unknown(type.name) };
    if (!flags.includes("DIFlagBitField") || type.kind !== "scalar" || !isScalarSize(bits)) {
      return { name, offset, type };
    }
    return { name, offset, type: { ...type, name: `${type.name} : ${bits}`, bits, type: intType(bits) } };
  }
}
