// Cuts a module into its top-level entities by the tokens that open them, none of which can stand inside another.
// So names are known before their first use, and an error spoils only the entity that holds it.
import type { Origin } from "@phiddle/ir";
import { isNumberName } from "../keywords.ts";
import type { TokenKind } from "./tokens/lexer.ts";
import type { Reader } from "./tokens/reader.ts";

/** `other` is what is read and dropped, and `stray` whatever comes before the first entity. */
export type TopLevelKind =
  | "define"
  | "declare"
  | "global"
  | "type"
  | "metadata"
  | "attributes"
  | "target"
  | "other"
  | "stray";

export interface TopLevelEntity extends Origin {
  readonly kind: TopLevelKind;
  /** Where the next one starts. */
  end: number;
  name: string | undefined;
  nameOrigin: Origin | undefined;
}

function kindOpenedByWord(reader: Reader): TopLevelKind | undefined {
  if (reader.acceptWord("define")) return "define";
  if (reader.acceptWord("declare")) return "declare";
  if (reader.acceptWord("attributes")) return "attributes";
  if (reader.acceptWord("source_filename") || reader.acceptWord("deplibs")) return "other";
  if (reader.acceptWord("target")) return reader.isWord("datalayout") || reader.isWord("triple") ? "target" : undefined;
  if (reader.acceptWord("module")) return reader.isWord("asm") ? "other" : undefined;
  reader.advance();
  return undefined;
}

/** For entities that open with a name and `=`. */
function kindOpenedByName(reader: Reader): TopLevelKind | undefined {
  const { kind } = reader;
  reader.advance();
  if (!reader.accept("=")) return undefined;
  if (kind === "local") return reader.isWord("type") ? "type" : undefined;
  if (kind === "comdat" || kind === "summary") return "other";
  return kind === "global" || kind === "metadata" ? kind : undefined;
}

/** An entity that opens with a keyword is named by its first token of this kind. */
function nameTokenOf(kind: TopLevelKind): TokenKind | undefined {
  if (kind === "attributes") return "hash";
  return kind === "define" || kind === "declare" ? "global" : undefined;
}

export function outline(reader: Reader, span: Origin = { start: 0, end: reader.source.length }): TopLevelEntity[] {
  let current: TopLevelEntity = {
    kind: "stray",
    start: span.start,
    end: span.end,
    name: undefined,
    nameOrigin: undefined,
  };
  const entities = [current];
  reader.seek(span.start, span.end);
  while (!reader.is("end")) {
    const { start, end } = reader;
    if (current.name === undefined && reader.kind === nameTokenOf(current.kind)) {
      current.name = reader.name;
      current.nameOrigin = reader.origin;
    }
    const isWord = reader.is("word");
    const kind = isWord ? kindOpenedByWord(reader) : kindOpenedByName(reader);
    if (!kind) continue;
    current.end = start;
    const nameOrigin = isWord ? undefined : { start, end };
    current = { kind, start, end: span.end, name: nameOrigin && reader.nameBetween(start + 1, end), nameOrigin };
    entities.push(current);
  }
  numberUnnamedGlobals(reader, entities);
  return entities;
}

/** An empty name is no name, so its global takes the next number. */
function numberUnnamedGlobals(reader: Reader, entities: readonly TopLevelEntity[]): void {
  let next = 0;
  for (const entity of entities) {
    if (entity.name === undefined || reader.source[entity.nameOrigin!.start] !== "@") continue;
    if (entity.name === "") {
      entity.name = String(next);
      reader.unnamedGlobals.set(entity.nameOrigin!.start + 1, entity.name);
    }
    if (isNumberName(entity.name)) next = Number(entity.name) + 1;
  }
}
