// The rows that a block shows, and their measures in pixels.
import type { GraphBlock, GraphLine } from "@phiddle/protocol";
import { plural } from "../../ui/text.ts";
import { columnsOf, type LineToken, textOf, tokenize, wrapTokens } from "./tokens.ts";

/** Wide enough for any common monospace font at the size that the style sheet sets. */
export const COLUMN_WIDTH = 7.25;
export const LINE_HEIGHT = 17;
export const HEAD_HEIGHT = 22;
export const PADDING = { x: 10, y: 4 };

/** `brief` elides the middle of a long block and the end of a long line, and `bare` shows no line at all. */
export type Detail = "full" | "brief" | "bare";

export const COLUMNS = 76;
const BRIEF = { pieces: 2, lines: 16, headLines: 8, tailLines: 4 };

interface Content {
  /** A gap stands for lines that are left out. */
  readonly kind: "line" | "gap";
  readonly lines: readonly GraphLine[];
  /** Its text, wrapped. */
  readonly pieces: readonly (readonly LineToken[])[];
  readonly isElided: boolean;
}

export interface BlockRow extends Content {
  /** From the top of the block. */
  readonly top: number;
  readonly height: number;
}

function gap(text: string, lines: readonly GraphLine[]): Content {
  return { kind: "gap", lines, pieces: [[{ kind: "plain", text }]], isElided: true };
}

function lineContent(line: GraphLine, maxPieces: number, columns: number): Content {
  const pieces = wrapTokens(tokenize(line.text), columns);
  const isElided = pieces.length > maxPieces;
  if (isElided) pieces[maxPieces - 1]!.push({ kind: "plain", text: "…" });
  return { kind: "line", lines: [line], pieces: pieces.slice(0, maxPieces), isElided };
}

function contentsOf(lines: readonly GraphLine[], detail: Detail, columns: number): Content[] {
  if (detail === "bare") return [gap(plural(lines.length, "line"), lines)];
  const show = (line: GraphLine): Content => lineContent(line, detail === "full" ? Infinity : BRIEF.pieces, columns);
  if (detail === "full" || lines.length <= BRIEF.lines) return lines.map(show);
  const hidden = lines.slice(BRIEF.headLines, -BRIEF.tailLines);
  return [
    ...lines.slice(0, BRIEF.headLines).map(show),
    gap(`⋯ ${hidden.length} more lines`, hidden),
    ...lines.slice(-BRIEF.tailLines).map(show),
  ];
}

function stack(contents: readonly Content[]): BlockRow[] {
  let bottom = HEAD_HEIGHT + PADDING.y;
  return contents.map((content) => {
    const row = { ...content, top: bottom, height: content.pieces.length * LINE_HEIGHT };
    bottom += row.height;
    return row;
  });
}

export const blockRows = (block: GraphBlock, detail: Detail, columns = COLUMNS): BlockRow[] =>
  stack(contentsOf(block.lines, detail, columns));

export function foldedRows(blocks: readonly GraphBlock[]): BlockRow[] {
  const lines = blocks.flatMap((block) => block.lines);
  return stack([gap(`loop of ${plural(blocks.length, "block")}`, lines)]);
}

export const textWidth = (text: string): number => Math.ceil(columnsOf(text) * COLUMN_WIDTH);

export const rowWidth = (row: BlockRow): number => Math.max(...row.pieces.map((piece) => textWidth(textOf(piece))));
