// Finds the IR in a paste. Cleaning blanks and never deletes, so every position stays true.
import { type Diagnostic, Fault, throwIfInvalid } from "@phiddle/ir";
import type { IgnoredSpan, Language } from "../protocol/index.ts";
import { cleanCharacters } from "./characters.ts";
import { findElision, refuseCurlyQuotes, refuseCutOff, refuseDiff, reviewStrays } from "./damage.ts";
import { BANNER_WORDS, dropLaterDumps, keepLastVersions, listDumps } from "./dumps.ts";
import { type Entity, outline } from "./entities.ts";
import { blank, ignoredSpans, isBlank, joinLines, type Line, splitLines } from "./lines.ts";
import { recognise } from "./lookalikes.ts";
import { cleanBlame, cleanMargins } from "./margins.ts";
import { kindOf, LANGUAGES, SYNTAX } from "./syntax.ts";

export interface Paste {
  /** As long as the source, with the same line breaks. */
  readonly text: string;
  readonly language: Language;
  readonly ignored: IgnoredSpan[];
  /** Their titles. Empty unless the text is a pass dump. */
  readonly dumps: string[];
  /** An error here is about one incomplete function. The others are whole. */
  readonly diagnostics: Diagnostic[];
}

/** The source taken for a file as a compiler writes it, if it looks like one. Only a front end can tell that it is. */
export function asWritten(source: string, asked?: Language): Paste | undefined {
  const header = /^(?:(define )|[ \t]*(?:func\.func |"func\.func"))/m.exec(source);
  const language = header?.[1] ? "llvm" : "mlir";
  if (!header || language !== (asked ?? language) || source.includes(BANNER_WORDS)) return undefined;
  return { text: source, language, ignored: [], dumps: [], diagnostics: [] };
}

/** The lines without their margins and odd characters. All else is still there. */
export function cleanLines(source: string, asked?: Language): { lines: Line[]; language: Language } {
  const lines = splitLines(source);
  lines.forEach(cleanCharacters);
  lines.forEach(cleanBlame);
  if (lines.every(isBlank)) throw new Fault("invalid", "there is no text: paste a function in LLVM IR or MLIR");
  return { lines, language: chooseLanguage(lines, cleanMargins(lines), asked) };
}

/** Throws an `invalid` Fault for what is not IR, is ambiguous, or has no function that is whole. */
export function cleanPaste(source: string, asked?: Language, dump?: number): Paste {
  const { lines, language } = cleanLines(source, asked);
  const syntax = SYNTAX[language];

  const whole = outline(lines, syntax);
  const dumps = listDumps(lines, whole.entities);
  const found = dump === undefined ? whole : dropLaterDumps(lines, whole, dumps, dump);
  refuseDiff(found, syntax);
  const { entities, notes, lastDump } = keepLastVersions(lines, found.entities, syntax);
  for (const entity of entities) refuseCurlyQuotes(entity, syntax);
  const reviews = found.strays.map((run) => reviewStrays(run, lastDump, syntax));
  const diagnostics = [...entities.map(findElision), ...reviews, ...notes].filter((item) => item !== undefined);
  const strays = found.strays.flat();
  const isWhole = (entity: Entity): boolean => holdsCode(entity, language) && !entity.isCutOff && !findElision(entity);
  if (!entities.some(isWhole)) refuseIfNotIr(entities, strays, diagnostics);

  for (const line of strays) blank(line, "text outside the IR");
  return {
    text: joinLines(lines, source),
    language,
    ignored: ignoredSpans(lines, source),
    dumps: dumps.map(({ title }) => title),
    diagnostics,
  };
}

/** That of the first function, else that of the first line that only one language could begin. */
function chooseLanguage(lines: readonly Line[], ofFunctions: readonly Language[], asked?: Language): Language {
  const [first] = ofFunctions;
  if (asked && first && !ofFunctions.includes(asked)) {
    throw new Fault("invalid", `this looks like ${SYNTAX[first].title}, but the language is set to '${asked}'`);
  }
  return asked ?? first ?? guessLanguage(lines);
}

function guessLanguage(lines: readonly Line[]): Language {
  for (const line of lines) {
    const code = line.text.trim();
    const [only, other] = LANGUAGES.filter((name) => kindOf(code, SYNTAX[name]) || SYNTAX[name].instruction.test(code));
    if (only && !other) return only;
  }
  return "llvm";
}

function holdsCode({ kind }: Entity, language: Language): boolean {
  return kind === "function" || (kind === "module" && SYNTAX[language].nestsFunctions);
}

/** Declarations or comments alone are IR, though there is nothing to run. */
function refuseIfNotIr(entities: readonly Entity[], strays: readonly Line[], diagnostics: readonly Diagnostic[]): void {
  entities.forEach(refuseCutOff);
  throwIfInvalid(diagnostics.find(({ severity }) => severity === "error"));
  const lookalike = recognise(strays);
  if (lookalike) throw lookalike;
  if (strays.length > 0 && entities.every(({ kind }) => kind === "comment")) {
    const example = "'define i32 @f(i32 %x) {' or 'func.func @f(%x: i32) {'";
    throw new Fault("invalid", `this text has no LLVM IR or MLIR in it: paste a whole function, such as ${example}`);
  }
}
