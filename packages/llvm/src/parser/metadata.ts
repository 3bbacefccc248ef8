// Metadata nodes, and what attaching them to an instruction means. A node is parsed lazily, only when an attachment
// that affects behaviour refers to it.
import {
  type AccessType,
  type AliasScope,
  type Attributes,
  Flag,
  type Instruction,
  MAX_ACCESS_TYPES,
} from "@phiddle/ir";
import { captureIn } from "./attributes.ts";
import { readTypedConstant } from "./constants.ts";
import type { MetadataItem, MetadataNode, ParseContext } from "./context.ts";

/** The number of the node that the token refers to, as in `!12`. */
function referenceAt({ reader }: ParseContext): string | undefined {
  return reader.is("metadata") && reader.isNumbered ? reader.name : undefined;
}

/** Passes `!12`, `!"text"`, `!{...}` or `!DIThing(...)`. */
export function skipMetadata(context: ParseContext): void {
  const { reader, metadata, warnings } = context;
  reader.acceptWord("distinct");
  const reference = referenceAt(context);
  if (reference !== undefined) {
    if (!metadata.has(reference)) {
      warnings.add("metadata", `the metadata !${reference} is not defined, so it is ignored`, reader.origin);
    }
    reader.advance();
  } else if (reader.accept("metadata") || reader.accept("!")) {
    if (!reader.accept("string")) reader.skipGroup();
  } else throw reader.expected("metadata, such as '!0'");
}

function readItem(context: ParseContext): MetadataItem {
  const { reader } = context;
  reader.acceptWord("metadata");
  if (reader.acceptWord("null")) return undefined;
  if (!reader.is("metadata") && !reader.is("!") && !reader.isWord("distinct")) return readTypedConstant(context);
  const item = peekString(context) ?? peekNode(context);
  skipMetadata(context);
  return item;
}

function peekString({ reader }: ParseContext): MetadataItem {
  return reader.lookAhead(() =>
    reader.accept("!") && reader.is("string") ? { kind: "string", text: reader.name } : undefined,
  );
}

/** The operands of the node that is written here; none if it is no tuple. */
function readLiteralTuple(context: ParseContext): readonly MetadataItem[] {
  const { reader } = context;
  reader.acceptWord("metadata");
  reader.acceptWord("distinct");
  return reader.accept("!") && reader.accept("{") ? reader.list("}", () => readItem(context)) : [];
}

function tupleNumbered(context: ParseContext, reference: string): readonly MetadataItem[] {
  const { reader, metadata, tuples } = context;
  const definition = metadata.get(reference);
  if (definition && !tuples.has(reference)) {
    reader.lookAhead(() => {
      reader.seek(definition.start, definition.end);
      reader.advance();
      reader.expect("=");
      tuples.set(reference, readLiteralTuple(context));
    });
  }
  return tuples.get(reference) ?? [];
}

/** The node that is written or named here, without passing it. */
function peekNode(context: ParseContext): MetadataNode {
  const reference = referenceAt(context);
  if (reference !== undefined) return { kind: "node", reference };
  return { kind: "node", items: context.reader.lookAhead(() => readLiteralTuple(context)) };
}

/** None for what is no tuple. */
function operandsOf(context: ParseContext, item: MetadataItem): readonly MetadataItem[] {
  if (item?.kind !== "node") return [];
  return item.items ?? tupleNumbered(context, item.reference!);
}

/** Those of a function or a variable. */
export function skipAttachments(context: ParseContext): void {
  while (context.reader.accept("metadata")) skipMetadata(context);
}

// Attachments: the metadata on an instruction becomes its attributes, flags and alias scopes.

/** LLVM's loop versioning means its scopes for one execution of a loop, behind a check, and does not say which. */
const VERSIONING_DOMAIN = "LVerDomain";
const MAX_TBAA_DEPTH = 64;

const referenceOf = (item: MetadataItem): string | undefined => (item?.kind === "node" ? item.reference : undefined);
const textOf = (item: MetadataItem): string => (item?.kind === "string" ? item.text : "");

/** All of a list's scopes or none, as a part of the list would claim more than the whole. */
export function peekScopes(context: ParseContext): AliasScope[] {
  const scopes: AliasScope[] = [];
  for (const item of operandsOf(context, peekNode(context))) {
    const [, domainNode] = operandsOf(context, item);
    const [id, domain] = [referenceOf(item), referenceOf(domainNode)];
    if (id === undefined || domain === undefined) return [];
    if (textOf(operandsOf(context, domainNode)[1]) === VERSIONING_DOMAIN) continue;
    if (!context.scopes.has(id)) context.scopes.set(id, { id: Number(id), domain: Number(domain), isRenewed: false });
    scopes.push(context.scopes.get(id)!);
  }
  return scopes;
}

/**
 * A tree of `!tbaa` has a root, then C's `char`, then types that never alias each other. Returns the one of those that
 * a tag's access type is, or descends from. The path through structs is ignored, which is conservative.
 */
function accessTypeOf(context: ParseContext, tag: MetadataNode): AccessType | undefined {
  const [base, accessed] = operandsOf(context, tag);
  const path: MetadataItem[] = [];
  for (
    let node = base?.kind === "string" ? tag : accessed;
    node?.kind === "node";
    node = operandsOf(context, node)[1]
  ) {
    if (path.unshift(node) > MAX_TBAA_DEPTH) return undefined;
  }
  const [root, reference] = [referenceOf(path[0]), referenceOf(path[2])];
  if (reference === undefined || root !== (context.tbaaRoot ??= root)) return undefined;
  const { accessTypes } = context;
  if (!accessTypes.has(reference) && accessTypes.size < MAX_ACCESS_TYPES) {
    accessTypes.set(reference, { id: accessTypes.size + 1, name: textOf(operandsOf(context, path[2])[0]) });
  }
  return accessTypes.get(reference);
}

/** An access group is an empty node, and stands alone or in a list. */
function accessGroupsOf(context: ParseContext, node: MetadataNode): string[] {
  const listed = operandsOf(context, node);
  return (listed.length > 0 ? listed : [node]).flatMap((item) => referenceOf(item) ?? []);
}

function attrsOf(context: ParseContext, kind: string, node: MetadataNode): Attributes | undefined {
  const integers = (): bigint[] =>
    operandsOf(context, node).flatMap((item) => (item?.kind === "int" ? [item.value] : []));
  const size = (attribute: "align" | "dereferenceable" | "dereferenceableOrNull"): Attributes | undefined => {
    const [bytes] = integers();
    return bytes ? { [attribute]: Number(bytes) } : undefined;
  };
  switch (kind) {
    case "range": {
      const bounds = integers();
      const ranges = Array.from(
        { length: bounds.length >> 1 },
        (_, i) => [bounds[2 * i]!, bounds[2 * i + 1]!] as const,
      );
      return ranges.length > 0 ? { ranges } : undefined;
    }
    case "nonnull":
      return { nonnull: true };
    case "noundef":
      return { noundef: true };
    case "nofpclass":
      return { nofpclass: Number(integers()[0] ?? 0n) };
    case "align":
    case "dereferenceable":
      return size(kind);
    case "dereferenceable_or_null":
      return size("dereferenceableOrNull");
    case "tbaa": {
      const tbaa = accessTypeOf(context, node);
      const [base, accessed] = operandsOf(context, node);
      const isScalar = base?.kind === "string" || referenceOf(base) === referenceOf(accessed);
      const name = textOf(base?.kind === "string" ? base : operandsOf(context, accessed)[0]);
      const isWhole = isScalar && name === (tbaa?.name ?? "omnipotent char");
      return { ...(tbaa && { tbaa }), ...(!isWhole && { hasFinerTbaa: true }) };
    }
    case "captures": {
      const otherwise = captureIn(operandsOf(context, node).map(textOf).join());
      return { captures: { byResult: otherwise, otherwise } };
    }
    case "callees": {
      const callees = operandsOf(context, node).flatMap((item) => (item?.kind === "symbol" ? [item.name] : []));
      return callees.length > 0 ? { callees } : undefined;
    }
    // The older form names the loops themselves.
    case "llvm.mem.parallel_loop_access":
    case "llvm.access.group":
      return { accessGroups: accessGroupsOf(context, node) };
    case "invariant.group":
    case "noalias.addrspace":
    case "nofree":
      return { unsupported: `the metadata '!${kind}'` };
    default:
      return undefined;
  }
}

/** `inst` is a loop's back edge. */
function readLoopProperties(context: ParseContext, inst: Instruction): void {
  const loop = peekNode(context);
  const groups: MetadataItem[] = [loop];
  for (const property of operandsOf(context, loop)) {
    const [name, ...values] = operandsOf(context, property);
    if (textOf(name) === "llvm.loop.mustprogress") inst.flags |= Flag.mustProgress;
    if (textOf(name) === "llvm.loop.parallel_accesses") groups.push(...values);
  }
  inst.attrs = { ...inst.attrs, accessGroups: groups.flatMap((item) => referenceOf(item) ?? []) };
}

/** Reads `!kind !node`, and keeps what it says in the instruction. */
export function readAttachment(context: ParseContext, inst: Instruction): void {
  const kind = context.reader.expectName("metadata", "metadata, such as '!dbg !0'");
  if (kind === "invariant.load") inst.flags |= Flag.invariant;
  else if (kind === "llvm.loop") readLoopProperties(context, inst);
  else if (kind === "alias.scope" || kind === "noalias") {
    const scopes = peekScopes(context);
    const side = kind === "noalias" ? "apartFrom" : "within";
    if (scopes.length > 0) inst.scopes = { within: [], apartFrom: [], ...inst.scopes, [side]: scopes };
  } else {
    const attrs = attrsOf(context, kind, peekNode(context));
    if (attrs) inst.attrs = { ...inst.attrs, ...attrs };
  }
  skipMetadata(context);
}
