// The rows that a block shows, and their measures in pixels.
import type { GraphBlock, GraphLine } from "@phiddle/engine/protocol";
import { columnsOf, shorten, textOf, tokenize, type Token } from "./tokens.ts";

/** Wide enough for any common monospace font at the size that graph.css sets. */
export const COLUMN_WIDTH = 7.25;
export const ROW_HEIGHT = 17;
export const HEAD_HEIGHT = 22;
export const PADDING = { x: 10, y: 4 };

/** `brief` elides the middle of long blocks and lines, and `bare` shows no line at all. */
export type Detail = "full" | "brief" | "bare";

const BRIEF = { columns: 66, rows: 16, headRows: 9, tailRows: 4 };
const FULL_COLUMNS = 200;

export interface LineRow {
  readonly kind: "line";
  readonly line: GraphLine;
  readonly tokens: readonly Token[];
}

/** It stands for the lines that are left out. */
export interface GapRow {
  readonly kind: "gap";
  readonly lines: readonly GraphLine[];
  readonly text: string;
}

export type Row = LineRow | GapRow;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function rowsOf({ lines }: GraphBlock, detail: Detail): Row[] {
  if (detail === "bare") return [{ kind: "gap", lines, text: plural(lines.length, "line") }];
  const columns = detail === "full" ? FULL_COLUMNS : BRIEF.columns;
  const toRow = (line: GraphLine): Row => ({ kind: "line", line, tokens: shorten(tokenize(line.text), columns) });
  if (detail === "full" || lines.length <= BRIEF.rows) return lines.map(toRow);
  const hidden = lines.slice(BRIEF.headRows, -BRIEF.tailRows);
  return [
    ...lines.slice(0, BRIEF.headRows).map(toRow),
    { kind: "gap", lines: hidden, text: `⋯ ${hidden.length} more lines` },
    ...lines.slice(-BRIEF.tailRows).map(toRow),
  ];
}

export const isElided = (row: Row): boolean => row.kind === "gap" || textOf(row.tokens) !== row.line.text;

export const linesOf = (row: Row): readonly GraphLine[] => (row.kind === "gap" ? row.lines : [row.line]);

export const textWidth = (text: string): number => Math.ceil(columnsOf(text) * COLUMN_WIDTH);

export const rowWidth = (row: Row): number => textWidth(row.kind === "gap" ? row.text : textOf(row.tokens));

export const rowTop = (index: number): number => HEAD_HEIGHT + PADDING.y + index * ROW_HEIGHT;
