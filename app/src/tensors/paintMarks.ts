// Paints what must show at any zoom: odd elements, and those that the last step touched.
import type { Touch } from "@phiddle/protocol";
import { readToken } from "../theme/store.ts";
import { ODDITY_COLOURS } from "./palette.ts";
import type { Axis, Picture } from "./picture.ts";
import { type Cell, cellAt, type Plane } from "./plane.ts";

/** So few of a kind are each given a dot larger than their cell. */
const RARE = 256;
const DOT = 5;
const LEAST_RING = 9;

type Box = [left: number, top: number, width: number, height: number];

/** Neighbours in a row. */
interface Stretch extends Cell {
  length: number;
}

function extentOf({ scale, step }: Axis, first: number, count: number, least: number): [start: number, size: number] {
  const size = Math.max(count * step, least);
  return [scale(first + count / 2) - size / 2, size];
}

function boxOf({ x, y }: Picture, { row, column, length }: Stretch, least: number): Box {
  const [left, width] = extentOf(x, column, length, least);
  const [top, height] = extentOf(y, row, 1, least);
  return [left, top, width, height];
}

function stretchesOf(plane: Plane, indices: readonly number[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const index of indices) {
    const cell = cellAt(plane, index);
    if (!cell) continue;
    const last = stretches.at(-1);
    if (last?.row === cell.row && last.column + last.length === cell.column) last.length++;
    else stretches.push({ ...cell, length: 1 });
  }
  return stretches;
}

/** The rarest kind goes on top. */
export function paintOddities(context: CanvasRenderingContext2D, picture: Picture): void {
  const kinds = [...picture.oddities].toSorted(([, one], [, other]) => other.count - one.count);
  for (const [oddity, { count, indices }] of kinds) {
    context.fillStyle = ODDITY_COLOURS[oddity].formatHex();
    for (const stretch of stretchesOf(picture.plane, indices)) {
      context.fillRect(...boxOf(picture, stretch, count <= RARE ? DOT : 1));
    }
  }
}

/** A write has a solid ring and a read a dashed one, each on a halo that parts it from the colours. */
export function paintTouch(context: CanvasRenderingContext2D, picture: Picture, { isWrite, indices }: Touch): void {
  context.beginPath();
  for (const stretch of stretchesOf(picture.plane, indices)) {
    const [left, top, width, height] = boxOf(picture, stretch, LEAST_RING);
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
