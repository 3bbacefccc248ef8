// Clears what terminals, browsers and editors put between the characters: colours, odd spaces and zero-width marks.
/* oxlint-disable no-control-regex -- a terminal's escape sequences begin with a control character */
import type { Line } from "./lines.ts";

const UNUSUAL = /[^\t -~]|@&#8203;/;
const COLOUR = /\x1b(?:\[[\d;:?]*[A-Za-z]|\(B)/g;
/** Bugs that LLVM moved to GitHub have one spelt out after each `@`, so that no name mentions a user. */
const ZERO_WIDTH = /[\p{Cf}\ufe0f]|(?<=@)&#8203;/gu;
const STRING_OR_ODD_SPACE = /"[^"]*"|[\p{Z}\v\f\u0085]/gu;

/** Stands for an invisible character until its word is closed up. Unicode sets it aside for such uses. */
const GAP = "\uffff";
const WORD = /(?:"[^"]*"|[^\s"()[\]{},<=*])+/g;

export function cleanCharacters(line: Line): void {
  if (!UNUSUAL.test(line.text)) return;
  const marked = markZeroWidth(markColours(line));
  const spaced = marked.replace(STRING_OR_ODD_SPACE, (match) => (match.length > 1 ? match : " "));
  line.text = spaced === line.text || !spaced.includes(GAP) ? spaced : spaced.replace(WORD, closeUp);
}

const gapFor = (hidden: string): string => GAP.repeat(hidden.length);

/** A highlighter colours the inside of strings too, but colours that are only in strings are the program's data. */
function markColours(line: Line): string {
  if (line.text.replace(/"[^"]*"/g, "").search(COLOUR) < 0) return line.text;
  return line.text.replace(COLOUR, (colour, index: number) => {
    const start = line.start + index;
    (line.ignored ??= []).push({ start, end: start + colour.length, reason: "terminal colours" });
    return gapFor(colour);
  });
}

function markZeroWidth(text: string): string {
  return text.replace(/"[^"]*"|[^"]+/g, (part) => (part.startsWith('"') ? part : part.replace(ZERO_WIDTH, gapFor)));
}

/** A space would split the word, so its letters move together from where the first one stands. */
function closeUp(word: string): string {
  const leadingGaps = Math.max(word.search(/[^\uffff]/), 0);
  return (" ".repeat(leadingGaps) + word.replaceAll(GAP, "")).padEnd(word.length);
}
