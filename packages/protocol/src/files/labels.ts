// The labels that a data frame is saved with, which look like data: pandas and R number its rows and columns.
//
//   ,a,b          0,1          0,1.5,2.5
//   0,1.5,2.5     1.5,2.5      1,3.5,4.5
//
// A blank corner gives the index away. A bare 0, 1, 2 along an edge may be labels or data, and something must settle it.
import { elementCount } from "../index.ts";
import { EntryError } from "./entries.ts";
import type { CsvTable, CsvRow } from "./table.ts";

type DataFrame = Pick<CsvTable, "names" | "rows">;
type Warn = (message: string) => void;

/** What pandas calls an index that it has read back as data. */
const UNNAMED = /^Unnamed: \d+$/;
const FRACTION = /^[-+]?\d*[.,]\d+(?:e[-+]?\d+)?$/i;
const WHOLE = /^-?\d+$/;
const WHOLE_AS_FLOAT = /\d[.,]0$/;

const PLAIN_FRAME = "to_csv(index=False, header=False)";

const counts = (cells: readonly (string | undefined)[], from = 0): boolean =>
  cells.every((cell, index) => cell === String(from + index));
const columnOf = (rows: readonly CsvRow[], at: number): string[] => rows.map(({ cells }) => cells[at] ?? "");
const withoutColumns = (rows: readonly CsvRow[], count: number): CsvRow[] =>
  rows.map(({ line, cells }) => ({ line, cells: cells.slice(count) }));

/** Numbers are names too, if they stand beside a blank corner and either they or the index count from 0. */
function withNumberedNames(frame: DataFrame): DataFrame {
  const [first, ...rows] = frame.rows;
  if (frame.names || first!.cells[0] !== "" || rows.length === 0) return frame;
  return counts(first!.cells.slice(1)) || counts(columnOf(rows, 0)) ? { names: first, rows } : frame;
}

function withoutUnnamedColumns(names: CsvRow, rows: readonly CsvRow[], warn: Warn): readonly CsvRow[] {
  const count = names.cells.findIndex((name) => name !== "" && !UNNAMED.test(name));
  if (count <= 0) return rows;
  const index = columnOf(rows, 0);
  if (names.cells.includes("", 1) || index.some((cell) => FRACTION.test(cell))) {
    throw new EntryError(
      `Line ${names.line}: the first column has no name, so it may be an index or data. ` +
        "If it is data, name it. If not, save the file with to_csv(index=False).",
    );
  }
  if (!counts(index) && !counts(index, 1))
    warn("The first column has no name, so it is taken for an index and left out.");
  return withoutColumns(rows, count);
}

/** pandas spells all of a column's numbers alike: 2.0 among floats, and never 2. */
function isSpeltByColumn(rows: readonly CsvRow[]): boolean {
  const isWhole = rows[0]!.cells.map((cell) => WHOLE.test(cell));
  return rows.every(({ cells }) => cells.every((cell, at) => WHOLE.test(cell) === isWhole[at]));
}

function hasShape(rows: readonly CsvRow[], shape: readonly number[]): boolean {
  const width = rows[0]!.cells.length;
  return rows.length * width === elementCount(shape) && width === (shape.length > 1 ? shape.at(-1) : 1);
}

/** A first row or column of 0, 1, 2. */
interface TableEdge {
  readonly subject: string;
  readonly role: string;
  /** The table without it. */
  readonly rest: readonly CsvRow[];
  /** If the spelling of the other numbers tells. */
  readonly verdict?: "labels" | "data";
}

function numberedHeader([first, ...rest]: readonly CsvRow[]): TableEdge | undefined {
  if (rest.length === 0 || !counts(first!.cells) || !isSpeltByColumn(rest)) return undefined;
  const cells = rest.flatMap((row) => row.cells);
  if (counts(cells, first!.cells.length)) return undefined;
  const edge = { subject: `Line ${first!.line}`, role: "the numbers of the columns", rest };
  if (cells.some((cell) => WHOLE_AS_FLOAT.test(cell))) return { ...edge, verdict: "labels" };
  // A list of integers often begins with 0.
  return first!.cells.length === 1 && WHOLE.test(cells[0]!) ? { ...edge, verdict: "data" } : edge;
}

function numberedIndex(rows: readonly CsvRow[]): TableEdge | undefined {
  if (rows.length < 2 || rows[0]!.cells.length < 2 || !counts(columnOf(rows, 0)) || !isSpeltByColumn(rows))
    return undefined;
  return { subject: "The first column", role: "the numbers of the rows", rest: withoutColumns(rows, 1) };
}

/** With no names at all. The buffer's shape has the first say. */
function withoutNumberedEdge(rows: readonly CsvRow[], shape: readonly number[], warn: Warn): readonly CsvRow[] {
  const edges = [numberedHeader(rows), numberedIndex(rows)].filter((edge) => edge !== undefined);
  const edge = edges.find(({ rest }) => hasShape(rest, shape)) ?? edges[0];
  if (!edge) return rows;
  const { subject, role, rest, verdict = hasShape(rest, shape) ? "labels" : undefined } = edge;
  const remedy = "If it is data, put a line of column names at the top.";
  if (hasShape(rows, shape) || verdict === "data") {
    warn(`${subject} is read as data. If it is ${role}, as pandas writes them, save the file with ${PLAIN_FRAME}.`);
    return rows;
  }
  if (verdict === "labels") {
    warn(`${subject} is taken for ${role}, as pandas writes them, and left out. ${remedy}`);
    return rest;
  }
  throw new EntryError(
    `${subject} counts from 0, so it may be data or ${role}, as pandas writes them. ` +
      `${remedy} If not, save the file with ${PLAIN_FRAME}.`,
  );
}

/** `shape` is the buffer's. */
export function withoutLabels(frame: DataFrame, shape: readonly number[], warn: Warn): readonly CsvRow[] {
  const { names, rows } = withNumberedNames(frame);
  return names ? withoutUnnamedColumns(names, rows, warn) : withoutNumberedEdge(rows, shape, warn);
}
