// Alive2's reports, which print two functions around `=>`. Each is a module of its own, read in place in the text.
//
//   define i8 @f(i8 noundef %x) {        Alive2 prints its own IR: intrinsics are instructions, sizes stand for types in
//   #0:                                  `gep` and `alloca`, an operand repeats its parameter's attributes, and
//     %#1 = smax i8 noundef %x, 255      constants are unsigned.
//
// People also write `=>` between functions in LLVM's own spelling, or between one of each.
import type { Origin, Translation } from "@phiddle/ir";
import type { IsProvided, ModuleGrammar } from "../parser/context.ts";
import { INSTRUCTIONS } from "../parser/function/instructions.ts";
import { LLVM, readModule } from "../parser/module.ts";
import { outline, type TopLevelEntity } from "../parser/outline.ts";
import { Reader } from "../parser/tokens/reader.ts";
import { readBody } from "./body.ts";
import { isFunctionAddress, readFunctionHead, readGlobal } from "./globals.ts";
import { ALIVE_INSTRUCTIONS } from "./instructions.ts";
import { AliveTypeReader } from "./types.ts";

/** Each span holds one function, with the declarations and variables that it needs. */
export interface ReportSpans {
  readonly source: Origin;
  /** Absent if the function was pasted alone. */
  readonly target?: Origin;
  /** A `target datalayout` for both. */
  readonly layout?: Origin;
}

interface ReportSide {
  readonly span: Origin;
  readonly layout: Origin | undefined;
  readonly renaming: Reader["renaming"];
}

const ALIVE: ModuleGrammar = { TypeReader: AliveTypeReader, readFunctionHead, readGlobal, readBody };

const OWN_WORDS = [...ALIVE_INSTRUCTIONS.keys()].filter((word) => !INSTRUCTIONS.has(word)).join("|");
const OWN_LINE = new RegExp(String.raw`^[ \t]*(?:[#%]\S+:|(?:%\S+ = )?(?:${OWN_WORDS}) )|^[^;"\r\n]*%#`, "m");

/** Whether a text has a name, a label or an instruction that Alive2 writes and LLVM does not. */
export const looksLikeAlive = (text: string): boolean => OWN_LINE.test(text);

const definedName = (entities: readonly TopLevelEntity[]): string =>
  entities.find(({ kind }) => kind === "define")?.name ?? "";

/** The position of a side's first error, which shows how far it could be parsed. */
function firstError({ diagnostics }: Translation): number {
  return diagnostics.find(({ severity }) => severity === "error")?.origin?.start ?? Infinity;
}

/** A target that has its source's name gets `.tgt`, and a name that an earlier report has gets `.2`, `.3`, ... */
function nameSides(reader: Reader, reports: readonly ReportSpans[]): ReportSide[][] {
  const outlines = reports.map(({ source, target, layout }) =>
    [source, target ?? []].flat().map((span) => ({ span, layout, entities: outline(reader, span) })),
  );
  const counts = new Map<string, number>();
  const taken = new Set<string>();
  return outlines.map((sides) =>
    sides.map(({ span, layout, entities }, index) => {
      const from = definedName(entities);
      const stem = index > 0 && from === definedName(sides[0]!.entities) ? `${from}.tgt` : from;
      const others = new Set(entities.map(({ name }) => name).filter((name) => name !== from));
      let to = stem;
      while (taken.has(to) || others.has(to)) {
        counts.set(stem, (counts.get(stem) ?? 1) + 1);
        to = `${stem}.${counts.get(stem)}`;
      }
      taken.add(to);
      return { span, layout, renaming: { from, to } };
    }),
  );
}

function entitiesOf(reader: Reader, { span, layout, renaming }: ReportSide): TopLevelEntity[] {
  reader.renaming = renaming;
  // Alive2 also declares a function that calls itself, and lists one whose address is taken among the variables.
  const isRepeat = (entity: TopLevelEntity): boolean =>
    (entity.kind === "declare" && entity.name === renaming?.to) || isFunctionAddress(reader, entity);
  return [layout ?? [], span].flat().flatMap((part) => outline(reader, part).filter((entity) => !isRepeat(entity)));
}

/** `text` is blank but for the reports. Throws only a `limit`. */
export function parseReports(text: string, reports: readonly ReportSpans[], isProvided?: IsProvided): Translation {
  const [alive, llvm] = [aliveReader(text), new Reader(text)];
  const read = (reader: Reader, grammar: ModuleGrammar, side: ReportSide): Translation =>
    readModule(reader, entitiesOf(reader, side), grammar, isProvided);
  const parts = nameSides(alive, reports).flatMap((sides) => {
    const asAlive = sides.map((side) => read(alive, ALIVE, side));
    if (asAlive.every((part) => firstError(part) === Infinity)) return asAlive;
    return asAlive.map((part, index) => {
      const side = sides[index]!;
      if (looksLikeAlive(text.slice(side.span.start, side.span.end))) return part;
      const asLlvm = read(llvm, LLVM, side);
      return firstError(asLlvm) === Infinity || firstError(asLlvm) > firstError(part) ? asLlvm : part;
    });
  });
  return { modules: parts.flatMap(({ modules }) => modules), diagnostics: parts.flatMap((part) => part.diagnostics) };
}

// Fits LLVM's lexer to Alive2's text, in which no name has quotes: `%#1`, `%loop#2`, `%#range_0_noundef %x`.

/** What a line may hold that LLVM has no token for, each with a respelling of the same length. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  // Labels had a sigil until 2023.
  [/^([ \t]*)%(?=.*:[ \t]*$)/gm, "$1 "],
  [/label #/g, "label%#"],
  // A call marks where its variable arguments begin: `@printf(ptr %s..., i32 1)`.
  [/(?<=[^ .])\.\.\.(?=[^ .)\r\n])/g, "   "],
];

/** The lines that define names. */
const DEFINITIONS = [
  /^[ \t]*[%@](.+?) = /gm,
  /^[ \t]*([^\s;].*):[ \t]*$/gm,
  /^[ \t]*(?:define|declare) [^@\r\n]*@([^(\r\n]+)/gm,
  /%(#\w+)/g,
];

function aliveReader(text: string): Reader {
  const source = RESPELLINGS.reduce((all, [pattern, spelling]) => all.replace(pattern, spelling), text);
  const names = DEFINITIONS.flatMap((pattern) => Array.from(source.matchAll(pattern), ([, name]) => name!.trimEnd()));
  return new Reader(source, [...new Set(names.filter((name) => /[^-\w$.]/.test(name)))].toSorted());
}
