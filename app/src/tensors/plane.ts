// The rows and columns in which a tensor, or a slice of it, is shown.
import { stridesOf, type Tensor } from "@phiddle/protocol";
import { sum } from "d3";

export interface Plane {
  readonly rows: number;
  readonly columns: number;
  /** The index of the first element. */
  readonly offset: number;
  readonly rowStride: number;
  readonly columnStride: number;
  /** How many cells hold an element. A wrapped line may end within its last row. */
  readonly length: number;
  /** It has one dimension only, and each row is labelled with the index at which it starts. */
  readonly isLine: boolean;
}

/** A plane that is no larger has room for its numbers. */
export const SMALL = { rows: 16, columns: 8 };

/**
 * The dimensions that are shown. Those of size one are dropped, except in a small matrix, so a column stays upright.
 */
export function shownAxes({ shape }: Tensor): number[] {
  const isSmallMatrix = shape.length === 2 && shape[0]! <= SMALL.rows && shape[1]! <= SMALL.columns;
  return [...shape.keys()].filter((axis) => isSmallMatrix || shape[axis] !== 1);
}

/** The dimensions that run down and across a plane. */
export interface PlaneAxes {
  readonly rows: number;
  readonly columns: number;
}

/** The chosen axes if the tensor has them, or else its last two. */
export function pickedAxes(tensor: Tensor, chosen?: PlaneAxes): Partial<PlaneAxes> {
  const shown = shownAxes(tensor);
  if (chosen && shown.includes(chosen.rows) && shown.includes(chosen.columns)) return chosen;
  return { rows: shown.at(-2), columns: shown.at(-1) };
}

/** To pick the axis of the other side swaps the two. */
export function withAxis(axes: PlaneAxes, side: keyof PlaneAxes, axis: number): PlaneAxes {
  const picked = { ...axes, [side]: axis };
  return picked.rows === picked.columns ? { rows: axes.columns, columns: axes.rows } : picked;
}

/** The dimensions that a slice holds fixed. */
export function slicedAxes(tensor: Tensor, chosen?: PlaneAxes): number[] {
  const { rows, columns } = pickedAxes(tensor, chosen);
  return shownAxes(tensor).filter((axis) => axis !== rows && axis !== columns);
}

export const subscriptOf = (tensor: Tensor, index: number, axis: number): number =>
  Math.floor(index / stridesOf(tensor)[axis]!) % tensor.shape[axis]!;

/** The slice that holds an element. A tensor of one dimension gives one row. */
export function planeOf(tensor: Tensor, index: number, chosen?: PlaneAxes): Plane {
  const strides = stridesOf(tensor);
  const { rows: rowAxis, columns: columnAxis } = pickedAxes(tensor, chosen);
  const rows = rowAxis === undefined ? 1 : tensor.shape[rowAxis]!;
  const columns = columnAxis === undefined ? 1 : tensor.shape[columnAxis]!;
  return {
    rows,
    columns,
    offset: sum(slicedAxes(tensor, chosen), (axis) => subscriptOf(tensor, index, axis) * strides[axis]!),
    rowStride: strides[rowAxis ?? 0] ?? 1,
    columnStride: strides[columnAxis ?? 0] ?? 1,
    length: rows * columns,
    isLine: rowAxis === undefined,
  };
}

/** Breaks a line into rows, as text is broken. A matrix stays as it is. */
export function wrapLine(plane: Plane, limit: number): Plane {
  if (!plane.isLine) return plane;
  const columns = Math.min(limit, plane.length);
  return { ...plane, columns, rows: Math.ceil(plane.length / columns), rowStride: columns * plane.columnStride };
}

export function indexAt(plane: Plane, row: number, column: number): number | undefined {
  const isInside = row >= 0 && column >= 0 && column < plane.columns && row * plane.columns + column < plane.length;
  return isInside ? plane.offset + row * plane.rowStride + column * plane.columnStride : undefined;
}

export interface GridCell {
  readonly row: number;
  readonly column: number;
}

/** Absent if the element lies in another slice. */
export function cellAt(plane: Plane, index: number): GridCell | undefined {
  const row = Math.floor(index / plane.rowStride) % plane.rows;
  const column = Math.floor(index / plane.columnStride) % plane.columns;
  return indexAt(plane, row, column) === index ? { row, column } : undefined;
}

export const rowLabel = (plane: Plane, row: number): string => String(plane.isLine ? row * plane.columns : row);

export const columnLabel = (plane: Plane, column: number): string =>
  plane.isLine && plane.rows > 1 ? `+${column}` : String(column);
