// The cells of a CSV file that hold its data, without the titles, headers and empty margins around them.
import { dsvFormat } from "d3-dsv";
import { EntryError } from "./entries.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly separator: string;
  readonly rows: readonly Row[];
}

const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*$/im;
const WORD_OF_DATA = /^(?:[-+−]?(?:nan|inf|infinity)|true|false|poison|undef|null|none|#?n\/?a|#\S+[!?])$/i;
/** Words, or a sign that stands in a row of units. */
const PROSE = /^\D*\p{L}|\p{L}{3}|^[-%°]$/u;
const COMMENT = /^#(?: |$)/;

const isFilled = (cell: string): boolean => cell !== "";
const isCaption = (cell: string): boolean => cell === "" || (PROSE.test(cell) && !WORD_OF_DATA.test(cell));

export function readTable(text: string): Table {
  const separator = SEPARATOR_LINE.exec(text)?.[1] ?? findSeparator(text);
  const rows = splitRows(text, separator);
  const first = rows.findIndex(({ cells }) => !cells.every(isCaption) && !COMMENT.test(cells[0]!));
  if (first < 0) throw new EntryError("Expected rows of numbers, but the file has none.");
  const last = rows.findLastIndex(({ cells }) => cells.some(isFilled));
  return { separator, rows: withoutMargins(rows.slice(first, last + 1)) };
}

/** By the lines of data, as a title may hold any punctuation. A comma gives way, as it may be part of a number. */
function findSeparator(text: string): string {
  const lines = text.split(/[\r\n]/).filter((line) => /\w/.test(line));
  const data = lines.filter((line, index) => !isCaption(line) || index === lines.length - 1).join("\n");
  const unquoted = data.replaceAll(/"[^"]*"/g, "0").replaceAll(/^ +|(?<! ) +$/gm, "");
  return [";", "\t", "|", ",", " "].find((separator) => unquoted.includes(separator)) ?? "";
}

/** With no separator, each line is one cell. */
function splitRows(text: string, separator: string): Row[] {
  let nextLine = 1;
  return dsvFormat(separator || ";").parseRows(text, (fields) => {
    const line = nextLine;
    nextLine += fields.join("").split(/\r\n?|\n/).length;
    const cells = fields.map((field) => field.trim());
    if (separator !== " ") return { line, cells };
    return { line, cells: cells.some(isFilled) ? cells.filter(isFilled) : [""] };
  });
}

/** In a single column, an empty line is a missing value, so it stays. */
function withoutMargins(rows: readonly Row[]): Row[] {
  const filled = rows.filter(({ cells }) => cells.some(isFilled));
  const start = filled.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  const trim = ({ line, cells }: Row): Row => ({ line, cells: cells.slice(start, cells.findLastIndex(isFilled) + 1) });
  const isColumn = filled.every((row) => trim(row).cells.length === 1);
  return (isColumn ? rows : filled).map(trim);
}
