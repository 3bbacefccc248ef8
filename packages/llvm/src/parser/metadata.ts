// Metadata. A node is read only when an attachment that bears on meaning names it.
import { Flag, type AliasScope, type Facts, type Instruction } from "@phiddle/ir";
import { readTypedConstant } from "./constants.ts";
import type { Context, MetadataItem } from "./context.ts";

/** The number of the node that the token refers to, as in `!12`. */
function referenceAt({ reader }: Context): string | undefined {
  return reader.is("metadata") && reader.isNumbered ? reader.name : undefined;
}

/** Passes `!12`, `!"text"`, `!{...}` or `!DIThing(...)`. */
export function skipMetadata(context: Context): void {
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

function readItem(context: Context): MetadataItem {
  const { reader } = context;
  reader.acceptWord("metadata");
  if (reader.acceptWord("null")) return undefined;
  if (!reader.is("metadata") && !reader.is("!") && !reader.isWord("distinct")) return readTypedConstant(context);
  const reference = referenceAt(context);
  skipMetadata(context);
  return reference;
}

/** The operands of the node that is written here; none if it is no tuple. */
function readLiteralTuple(context: Context): readonly MetadataItem[] {
  const { reader } = context;
  reader.acceptWord("metadata");
  reader.acceptWord("distinct");
  return reader.accept("!") && reader.accept("{") ? reader.list("}", () => readItem(context)) : [];
}

function tupleNumbered(context: Context, reference: string): readonly MetadataItem[] {
  const { reader, metadata, tuples } = context;
  const definition = metadata.get(reference);
  if (definition && !tuples.has(reference)) {
    reader.detour(() => {
      reader.seek(definition.start, definition.end);
      reader.advance();
      reader.expect("=");
      tuples.set(reference, readLiteralTuple(context));
    });
  }
  return tuples.get(reference) ?? [];
}

/** The operands of the node that is written or named here, without passing it. */
function peekTuple(context: Context): readonly MetadataItem[] {
  const reference = referenceAt(context);
  if (reference !== undefined) return tupleNumbered(context, reference);
  return context.reader.detour(() => readLiteralTuple(context));
}

function peekIntegers(context: Context): bigint[] {
  return peekTuple(context).flatMap((item) => (typeof item === "object" && item.kind === "int" ? [item.value] : []));
}

/** All of a list's scopes or none, as a part of the list would promise more than the whole. */
export function peekScopes(context: Context): AliasScope[] {
  const scopes: AliasScope[] = [];
  for (const scope of peekTuple(context)) {
    const domain = typeof scope === "string" ? tupleNumbered(context, scope)[1] : undefined;
    if (typeof domain !== "string") return [];
    scopes.push({ id: Number(scope), domain: Number(domain) });
  }
  return scopes;
}

function peekSize(context: Context, fact: "align" | "dereferenceable" | "dereferenceableOrNull"): Facts {
  const [size] = peekIntegers(context);
  return size ? { [fact]: Number(size) } : {};
}

function peekRanges(context: Context): Facts {
  const bounds = peekIntegers(context);
  const ranges = Array.from({ length: bounds.length >> 1 }, (_, i) => [bounds[2 * i]!, bounds[2 * i + 1]!] as const);
  return ranges.length > 0 ? { ranges } : {};
}

function peekFacts(context: Context, kind: string): Facts | undefined {
  switch (kind) {
    case "range":
      return peekRanges(context);
    case "nonnull":
      return { nonnull: true };
    case "noundef":
      return { noundef: true };
    case "nofpclass":
      return { nofpclass: Number(peekIntegers(context)[0] ?? 0n) };
    case "align":
    case "dereferenceable":
      return peekSize(context, kind);
    case "dereferenceable_or_null":
      return peekSize(context, "dereferenceableOrNull");
    default:
      return undefined;
  }
}

/** Reads `!kind !node`, and keeps what it says in the instruction. */
export function readAttachment(context: Context, inst: Instruction): void {
  const kind = context.reader.expectName("metadata", "metadata, such as '!dbg !0'");
  const facts = peekFacts(context, kind);
  if (facts) inst.facts = { ...inst.facts, ...facts };
  else if (kind === "invariant.load") inst.flags |= Flag.invariant;
  else if (kind === "alias.scope" || kind === "noalias") {
    const scopes = peekScopes(context);
    const side = kind === "noalias" ? "apartFrom" : "within";
    if (scopes.length > 0) inst.scopes = { within: [], apartFrom: [], ...inst.scopes, [side]: scopes };
  }
  skipMetadata(context);
}

/** Those of a function or a variable. */
export function skipAttachments(context: Context): void {
  while (context.reader.accept("metadata")) skipMetadata(context);
}
