// Translates the dialect's attributes on parameters, results, functions, calls and accesses to those of the IR.
import {
  type AccessType,
  type AliasScope,
  type AliasScopes,
  type Attributes,
  attributesIn,
  Flag,
  type Instruction,
  laneBits,
  laneType,
  type Module,
  MAX_ACCESS_TYPES,
  NO_ATTRS,
  type Type,
} from "@phiddle/ir";
import { plainType } from "../../lowering/types.ts";
import type { Attribute, AttributeOf } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";

/** `wrong` refuses an attribute of the wrong form. */
type ValueAttributeReader = (value: Attribute, type: Type, wrong: () => never) => Attributes;

const count =
  (attribute: "align" | "dereferenceable" | "dereferenceableOrNull"): ValueAttributeReader =>
  (value, _, wrong) =>
    value.kind === "int" ? { [attribute]: Number(value.constant.value) || undefined } : wrong();

const pointee = (value: Attribute, wrong: () => never): Type =>
  value.kind === "type" ? plainType(value.type) : wrong();

/** `#llvm.constant_range<i32, 0, 5>` */
const readRange: ValueAttributeReader = (value, type, wrong) => {
  const [, low, end] = (value.kind === "other" && /,\s*(-?\d+)\s*,\s*(-?\d+)$/.exec(value.body)) || wrong();
  const bound = (text: string): bigint => BigInt.asUintN(laneBits(type), BigInt(text));
  return laneType(type).kind === "int" ? { ranges: [[bound(low!), bound(end!)]] } : wrong();
};

/** An attribute that neither table lists only chooses registers and stack slots. */
const ON_VALUES = new Map(
  Object.entries<Attributes | ValueAttributeReader>({
    "llvm.noundef": { noundef: true },
    "llvm.returned": { returned: true },
    "llvm.allocalign": { allocAlign: true },
    "llvm.signext": { extension: "signext" },
    "llvm.zeroext": { extension: "zeroext" },
    "llvm.range": readRange,
  }),
);

const ON_POINTERS = new Map(
  Object.entries<Attributes | ValueAttributeReader>({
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

/** The attributes of a parameter, an argument or a result, which is passed as `type`. */
export function valueAttrs(op: Operation, list: "arg_attrs" | "res_attrs", position: number, type: Type): Attributes {
  const item = op.optional(list, "array")?.items[position];
  const known = laneType(type).kind === "ptr" ? ON_POINTERS : ON_VALUES;
  let attrs = NO_ATTRS;
  for (const [name, value] of item?.kind === "dictionary" ? item.entries : []) {
    if (REFUSED.has(name)) op.unsupported(`with an '${name}' parameter`);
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

/** A function attribute as LLVM spells it, or the empty string if it does not affect a run. */
function spell(name: string, value: Attribute): string {
  if (name === "passthrough" && value.kind === "array") return value.items.map(passedThrough).join(" ");
  if (name.startsWith("denormal_fp_math")) return `"${name.replaceAll("_", "-")}"="${textOf(value)}"`;
  if (name !== "memory_effects" || value.kind !== "other") return FUNCTION_WORDS.get(name) ?? "";
  const effects = value.body.toLowerCase().replace(/\s*=/g, ":");
  return `memory(${/other:\s*(\w+)/.exec(effects)?.[1]}, ${effects})`;
}

/** The function-level attributes of a function or a call. */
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

/** Copies an op's attributes and alias metadata to its instruction. */
export function annotate(op: Operation, inst: Instruction): void {
  if (op.attributes.size === 0) return;
  if (op.attributes.has("invariantGroup")) op.unsupported("with 'invariant_group'");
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

// The alias scopes and TBAA tags of an access. They nest, by alias or in full, and are read from their text.

type MetadataAttribute = AttributeOf<"other">;

const ID = /^\s*id\s*=\s*("[^"]*"|distinct\[\d+\])/;
const FIRST_MEMBER = /^\s*id\s*=\s*"[^"]*"\s*,\s*members\s*=\s*\{\s*</;
const MAX_TBAA_DEPTH = 64;

/** What the accesses of one module share, by the ids that the text gives. */
class AliasTables {
  readonly scopes = new Map<string, AliasScope>();
  readonly domains = new Map<string, number>();
  readonly accessTypes = new Map<string, AccessType>();
  tbaaRoot: string | undefined;
}

const tablesByModule = new WeakMap<Module, AliasTables>();

function aliasTablesOf(module: Module): AliasTables {
  if (!tablesByModule.has(module)) tablesByModule.set(module, new AliasTables());
  return tablesByModule.get(module)!;
}

const idOf = ({ body }: MetadataAttribute): string => ID.exec(body)?.[1] ?? "";

/** The attribute that follows `lead` in a node's body. If it is written in full, the body runs on past its end. */
function childOf(node: MetadataAttribute, lead: RegExp): MetadataAttribute | undefined {
  const found = lead.exec(node.body);
  if (!found) return undefined;
  const rest = node.body.slice(found.index + found[0].length);
  const [head, name = "", bracket] = /^\s*(#[\w$.-]+)?(<)?/.exec(rest)!;
  const child = bracket ? { ...node, body: rest.slice(head.length) } : node.aliases?.get(name);
  return child?.kind === "other" ? child : undefined;
}

function nodesOf(op: Operation, name: string): MetadataAttribute[] {
  const items = op.optional(name, "array")?.items ?? [];
  return items.map((item) =>
    item.kind === "other" ? item : op.fail(`attribute '${name}' failed to satisfy constraint`),
  );
}

function scopesIn(op: Operation, name: string, { scopes, domains }: AliasTables): AliasScope[] {
  return nodesOf(op, name).flatMap((node) => {
    const parent = childOf(node, /\bdomain\s*=/);
    if (!parent || !idOf(node)) return op.unsupported(`with '${name}' of this form`);
    // As in LLVM IR, those of loop versioning hold for one execution of a loop, and do not say which.
    if (/^[^"]*"LVerDomain"/.test(parent.body)) return [];
    const [id, domain] = [`${idOf(parent)} ${idOf(node)}`, idOf(parent)];
    if (!domains.has(domain)) domains.set(domain, domains.size);
    if (!scopes.has(id)) scopes.set(id, { id: scopes.size, domain: domains.get(domain)!, isRenewed: false });
    return scopes.get(id)!;
  });
}

function aliasScopesOf(op: Operation, module: Module): AliasScopes | undefined {
  if (!op.attributes.has("alias_scopes") && !op.attributes.has("noalias_scopes")) return undefined;
  const tables = aliasTablesOf(module);
  return { within: scopesIn(op, "alias_scopes", tables), apartFrom: scopesIn(op, "noalias_scopes", tables) };
}

/** As for LLVM IR: the ancestor of the accessed type that lies two levels below the root. LLVM takes only one tag. */
function accessTypeOf(op: Operation, module: Module): AccessType | undefined {
  const [tag, another] = nodesOf(op, "tbaa");
  if (!tag || another) return undefined;
  const path: string[] = [];
  for (let node = childOf(tag, /\baccess_type\s*=/); node; node = childOf(node, FIRST_MEMBER)) {
    if (path.unshift(idOf(node)) > MAX_TBAA_DEPTH) return undefined;
  }
  const tables = aliasTablesOf(module);
  const [root, , name] = path;
  if (name === undefined || root !== (tables.tbaaRoot ??= root)) return undefined;
  const { accessTypes } = tables;
  if (!accessTypes.has(name) && accessTypes.size < MAX_ACCESS_TYPES) {
    accessTypes.set(name, { id: accessTypes.size + 1, name: name.slice(1, -1) });
  }
  return accessTypes.get(name);
}
