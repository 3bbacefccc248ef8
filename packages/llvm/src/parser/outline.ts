// Cuts a module into its top-level entities by the tokens that open them, none of which can stand inside another.
// So names are known before their first use, and an error spoils only the entity that holds it.
import type { Origin } from "@phiddle/ir";
import type { TokenKind } from "./lexer.ts";
import type { Reader } from "./reader.ts";

/** `other` is what is read and dropped, and `stray` whatever comes before the first entity. */
export type EntityKind =
  | "define"
  | "declare"
  | "global"
  | "type"
  | "metadata"
  | "attributes"
  | "target"
  | "other"
  | "stray";

export interface Entity extends Origin {
  readonly kind: EntityKind;
  /** Where the next one starts. */
  end: number;
  name: string | undefined;
  nameOrigin: Origin | undefined;
}

const KIND_OF_ASSIGNED: Partial<Record<TokenKind, EntityKind>> = {
  global: "global",
  metadata: "metadata",
  comdat: "other",
  summary: "other",
};

/** An entity that opens with a keyword is named by its first token of this kind. */
const NAME_TOKENS: Partial<Record<EntityKind, TokenKind>> = { define: "global", declare: "global", attributes: "hash" };

function kindOpenedByWord(reader: Reader): EntityKind | undefined {
  if (reader.isWord("define")) return "define";
  if (reader.isWord("declare")) return "declare";
  if (reader.isWord("attributes")) return "attributes";
  return reader.isWord("source_filename") || reader.isWord("deplibs") ? "other" : undefined;
}

/** For entities that are known by their second or third token. Leaves the reader past the first. */
function kindOpenedByPhrase(reader: Reader): EntityKind | undefined {
  const { kind } = reader;
  if (reader.acceptWord("target")) return reader.isWord("datalayout") || reader.isWord("triple") ? "target" : undefined;
  if (reader.acceptWord("module")) return reader.isWord("asm") ? "other" : undefined;
  reader.advance();
  if (!reader.accept("=")) return undefined;
  if (kind === "local") return reader.isWord("type") ? "type" : undefined;
  return KIND_OF_ASSIGNED[kind];
}

function nameAt(reader: Reader, start: number): string {
  return reader.detour(() => {
    reader.seek(start, reader.limit);
    return reader.name;
  });
}

export function outline(reader: Reader): Entity[] {
  const { length } = reader.source;
  let current: Entity = { kind: "stray", start: 0, end: length, name: undefined, nameOrigin: undefined };
  const entities = [current];
  reader.seek(0, length);
  while (!reader.is("end")) {
    const { start, end } = reader;
    if (current.name === undefined && reader.kind === NAME_TOKENS[current.kind]) {
      current.name = reader.name;
      current.nameOrigin = reader.origin;
    }
    const byWord = reader.is("word") ? kindOpenedByWord(reader) : undefined;
    const byPhrase = kindOpenedByPhrase(reader);
    const kind = byWord ?? byPhrase;
    if (!kind) continue;
    current.end = start;
    const nameOrigin = byWord ? undefined : { start, end };
    current = { kind, start, end: length, name: nameOrigin && nameAt(reader, start), nameOrigin };
    entities.push(current);
  }
  return entities;
}
