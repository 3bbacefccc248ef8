// Fits a plane to the room that it has, by choosing the size of its cells and, for one dimension, where to wrap. It
// scores each likely row length, and takes the best: so 64 elements may show as 8 rows of 8.
import { greatest, range } from "d3";
import type { PixelSize } from "../../ui/browser/useSize.ts";
import { type Plane, SMALL, wrapLine } from "../plane.ts";

export interface CellGrid {
  readonly plane: Plane;
  /** At the least zoom, where all of the plane shows. */
  readonly cell: PixelSize;
}

/** The least cell that shows a number. */
export const TEXT_CELL: PixelSize = { width: 18, height: 13 };
/** A cell that shows any number whole, and the largest that a grid starts with. */
export const ROOMY_CELL: PixelSize = { width: 184, height: 56 };
/** A line is wrapped for cells this wide, which show most numbers whole. */
const AMPLE_WIDTH = 80;
const DIGITS_WIDTH = 40;
/** How much wider than tall a cell may be, and the reverse, unless it would be thinner than a few pixels. */
const MAX_STRETCH = { wide: 3, tall: 1.5, thinnest: 12 };
/** A matrix this large and no more oblong may be a picture, so its cells are square. */
const PICTURE = { side: 48, aspect: 4 };

const showsNumbers = (cell: PixelSize): boolean => cell.width >= DIGITS_WIDTH && cell.height >= TEXT_CELL.height;

function cellOf({ rows, columns, isLine }: Plane, room: PixelSize): PixelSize {
  const width = Math.min(room.width / columns, ROOMY_CELL.width);
  const height = Math.min(room.height / rows, ROOMY_CELL.height);
  if (showsNumbers({ width, height })) return { width, height };
  const isPicture =
    !isLine && Math.min(rows, columns) >= Math.max(PICTURE.side, Math.max(rows, columns) / PICTURE.aspect);
  if (isPicture) return { width: Math.min(width, height), height: Math.min(width, height) };
  return {
    width: Math.min(width, Math.max(height * MAX_STRETCH.wide, MAX_STRETCH.thinnest)),
    height: Math.min(height, Math.max(width * MAX_STRETCH.tall, MAX_STRETCH.thinnest)),
  };
}

/** The height in which a small plane shows its numbers, or zero for a larger one. */
export function heightForNumbers(plane: Plane): number {
  const { rows, columns } = wrapLine(plane, SMALL.columns);
  const isSmall = columns <= SMALL.columns && rows <= (plane.isLine ? SMALL.columns : SMALL.rows);
  return isSmall ? rows * (TEXT_CELL.height + 1) : 0;
}

/** Powers of two, as vectors and tiles are, and the lengths that leave no ragged row. */
function rowLengths(length: number): number[] {
  const powers = range(Math.ceil(Math.log2(length))).map((exponent) => 2 ** exponent);
  const divisors = range(2, Math.min(length, 512)).filter((size) => length % size === 0);
  return [length, ...powers, ...divisors];
}

/** A grid that shows numbers beats any that does not: the more digits the better, then the fewer rows. */
function score({ plane, cell }: CellGrid): number {
  const isPowerOfTwo = Number.isInteger(Math.log2(plane.columns));
  const roundness = isPowerOfTwo || plane.rows === 1 ? 1.3 : 1;
  if (showsNumbers(cell)) return 1000 + Math.min(cell.width, AMPLE_WIDTH) * roundness + plane.columns / 100;
  const evenness = plane.length % plane.columns === 0 ? 1.25 : 1;
  return Math.min(cell.width, cell.height) * roundness * evenness;
}

export function fitGrid(plane: Plane, room: PixelSize): CellGrid {
  const planes = plane.isLine ? rowLengths(plane.length).map((columns) => wrapLine(plane, columns)) : [plane];
  const grids = planes.map((candidate) => ({ plane: candidate, cell: cellOf(candidate, room) }));
  return greatest(grids, score)!;
}

/** Cards are equally wide but not equally tall, so lines that are to be compared wrap by the width alone. */
export function fitPairedGrid(plane: Plane, room: PixelSize): CellGrid {
  const wrapped = fitGrid(plane, { width: room.width, height: room.width / 2 }).plane;
  return { plane: wrapped, cell: cellOf(wrapped, room) };
}
