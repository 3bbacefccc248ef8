// Blanks what stands around each line of code: quote marks, line numbers, log prefixes, a table's pipes.
// A function's header shows what the affixes are, and they are cleared from the lines around it that share them.
import { LANGUAGE_NAMES, type LanguageName } from "@phiddle/protocol";
import { LANGUAGES } from "../languages.ts";
import { blank, headOf, isBlank, kindOf, type Line } from "./lines.ts";

interface Affixes {
  /** Numbers and white space may vary. */
  readonly prefix: RegExp | undefined;
  /** Without its white space. */
  readonly suffix: string;
}

interface Header {
  readonly language: LanguageName;
  readonly before: string;
}

const MAX_PREFIX = 300;
/** A comment, other code, or a line that a diff removes. */
const NOT_A_PREFIX = /;|\/\/|^\s*\}|^-\s*$/;
const LAST_OF_CODE = /[\w(){}[\]<>,"*:;=/.-]/;
const TABLE_RULE = /^[\s|:]*---[\s|:-]*$/;
/** A commit, perhaps a file, perhaps an author and a date, and a line number. */
const BLAME = /^\s*\^?[\da-f]{7,64} +(?:[^\s(]+ +)?(?:\(.*?\s)?\d+\)(?!\S)/;

/** The words of this prefix vary from line to line, so no header can show what it is. */
export function cleanBlame(line: Line): void {
  const prefix = BLAME.exec(line.text.slice(0, MAX_PREFIX));
  if (prefix) blank(line, "a prefix from git blame", 0, prefix[0].length);
}

/** Returns the language of each function that it saw, in order. */
export function stripAffixes(lines: readonly Line[]): LanguageName[] {
  const languages: LanguageName[] = [];
  let firstUncleaned = 0;
  for (const [index, line] of lines.entries()) {
    const header = findHeader(line);
    if (!header) continue;
    const affixes = index < firstUncleaned ? undefined : affixesOf(line, header, nextFilled(lines, index));
    const isBare = header.before.trim() === "";
    if (affixes) {
      let above = index - 1;
      while (above >= firstUncleaned && strip(lines[above], affixes)) above--;
      firstUncleaned = stripDown(lines, index, affixes);
    } else if (isBare && languages.length === 0) {
      const ofBody = affixesOfBody(lines, index, header);
      if (ofBody) firstUncleaned = stripDown(lines, index + 1, ofBody);
    }
    if (affixes || isBare) languages.push(header.language);
  }
  return languages;
}

/** A selection that begins at the header leaves out its prefix. Then the first closing brace shows what it was. */
function affixesOfBody(lines: readonly Line[], headerIndex: number, { language }: Header): Affixes | undefined {
  const closing = lines.findIndex(({ text }, index) => index > headerIndex && /^[^{}]*\}\s*$/.test(text));
  const before = lines[closing]?.text.trimEnd().slice(0, -1) ?? "";
  const prefix = mayBePrefix(before) ? prefixPattern(before) : undefined;
  if (!prefix) return undefined;
  const body = lines.slice(headerIndex + 1, closing).map(({ text }) => text);
  const hasCode = body.some((text) =>
    LANGUAGES[language].lines.instruction.test(headOf(text).replace(prefix, "").trim()),
  );
  return hasCode && body.every((text) => prefix.test(text)) ? { prefix, suffix: "" } : undefined;
}

function mayBePrefix(text: string): boolean {
  if (text.length > MAX_PREFIX || NOT_A_PREFIX.test(text)) return false;
  return LANGUAGE_NAMES.every((language) => !kindOf(text.trim(), LANGUAGES[language].lines));
}

function findHeader(line: Line): Header | undefined {
  const head = headOf(line.text);
  for (const language of LANGUAGE_NAMES) {
    const { keyword, header } = LANGUAGES[language].lines;
    const column = head.includes(keyword) ? head.search(header) : -1;
    if (column < 0) continue;
    const before = head.slice(0, column);
    return mayBePrefix(before) ? { language, before } : undefined;
  }
  return undefined;
}

function nextFilled(lines: readonly Line[], index: number): Line | undefined {
  for (let next = index + 1; next < lines.length; next++) {
    if (lines[next]?.text.trim()) return lines[next];
  }
  return undefined;
}

function affixesOf(line: Line, header: Header, next: Line | undefined): Affixes | undefined {
  let end = line.text.length;
  while (end > 0 && !LAST_OF_CODE.test(line.text.charAt(end - 1))) end--;
  const affixes = { prefix: prefixPattern(header.before), suffix: line.text.slice(end).replace(/\s/g, "") };
  if (!affixes.prefix && !affixes.suffix) return undefined;
  // A logger prefixes only the first line of a long message. A header that is quoted in a sentence ends otherwise.
  const standsAlone = affixes.prefix !== undefined && "{}".includes(line.text.charAt(end - 1));
  return standsAlone || (next && hasAffixes(next, affixes)) ? affixes : undefined;
}

function prefixPattern(before: string): RegExp | undefined {
  const parts = before.match(/\d+|[a-z]+|\S/gi)?.map(partPattern);
  if (!parts) return undefined;
  const apart = /\w\s+$/.test(before) ? String.raw`(?!\S)` : "";
  return new RegExp(String.raw`^\s*${parts.join(String.raw`\s*`)}${apart}`);
}

function partPattern(part: string): string {
  if (/\d/.test(part)) return String.raw`\d+(?!\d)`;
  // grep marks a hit with one and its context with the other.
  if (part === ":" || part === "-") return "[:-]";
  return part.replace(/\W/, String.raw`\$&`);
}

function hasAffixes(line: Line, { prefix, suffix }: Affixes): boolean {
  return prefix ? prefix.test(line.text) : suffixStart(line.text, suffix) < line.text.length;
}

/** The text's length if it lacks the suffix. */
function suffixStart(text: string, suffix: string): number {
  let rest = text;
  for (let index = suffix.length - 1; index >= 0; index--) {
    rest = rest.trimEnd();
    if (!rest.endsWith(suffix.charAt(index))) return text.length;
    rest = rest.slice(0, -1);
  }
  return rest.length;
}

/** Returns the index of the first line that lacks the affixes. */
function stripDown(lines: readonly Line[], from: number, affixes: Affixes): number {
  let index = from;
  while (strip(lines[index], affixes)) index++;
  return index;
}

/** Returns whether the affixes go on past this line. */
function strip(line: Line | undefined, affixes: Affixes): boolean {
  if (!line) return false;
  if (isBlank(line)) return true;
  if (!hasAffixes(line, affixes)) return false;
  if (TABLE_RULE.test(headOf(line.text))) blank(line, "a table's rule");
  blank(line, "a prefix that the lines share", 0, affixes.prefix?.exec(line.text)?.[0].length ?? 0);
  blank(line, "a suffix that the lines share", suffixStart(line.text, affixes.suffix));
  return true;
}
