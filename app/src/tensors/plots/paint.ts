// Paints the visible part of a heatmap. It samples at most one element for each pixel, so the work grows with the
// canvas and not with the tensor. Sampling can miss an element, so special values and the last step's accesses are
// marked on top, at any zoom.
import type { Tensor, Touch } from "@phiddle/protocol";
import { cross, range, type ScaleLinear, scaleLinear, type ZoomTransform } from "d3";
import { readToken } from "../../theme/store.ts";
import type { PixelSize } from "../../ui/browser/useSize.ts";
import { abbreviate, SPECIAL_VALUES, specialAt, type TensorSummary, textAt } from "../elements.ts";
import { colourAt, type ColourScale, pixelOf, SPECIAL_COLOURS, stepOf, textColourOn } from "../palette.ts";
import { cellAt, columnLabel, type GridCell, indexAt, type Plane, rowLabel } from "../plane.ts";
import { type CellGrid, TEXT_CELL } from "./grid.ts";

/** The columns or the rows, as they lie in the plot. */
interface PlotAxis {
  /** From a column or row to pixels. */
  readonly scale: ScaleLinear<number, number>;
  readonly step: number;
  /** Those from `first` up to `end` are visible. */
  readonly first: number;
  readonly end: number;
}

/** All that is needed to paint a heatmap. */
export interface Picture {
  readonly tensor: Tensor;
  readonly colours: ColourScale;
  readonly specials: TensorSummary["specials"];
  readonly touches: readonly Touch[];
  readonly plane: Plane;
  readonly plot: PixelSize;
  readonly x: PlotAxis;
  readonly y: PlotAxis;
}

export const DIGIT_WIDTH = 6.1;
const FONT_SIZE = 10;
/** Cells of this size have room for larger digits. */
const LARGE = { width: 110, height: 22, fontSize: 12 };
/** Smaller cells get no grid lines, and special values in them are not struck through. */
const RULED_CELL = 7;
/** Narrower cells show all of their values or none, as a few short ones would look singled out. */
const LEGIBLE_LETTERS = 5;

const fontOf = (size: number): string => `${size}px ${readToken("--font-code")}`;

function axisOf(count: number, step: number, origin: number, room: number): PlotAxis {
  const scale = scaleLinear([0, 1], [origin, origin + step]);
  const first = Math.max(0, Math.floor(scale.invert(0)));
  return { scale, step, first, end: Math.min(count, Math.ceil(scale.invert(room))) };
}

export function axesOf(
  { plane, cell }: CellGrid,
  plot: PixelSize,
  { x, y, k }: ZoomTransform,
): Pick<Picture, "x" | "y"> {
  return {
    x: axisOf(plane.columns, cell.width * k, x, plot.width),
    y: axisOf(plane.rows, cell.height * k, y, plot.height),
  };
}

/** The context's origin is the plot's corner. Labels go above it and to its left. */
export function paint(context: CanvasRenderingContext2D, picture: Picture): void {
  context.font = fontOf(FONT_SIZE);
  context.textBaseline = "middle";
  paintLabels(context, picture);
  context.beginPath();
  context.rect(0, 0, picture.plot.width, picture.plot.height);
  context.clip();
  paintColours(context, picture);
  if (Math.min(picture.x.step, picture.y.step) < RULED_CELL) {
    paintSpecials(context, picture);
  } else {
    paintContents(context, picture);
    paintRules(context, picture);
  }
  for (const touch of picture.touches) paintTouch(context, picture, touch);
}

/** The visible cells, or one for each pixel if there are more. */
function samplesOf({ first, end, step }: PlotAxis): number[] {
  const count = Math.max(1, Math.min(end - first, Math.ceil((end - first) * step)));
  return range(count).map((sample) => first + Math.floor((sample * (end - first)) / count));
}

const SPECIAL_PIXELS = new Map(SPECIAL_VALUES.map((special) => [special, pixelOf(SPECIAL_COLOURS[special])]));

function imageOf({ tensor, colours, plane }: Picture, rows: number[], columns: number[]): ImageData {
  const image = new ImageData(columns.length, rows.length);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = Uint32Array.from(colours.colours, pixelOf);
  const { elements, marks } = tensor;
  let at = 0;
  for (const row of rows) {
    for (let sample = 0; sample < columns.length; sample++, at++) {
      const index = indexAt(plane, row, columns[sample]!);
      if (index === undefined) continue;
      const value = Number(elements[index]);
      const isOrdinary = Number.isFinite(value) && !marks?.[index];
      pixels[at] = isOrdinary ? palette[stepOf(colours, value)]! : SPECIAL_PIXELS.get(specialAt(tensor, index)!)!;
    }
  }
  return image;
}

function paintColours(context: CanvasRenderingContext2D, picture: Picture): void {
  const { x, y } = picture;
  const image = imageOf(picture, samplesOf(y), samplesOf(x));
  const bitmap = new OffscreenCanvas(image.width, image.height);
  bitmap.getContext("2d")!.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, x.scale(x.first), y.scale(y.first), (x.end - x.first) * x.step, (y.end - y.first) * y.step);
}

interface VisibleCell extends GridCell {
  readonly index: number;
}

function visibleCells({ plane, x, y }: Picture): VisibleCell[] {
  return cross(range(y.first, y.end), range(x.first, x.end)).flatMap(([row, column]) => {
    const index = indexAt(plane, row, column);
    return index === undefined ? [] : [{ row, column, index }];
  });
}

/**
 * Cells show the values that fit. A special value that does not is struck through, so that colour is not its only sign.
 */
function paintContents(context: CanvasRenderingContext2D, picture: Picture): void {
  const { tensor, colours, x, y } = picture;
  const hasText = x.step >= TEXT_CELL.width && y.step >= TEXT_CELL.height;
  const fontSize = x.step >= LARGE.width && y.step >= LARGE.height ? LARGE.fontSize : FONT_SIZE;
  const letters = Math.floor((x.step * 0.9 - 1) / ((DIGIT_WIDTH * fontSize) / FONT_SIZE));
  const textOf = ({ index }: VisibleCell): string => abbreviate(textAt(tensor, index), letters);
  const cells = visibleCells(picture);
  const isLegible = hasText && (letters >= LEGIBLE_LETTERS || cells.every(textOf));
  context.font = fontOf(fontSize);
  context.textAlign = "center";
  for (const cell of cells) {
    const { row, column, index } = cell;
    const text = isLegible ? textOf(cell) : "";
    if (text) {
      context.fillStyle = textColourOn(colourAt(tensor, index, colours));
      context.fillText(text, x.scale(column + 0.5), y.scale(row + 0.5));
    } else if (specialAt(tensor, index)) {
      context.beginPath();
      context.moveTo(x.scale(column), y.scale(row + 1));
      context.lineTo(x.scale(column + 1), y.scale(row));
      context.stroke();
    }
  }
}

function paintRules(context: CanvasRenderingContext2D, { plot, x, y }: Picture): void {
  const thickness = 1 / Math.floor(Math.max(1, devicePixelRatio));
  for (const column of range(x.first + 1, x.end)) {
    context.clearRect(Math.round(x.scale(column)), 0, thickness, plot.height);
  }
  for (const row of range(y.first + 1, y.end)) context.clearRect(0, Math.round(y.scale(row)), plot.width, thickness);
}

/** Multiples of the least power of two that leaves `spacing` pixels between labels, with their places. */
function ticksOf(
  { scale, step, first, end }: PlotAxis,
  spacing: number,
  room: number,
): [tick: number, place: number][] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(spacing / step)));
  return range(Math.ceil(first / stride) * stride, end, stride)
    .map((tick): [number, number] => [tick, scale(tick + 0.5)])
    .filter(([, place]) => place >= 0 && place <= room - 4);
}

function paintLabels(context: CanvasRenderingContext2D, { plane, plot, x, y }: Picture): void {
  context.fillStyle = readToken("--text-muted");
  context.textAlign = "center";
  for (const [column, place] of ticksOf(x, (String(plane.columns).length + 3) * DIGIT_WIDTH, plot.width)) {
    context.fillText(columnLabel(plane, column), place, -7);
  }
  context.textAlign = "right";
  for (const [row, place] of ticksOf(y, TEXT_CELL.height, plot.height)) {
    context.fillText(rowLabel(plane, row), -5, place);
  }
}

/** A special value that occurs at most this often gets a dot larger than its cell. */
const RARE = 256;
const DOT = 5;
const MIN_RING = 9;

type RectArguments = [left: number, top: number, width: number, height: number];

/** Adjacent cells of one row. */
interface RowSpan extends GridCell {
  length: number;
}

function extentOf(
  { scale, step }: PlotAxis,
  first: number,
  count: number,
  least: number,
): [start: number, size: number] {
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
function paintSpecials(context: CanvasRenderingContext2D, picture: Picture): void {
  const kinds = [...picture.specials].toSorted(([, one], [, other]) => other.count - one.count);
  for (const [special, { count, indices }] of kinds) {
    context.fillStyle = SPECIAL_COLOURS[special].formatHex();
    for (const span of rowSpansOf(picture.plane, indices)) {
      context.fillRect(...boxOf(picture, span, count <= RARE ? DOT : 1));
    }
  }
}

/** A write has a solid ring and a read a dashed one, each on a halo that parts it from the colours. */
function paintTouch(context: CanvasRenderingContext2D, picture: Picture, { isWrite, indices }: Touch): void {
  context.beginPath();
  for (const span of rowSpansOf(picture.plane, indices)) {
    const [left, top, width, height] = boxOf(picture, span, MIN_RING);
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
