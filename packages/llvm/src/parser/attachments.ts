// What the metadata that is attached to an instruction promises.
import {
  type AccessType,
  type AliasScope,
  type Attributes,
  Flag,
  type Instruction,
  MOST_ACCESS_TYPES,
} from "@phiddle/ir";
import { captureIn } from "./attributes.ts";
import type { Context, MetadataItem, MetadataNode } from "./context.ts";
import { operandsOf, peekNode, skipMetadata } from "./metadata.ts";

/** LLVM's loop versioning means its scopes for one execution of a loop, behind a check, and does not say which. */
const VERSIONING_DOMAIN = "LVerDomain";
const MOST_TBAA_DEPTH = 64;

const referenceOf = (item: MetadataItem): string | undefined => (item?.kind === "node" ? item.reference : undefined);
const textOf = (item: MetadataItem): string => (item?.kind === "string" ? item.text : "");

/** All of a list's scopes or none, as a part of the list would promise more than the whole. */
export function peekScopes(context: Context): AliasScope[] {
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
 * A tree of `!tbaa` has a root, then C's `char`, then types that never alias each other. Gives the one of those that a
 * tag's access type is, or descends from. The path through structs is left out, which promises less.
 */
function accessTypeOf(context: Context, tag: MetadataNode): AccessType | undefined {
  const [base, accessed] = operandsOf(context, tag);
  const path: MetadataItem[] = [];
  for (
    let node = base?.kind === "string" ? tag : accessed;
    node?.kind === "node";
    node = operandsOf(context, node)[1]
  ) {
    if (path.unshift(node) > MOST_TBAA_DEPTH) return undefined;
  }
  const [root, reference] = [referenceOf(path[0]), referenceOf(path[2])];
  if (reference === undefined || root !== (context.tbaaRoot ??= root)) return undefined;
  const { accessTypes } = context;
  if (!accessTypes.has(reference) && accessTypes.size < MOST_ACCESS_TYPES) {
    accessTypes.set(reference, { id: accessTypes.size + 1, name: textOf(operandsOf(context, path[2])[0]) });
  }
  return accessTypes.get(reference);
}

/** An access group is an empty node, and stands alone or in a list. */
function accessGroupsOf(context: Context, node: MetadataNode): string[] {
  const listed = operandsOf(context, node);
  return (listed.length > 0 ? listed : [node]).flatMap((item) => referenceOf(item) ?? []);
}

function attrsOf(context: Context, kind: string, node: MetadataNode): Attributes | undefined {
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
function readLoopProperties(context: Context, inst: Instruction): void {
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
export function readAttachment(context: Context, inst: Instruction): void {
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
