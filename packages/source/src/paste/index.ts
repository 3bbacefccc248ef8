// Finds the IR in a paste, by the look of its lines and with no parser. It clears odd characters and what each line is
// wrapped in, splits the lines into top-level entities and stray text, keeps the last version of each entity of a pass
// dump, and blanks the rest. It never deletes, so every position stays true.
//
//   "> define i32 @f() {"   =>   "  define i32 @f() {"
//
// What is incomplete or ambiguous, such as a diff or a function that is cut off, is refused and never guessed at.
import { type Diagnostic, Fault, throwIfInvalid } from "@phiddle/ir";
import { type IgnoredSpan, LANGUAGE_NAMES, type LanguageName } from "@phiddle/protocol";
import { LANGUAGES } from "../languages.ts";
import { BANNER_WORDS } from "./banners.ts";
import { findElision, refuseCurlyQuotes, refuseCutOff, refuseDiff, reviewStrays } from "./damage.ts";
import { dropLaterDumps, keepLastVersions } from "./dumps.ts";
import type { Entity } from "./entities.ts";
import { ignoredSpans, joinWithout, type Line, type Omissions, omit } from "./lines.ts";
import { findLookalike } from "./lookalikes.ts";
import { findReports, keepReports, type Report } from "./reports.ts";
import { scanPaste } from "./scan.ts";

export interface Paste {
  /** As long as the source, with the same line breaks. */
  readonly text: string;
  readonly language: LanguageName;
  /** Worked out when it is read. */
  readonly ignored: IgnoredSpan[];
  /** Their titles. Empty unless the text is a pass dump. */
  readonly dumps: string[];
  /** If there are any, the text holds nothing else. */
  readonly reports: readonly Report[];
  /** An error here is about one incomplete function. The others are whole. */
  readonly diagnostics: Diagnostic[];
}

/** With a group for each language. */
const PRINTED_HEADER = new RegExp(
  LANGUAGE_NAMES.map((name) => `^(?<${name}>${LANGUAGES[name].lines.printedHeader.source})`).join("|"),
  "m",
);

/** The source taken for a file as a compiler writes it, if it looks like one. Only a front end can tell that it is. */
export function asWritten(source: string, asked?: LanguageName): Paste | undefined {
  const headers = PRINTED_HEADER.exec(source)?.groups;
  const language = LANGUAGE_NAMES.find((name) => headers?.[name]);
  if (!language || language !== (asked ?? language) || source.includes(BANNER_WORDS)) return undefined;
  return { text: source, language, ignored: [], dumps: [], reports: [], diagnostics: [] };
}

/** Throws an `invalid` Fault for what is not IR, is ambiguous, or has no function that is whole. */
export function cleanPaste(source: string, asked?: LanguageName, dump?: number): Paste {
  const scan = scanPaste(source, asked);
  const { lines, language, text, spaces, whole, dumps } = scan;
  const syntax = LANGUAGES[language].lines;

  const omissions: Omissions = new Map();
  const found = dump === undefined ? whole : dropLaterDumps(scan, dump, omissions);
  const reports = dumps.length > 0 ? [] : findReports(scan);
  const { entities, notes, lastDump } =
    reports.length > 0
      ? keepReports(reports, found.entities, omissions)
      : keepLastVersions(scan, found.entities, omissions);
  // A report is told from the text around it by its arrow, so that text may hold anything, such as the fix.
  const reviewed = reports.length > 0 ? { entities: [...entities], strays: [] } : found;
  refuseDiff(reviewed, syntax);
  for (const entity of entities) refuseCurlyQuotes(entity, syntax);
  const reviews = reviewed.strays.map((run) => reviewStrays(run, lastDump, LANGUAGES[language]));
  const diagnostics = [...entities.map(findElision), ...reviews, ...notes].filter((item) => item !== undefined);
  const strays = found.strays.flat();
  const isWhole = (entity: Entity): boolean => holdsCode(entity, language) && !entity.isCutOff && !findElision(entity);
  if (!entities.some(isWhole)) refuseIfNotIr(entities, strays, diagnostics);

  omit(omissions, strays, "text outside the IR");
  return {
    text: joinWithout(lines, omissions, text, spaces),
    language,
    get ignored() {
      return ignoredSpans(lines, omissions, source);
    },
    dumps: dumps.map(({ title }) => title),
    reports,
    diagnostics,
  };
}

function holdsCode({ kind }: Entity, language: LanguageName): boolean {
  return kind === "function" || (kind === "module" && LANGUAGES[language].lines.nestsFunctions);
}

/** Declarations or comments alone are IR, though there is nothing to run. */
function refuseIfNotIr(entities: readonly Entity[], strays: readonly Line[], diagnostics: readonly Diagnostic[]): void {
  entities.forEach(refuseCutOff);
  throwIfInvalid(diagnostics.find(({ severity }) => severity === "error"));
  const lookalike = findLookalike(strays);
  if (lookalike) throw lookalike;
  if (strays.length > 0 && entities.every(({ kind }) => kind === "comment")) {
    const example = "'define i32 @f(i32 %x) {' or 'func.func @f(%x: i32) {'";
    throw new Fault("invalid", `this text has no LLVM IR or MLIR in it: paste a whole function, such as ${example}`);
  }
}
