// What the dialect's attributes promise of parameters, results, functions, calls and accesses, as the IR's `Attributes`.
import { attributesIn, Flag, laneBits, laneType, NO_ATTRS } from "@phiddle/ir";
import type { Attributes, Instruction, Type } from "@phiddle/ir";
import { plainType } from "../../lowering/types.ts";
import type { Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { accessTypeOf, aliasScopesOf } from "./aliasing.ts";

/** `wrong` refuses an attribute of the wrong form. */
type AttributeReader = (value: Attribute, type: Type, wrong: () => never) => Attributes;

const count =
  (attribute: "align" | "dereferenceable" | "dereferenceableOrNull"): AttributeReader =>
  (value, _, wrong) =>
    value.kind === "int" ? { [attribute]: Number(value.constant.value) || undefined } : wrong();

const pointee = (value: Attribute, wrong: () => never): Type =>
  value.kind === "type" ? plainType(value.type) : wrong();

/** `#llvm.constant_range<i32, 0, 5>` */
const readRange: AttributeReader = (value, type, wrong) => {
  const [, low, end] = (value.kind === "other" && /,\s*(-?\d+)\s*,\s*(-?\d+)$/.exec(value.body)) || wrong();
  const bound = (text: string): bigint => BigInt.asUintN(laneBits(type), BigInt(text));
  return laneType(type).kind === "int" ? { ranges: [[bound(low!), bound(end!)]] } : wrong();
};

/** An attribute that neither table lists only chooses registers and stack slots. */
const ON_VALUES = new Map(
  Object.entries<Attributes | AttributeReader>({
    "llvm.noundef": { noundef: true },
    "llvm.returned": { returned: true },
    "llvm.allocalign": { allocAlign: true },
    "llvm.signext": { extension: "signext" },
    "llvm.zeroext": { extension: "zeroext" },
    "llvm.range": readRange,
  }),
);

const ON_POINTERS = new Map(
  Object.entries<Attributes | AttributeReader>({
    ...Object.fromEntries(ON_VALUES),
    "llvm.nonnull": { nonnull: true },
    "llvm.noalias": { noalias: true },
    "llvm.readnone": { access: "none" },
    "llvm.readonly": { access: "read" },
    "llvm.writeonly": { access: "write" },
    "llvm.nocapture": { captures: { byResult: "none", otherwise: "none" } },
    "llvm.nofree": { nofree: true },
    "llvm.align": count("align"),
    "llvm.dereferenceable": count("dereferenceable"),
    "llvm.dereferenceable_or_null": count("dereferenceableOrNull"),
    "llvm.sret": (value, _, wrong) => ({ sret: pointee(value, wrong) }),
  }),
);

const REFUSED = new Set(["llvm.byval", "llvm.byref"]);

/** Of a parameter, an argument or a result, which is passed as `type`. */
export function valueAttrs(op: Operation, list: "arg_attrs" | "res_attrs", position: number, type: Type): Attributes {
  const item = op.optional(list, "array")?.items[position];
  const known = laneType(type).kind === "ptr" ? ON_POINTERS : ON_VALUES;
  let attrs = NO_ATTRS;
  for (const [name, value] of item?.kind === "dictionary" ? item.entries : []) {
    if (REFUSED.has(name)) op.decline(`with an '${name}' parameter`);
    const wrong = (): never => op.fail(`has an '${name}' attribute of the wrong form`);
    const meaning = known.get(name);
    if (meaning) attrs = { ...attrs, ...(typeof meaning === "function" ? meaning(value, type, wrong) : meaning) };
    if (!Number.isInteger(Math.log2(attrs.align ?? 1))) wrong();
  }
  return attrs;
}

const FUNCTION_WORDS = new Map(
  Object.entries({ will_return: "willreturn", noreturn: "noreturn", "llvm.readnone": "readnone" }),
);

const textOf = (item: Attribute): string => (item.kind === "string" ? item.value : "");

/** A word, or a key and its value. */
const passedThrough = (item: Attribute): string =>
  item.kind === "array" ? `"${item.items.map(textOf).join('"="')}"` : textOf(item);

/** A function attribute as LLVM spells it, or nothing if it promises nothing. */
function spell(name: string, value: Attribute): string {
  if (name === "passthrough" && value.kind === "array") return value.items.map(passedThrough).join(" ");
  if (name.startsWith("denormal_fp_math")) return `"${name.replaceAll("_", "-")}"="${textOf(value)}"`;
  if (name !== "memory_effects" || value.kind !== "other") return FUNCTION_WORDS.get(name) ?? "";
  const effects = value.body.toLowerCase().replace(/\s*=/g, ":");
  return `memory(${/other:\s*(\w+)/.exec(effects)?.[1]}, ${effects})`;
}

/** Of the whole of a function or a call. */
export function functionAttrs(op: Operation): Attributes {
  const attrs = attributesIn([...op.attributes].map(([name, value]) => spell(name, value)).join(" "));
  // LLVM writes `cc10` and `ptx_kernel` where the dialect has `cc_10` and `ptx_kernelcc`.
  const convention =
    op.optional("CConv", "other")?.body.replace(/^(cc)_|^((?:amdgpu|ptx|spir)_\w+)cc$/, "$1$2") ?? "ccc";
  return convention === "ccc" ? attrs : { ...attrs, convention };
}

/** Each with the attribute that the generic form has for it. */
const QUALIFIERS = [
  [/cc$|^cc_/, "CConv"],
  [/tail$/, "TailCallKind"],
  [/^extern_weak$/, "linkage"],
] as const;

/** Keeps those of the words before a function's name, or a callee's, that bear on a run. */
export function readQualifiers(op: Operation, words: readonly string[]): void {
  for (const body of words) {
    const name = QUALIFIERS.find(([pattern]) => pattern.test(body))?.[1];
    if (name) op.attributes.set(name, { kind: "other", name, body });
  }
}

export const isWeak = (op: Operation): boolean => op.optional("linkage", "other")?.body === "extern_weak";

/** `dereferenceable<bytes = 4, mayBeNull = true>` */
function dereferenceableAttrs(op: Operation): Attributes {
  const body = op.optional("dereferenceable", "other")?.body ?? "";
  const bytes = Number(/\d+/.exec(body)?.[0]);
  return bytes ? { [body.includes("true") ? "dereferenceableOrNull" : "dereferenceable"]: bytes } : NO_ATTRS;
}

/** Gives an instruction what the attributes of its op promise. */
export function annotate(op: Operation, inst: Instruction): void {
  if (op.attributes.size === 0) return;
  if (op.attributes.has("invariantGroup")) op.decline("with 'invariant_group'");
  const { module } = inst.block.fn;
  const tbaa = inst.op === "load" || inst.op === "store" ? accessTypeOf(op, module) : undefined;
  inst.scopes = aliasScopesOf(op, module);
  inst.attrs = { ...dereferenceableAttrs(op), ...(tbaa && { tbaa }) };
  if (op.attributes.has("invariant")) inst.flags |= Flag.invariant;
  if (op.attributes.has("atomic") || op.optional("ordering", "int")?.constant.value) inst.flags |= Flag.atomic;
  if (inst.op !== "call") return;
  if (/^(must)?tail$/.test(op.optional("TailCallKind", "other")?.body ?? "")) inst.flags |= Flag.tail;
  inst.attrs = { ...valueAttrs(op, "res_attrs", 0, inst.type), ...functionAttrs(op) };
  inst.argAttrs = inst.operands
    .slice(1)
    .map(({ type }, position) => ({ ...inst.argAttrs[position], ...valueAttrs(op, "arg_attrs", position, type) }));
}
