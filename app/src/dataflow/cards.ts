// What a node's card says, and its measures in pixels. They do not depend on values, so a step moves nothing.
import { elementCount, type FlowNode } from "@phiddle/protocol";
import { range } from "d3";
import { COLUMN_WIDTH } from "../graph/layout/rows.ts";
import { columnsOf, type LineToken, textOf, tokenize, truncate, wrapTokens } from "../graph/layout/tokens.ts";

export const ROW_HEIGHT = 16;
export const INSET = { x: 8, y: 3 };
/** Of types and values, which are set smaller. */
export const SMALL_COLUMN_WIDTH = 6.1;
/** Under a card, where its edges leave with its value. */
const VALUE_ROOM = 20;
const COLUMNS = { least: 12, most: 28 };
const MAX_ROWS = 2;
const MAX_LANES = 64;

interface LaneGrid {
  /** The first so many are drawn. */
  readonly count: number;
  readonly perRow: number;
  readonly columns: number;
}

export interface Card {
  readonly name: string;
  readonly type: string;
  readonly rows: readonly (readonly LineToken[])[];
  readonly lanes?: LaneGrid;
  readonly width: number;
  /** Of its text, of that and its lanes, and of all that with its value. */
  readonly textHeight: number;
  readonly frameHeight: number;
  readonly height: number;
}

const DETAIL = new RegExp(
  [
    // The results, which the card's head names.
    /^(?:%[^=]*|\S+ )= /,
    // The arguments of an MLIR block, of which the node is one.
    /(?<=^\^\w+)\(.*/,
    // LLVM's vector, array and typed pointer types.
    /<\d+ x [^<>]*>|(?:\[\d+ x )+[^\]]*\]+|\*/,
    // Its struct types, and MLIR's attributes.
    /<\{[^{}]*\}>|\{[^{}]*\}/,
    // The suffixes of an intrinsic.
    /(?:\.(?:v\d+)?(?:[ifp]|bf)\d+)+(?=\()/,
    // MLIR's types, of a group of operands and of the whole op.
    / : [^()]*(?=\))| (?::|->) .*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const QUALIFIER =
  /^(?:n[us]w|nusw|inbounds|exact|disjoint|nneg|samesign|tail|fast|nnan|ninf|nsz|arcp|contract|afn|reassoc|to|label)$/;

/** The operation and its operands, without types and flags: `add %x, -8`. */
export function briefOf(text: string): string {
  const kept = tokenize(text.replace(DETAIL, "")).filter(
    (token) => token.kind !== "type" && !QUALIFIER.test(token.text),
  );
  return textOf(kept)
    .replace(/\s+/g, " ")
    .replace(/^(\S+) ,/, "$1")
    .replace(/(?<=[(<[]) | (?=[,)>\]]|$)/g, "")
    .replace("call @llvm.", "")
    .trim();
}

/** A number is rounded rather than cut off, which would drop its exponent. */
export function fitValue(text: string, columns: number): string {
  if (text.length <= columns || !Number.isFinite(Number(text))) return truncate(text, columns);
  const spellings = range(columns, 0, -1).flatMap((digits) => {
    const rounded = Number(Number(text).toPrecision(digits));
    return [String(rounded), rounded.toExponential()].map((spelling) => spelling.replace("e+", "e"));
  });
  return spellings.find((spelling) => spelling.length <= columns) ?? truncate(text, columns);
}

function laneGrid(shape: readonly number[], type: string): LaneGrid {
  const count = Math.min(elementCount(shape), MAX_LANES);
  const isNarrow = /i[2-8]>$/.test(type);
  const usual = isNarrow || count > 32 ? 8 : 4;
  const row = shape.at(-1) ?? 1;
  return { count, perRow: shape.length > 1 && row <= 8 ? row : Math.min(count, usual), columns: isNarrow ? 4 : 7 };
}

export function cardOf({ name = "", type = "", shape, text }: FlowNode): Card {
  const pieces = wrapTokens(tokenize(briefOf(text)), COLUMNS.most);
  if (pieces.length > MAX_ROWS) pieces[MAX_ROWS - 1]!.push({ kind: "plain", text: "…" });
  const rows = pieces.slice(0, MAX_ROWS);
  const head = { name: truncate(name, COLUMNS.most), type: truncate(type, COLUMNS.most) };
  const lanes = shape && laneGrid(shape, type);
  const textWidth = Math.max(
    COLUMNS.least * COLUMN_WIDTH,
    (columnsOf(head.name) + 1) * COLUMN_WIDTH + columnsOf(head.type) * SMALL_COLUMN_WIDTH,
    ...rows.map((row) => columnsOf(textOf(row)) * COLUMN_WIDTH),
  );
  const lanesWidth = lanes ? lanes.perRow * (lanes.columns * SMALL_COLUMN_WIDTH + 9) : 0;
  const textHeight = (rows.length + (name ? 1 : 0)) * ROW_HEIGHT + 2 * INSET.y;
  const frameHeight = textHeight + (lanes ? Math.ceil(lanes.count / lanes.perRow) * ROW_HEIGHT : 0);
  const width = Math.max(textWidth + 2 * INSET.x, lanesWidth);
  return {
    ...head,
    rows,
    lanes,
    width,
    textHeight,
    frameHeight,
    height: frameHeight + (name && !lanes ? VALUE_ROOM : 0),
  };
}
