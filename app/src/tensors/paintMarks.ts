// Paints what must show at any zoom: odd elements, and those that the last step touched.
import type { Touch } from "@phiddle/protocol";
import { readToken } from "../theme/store.ts";
import { SPECIAL_COLOURS } from "./palette.ts";
import type { Picture, PlotAxis } from "./picture.ts";
import { cellAt, type GridCell, type Plane } from "./plane.ts";

/** A special value that occurs at most this often gets a dot larger than its cell. */
const RARE = 256;
const DOT = 5;
const LEAST_RING = 9;

type RectArguments = [left: number, top: number, width: number, height: number];

/** Adjacent cells of one row. */
interface RowSpan extends GridCell {
  length: number;
}

function extentOf({ scale, step }: PlotAxis, first: number, count: number, least: number): [start: number, size: number] {
  const size = Math.max(count * step, least);
  return [scale(first + count / 2) - size / 2, size];
}

function boxOf({ x, y }: Picture, { row, column, length }: RowSpan, least: number): RectArguments {
  const [left, width] = extentOf(x, column, length, least);
  const [top, height] = extentOf(y, row, 1, least);
  return [left, top, width, height];
}

function rowSpansOf(plane: Plane, indices: readonly number[]): RowSpan[] {
  const spans: RowSpan[] = [];
  for (const index of indices) {
    const cell = cellAt(plane, index);
    if (!cell) continue;
    const last = spans.at(-1);
    if (last?.row === cell.row && last.column + last.length === cell.column) last.length++;
    else spans.push({ ...cell, length: 1 });
  }
  return spans;
}

/** Marks special values at any zoom, with the rarest kind on top. */
export function paintSpecials(context: CanvasRenderingContext2D, picture: Picture): void {
  const kinds = [...picture.specials].toSorted(([, one], [, other]) => other.count - one.count);
  for (const [special, { count, indices }] of kinds) {
    context.fillStyle = SPECIAL_COLOURS[special].formatHex();
    for (const span of rowSpansOf(picture.plane, indices)) {
      context.fillRect(...boxOf(picture, span, count <= RARE ? DOT : 1));
    }
  }
}

/** A write has a solid ring and a read a dashed one, each on a halo that parts it from the colours. */
export function paintTouch(context: CanvasRenderingContext2D, picture: Picture, { isWrite, indices }: Touch): void {
  context.beginPath();
  for (const span of rowSpansOf(picture.plane, indices)) {
    const [left, top, width, height] = boxOf(picture, span, LEAST_RING);
    context.rect(left + 1, top + 1, width - 2, height - 2);
  }
  context.setLineDash([]);
  context.lineWidth = 4;
  context.strokeStyle = readToken("--surface");
  context.stroke();
  context.setLineDash(isWrite ? [] : [4, 2]);
  context.lineWidth = 2;
  context.strokeStyle = readToken(isWrite ? "--warning" : "--accent");
  context.stroke();
}
