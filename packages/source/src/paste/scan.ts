// The first look at a paste, which is the same whichever of its dumps is chosen.
import { Fault } from "@phiddle/ir";
import { LANGUAGE_NAMES, type LanguageName } from "@phiddle/protocol";
import { LANGUAGES } from "../languages.ts";
import { cleanBlame, stripAffixes } from "./affixes.ts";
import { cleanCharacters } from "./characters.ts";
import { type Dump, isBanner, listDumps } from "./banners.ts";
import { splitTopLevel, type TopLevel } from "./entities.ts";
import { isBlank, joinLines, kindOf, type Line, splitLines } from "./lines.ts";

export interface Scan {
  /** Without their affixes and odd characters. All else is still there, and nothing may blank them further. */
  readonly lines: readonly Line[];
  /** The lines joined, as they are and all blank. */
  readonly text: string;
  readonly spaces: string;
  readonly language: LanguageName;
  readonly whole: TopLevel;
  readonly banners: readonly Line[];
  readonly dumps: readonly Dump[];
}

/** A log is opened at two dumps for each of its passes. */
let latestLog: { source: string; asked: LanguageName | undefined; scan: Scan } | undefined;

export function scanPaste(source: string, asked?: LanguageName): Scan {
  if (latestLog?.source === source && latestLog.asked === asked) return latestLog.scan;
  const { lines, language } = cleanLines(source, asked);
  const whole = splitTopLevel(lines, LANGUAGES[language].lines);
  const scan = {
    lines,
    text: joinLines(lines, source),
    spaces: source.replace(/[^\r\n]+/g, ({ length }) => " ".repeat(length)),
    language,
    whole,
    banners: lines.filter(isBanner),
    dumps: listDumps(lines, whole.entities),
  };
  if (scan.dumps.length > 0) latestLog = { source, asked, scan };
  return scan;
}

function cleanLines(source: string, asked?: LanguageName): { lines: Line[]; language: LanguageName } {
  const lines = splitLines(source);
  lines.forEach(cleanCharacters);
  lines.forEach(cleanBlame);
  if (lines.every(isBlank)) throw new Fault("invalid", "there is no text: paste a function in LLVM IR or MLIR");
  return { lines, language: chooseLanguage(lines, stripAffixes(lines), asked) };
}

/** That of the first function, else that of the first line that only one language could begin. */
function chooseLanguage(
  lines: readonly Line[],
  ofFunctions: readonly LanguageName[],
  asked?: LanguageName,
): LanguageName {
  const [first] = ofFunctions;
  if (asked && first && !ofFunctions.includes(asked)) {
    throw new Fault("invalid", `this looks like ${LANGUAGES[first].title}, but the language is set to '${asked}'`);
  }
  return asked ?? first ?? guessLanguage(lines);
}

function guessLanguage(lines: readonly Line[]): LanguageName {
  for (const line of lines) {
    const code = line.text.trim();
    const [only, other] = LANGUAGE_NAMES.filter(
      (name) => kindOf(code, LANGUAGES[name].lines) || LANGUAGES[name].lines.instruction.test(code),
    );
    if (only && !other) return only;
  }
  return LANGUAGE_NAMES[0]!;
}
