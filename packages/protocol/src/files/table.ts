// The cells of a CSV file that hold its data, without the titles, headers and empty margins around them.
import { dsvFormat } from "d3-dsv";
import { EntryError } from "./entries.ts";

export interface CsvRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface CsvTable {
  readonly separator: string;
  /** The row of the header that names the columns. */
  readonly names?: CsvRow;
  readonly rows: readonly CsvRow[];
}

const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*$/im;
const WORD_OF_DATA = /^(?:[-+−]?(?:nan|inf|infinity)|true|false|poison|undef|null|none|#?n\/?a|#\S+[!?])$/i;
/** Words, or a sign that stands in a row of units. */
const PROSE = /^\D*\p{L}|\p{L}{3}|^[-%°]$/u;
const COMMENT = /^#(?: |$)/;
const CODE_FENCE = /^```\w*$/gm;

const isFilled = (cell: string): boolean => cell !== "";
const endOf = ({ cells }: CsvRow): number => cells.findLastIndex(isFilled) + 1;
const isCaption = (cell: string): boolean => cell === "" || (PROSE.test(cell) && !WORD_OF_DATA.test(cell));

export function readTable(pasted: string): CsvTable {
  const text = pasted.replaceAll(CODE_FENCE, "");
  const separator = SEPARATOR_LINE.exec(text)?.[1] ?? findSeparator(text);
  const rows = splitRows(text, separator);
  const first = rows.findIndex(({ cells }) => !cells.every(isCaption) && !COMMENT.test(cells[0]!));
  if (first < 0) throw new EntryError("Expected rows of numbers, but the file has none.");
  const last = rows.findLastIndex(({ cells }) => cells.some(isFilled));
  return { separator, ...withoutMargins(rows.slice(0, first), rows.slice(first, last + 1)) };
}

/** By the lines of data, as a title may hold any punctuation. A comma gives way, as it may be part of a number. */
function findSeparator(text: string): string {
  const lines = text.split(/[\r\n]/).filter((line) => /\w/.test(line));
  const data = lines.filter((line, index) => !isCaption(line) || index === lines.length - 1).join("\n");
  const unquoted = data.replaceAll(/"[^"]*"/g, "0").replaceAll(/^ +|(?<! ) +$/gm, "");
  return [";", "\t", "|", ",", " "].find((separator) => unquoted.includes(separator)) ?? "";
}

/** With no separator, each line is one cell. */
function splitRows(text: string, separator: string): CsvRow[] {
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
function withoutMargins(header: readonly CsvRow[], rows: readonly CsvRow[]): Pick<CsvTable, "names" | "rows"> {
  const filled = rows.filter(({ cells }) => cells.some(isFilled));
  const start = filled.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  const end = filled.reduce((most, row) => Math.max(most, endOf(row)), 0);
  const trim = (row: CsvRow): CsvRow => ({ line: row.line, cells: row.cells.slice(start, endOf(row)) });
  const names = findNames(header, start, end);
  if (names) checkNamedColumns(names, filled[0]!, start, end);
  return { names: names && trim(names), rows: (end - start === 1 ? rows : filled).map(trim) };
}

/** A title seldom fills the columns, and is often set apart by an empty line. Units come after the names. */
function findNames(header: readonly CsvRow[], start: number, end: number): CsvRow | undefined {
  const lastWide = header.findLastIndex((row) => endOf(row) >= end);
  const block = header.slice(0, lastWide + 1);
  const isFull = (row: CsvRow): boolean => endOf(row) >= end && row.cells.slice(start + 1, end).every(isFilled);
  return block.slice(block.findLastIndex((row) => endOf(row) === 0) + 1).find(isFull) ?? block.at(-1);
}

/** A column that has a name is no margin, though all of its cells are empty. */
function checkNamedColumns({ line, cells }: CsvRow, first: CsvRow, start: number, end: number): void {
  if (cells.length !== first.cells.length) return;
  const name = cells.find((cell, at) => isFilled(cell) && (at < start || at >= end));
  if (name) throw new EntryError(`Line ${line}: the column '${name}' has no numbers. Fill it in, or remove it.`);
}
