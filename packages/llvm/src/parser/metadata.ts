// Metadata nodes. One is read only when an attachment that bears on meaning names it.
import { readTypedConstant } from "./constants.ts";
import type { Context, MetadataItem, MetadataNode } from "./context.ts";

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
  const item = peekString(context) ?? peekNode(context);
  skipMetadata(context);
  return item;
}

function peekString({ reader }: Context): MetadataItem {
  return reader.detour(() =>
    reader.accept("!") && reader.is("string") ? { kind: "string", text: reader.name } : undefined,
  );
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

/** The node that is written or named here, without passing it. */
export function peekNode(context: Context): MetadataNode {
  const reference = referenceAt(context);
  if (reference !== undefined) return { kind: "node", reference };
  return { kind: "node", items: context.reader.detour(() => readLiteralTuple(context)) };
}

/** None for what is no tuple. */
export function operandsOf(context: Context, item: MetadataItem): readonly MetadataItem[] {
  if (item?.kind !== "node") return [];
  return item.items ?? tupleNumbered(context, item.reference!);
}

/** Those of a function or a variable. */
export function skipAttachments(context: Context): void {
  while (context.reader.accept("metadata")) skipMetadata(context);
}
