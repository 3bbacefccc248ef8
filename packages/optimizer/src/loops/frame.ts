// The iterations that one piece of a tiled nest runs at once.
import { sequence } from "@phiddle/ir";

export interface Tile {
  /**
   * The iterations lie across the `lanes` of vectors, are `jammed` copies, or are `unrolled` one after another in an
   * innermost loop, so that memory can move in squares.
   */
  readonly layout: "lanes" | "jammed" | "unrolled";
  /** A power of two. */
  readonly width: number;
  /** In one vector. 1 for the other layouts. */
  readonly lanes: number;
  /** Where in the body the serial tail begins, if there is one. */
  readonly tail?: number;
}

/** For each loop around, outermost first, a distance in iterations from the start of its tile. */
export type TilePoint = readonly number[];

export interface TileShape {
  /** For each loop around, how many iterations its tile has. */
  readonly widths: readonly number[];
  /** The depth of the loop whose iterations lie across the lanes. Without one, values are scalars. */
  readonly axis: number | undefined;
  readonly lanes: number;
}

export const OUTSIDE: TileShape = { widths: [], axis: undefined, lanes: 1 };

/** The shape within a loop that takes `width` iterations at a time. Its own lanes replace those of an outer loop. */
export function shapeWithin({ widths, axis, lanes }: TileShape, tile: Tile | undefined, width: number): TileShape {
  const inner = [...widths, width];
  if (tile?.layout !== "lanes") return { widths: inner, axis, lanes };
  return width > 1 ? { widths: inner, axis: widths.length, lanes: tile.lanes } : { ...OUTSIDE, widths: inner };
}

/** The widths of a loop's successive parts. Each takes the iterations that the one before left. */
export function widthsOf(tile: Tile | undefined, outer: TileShape): number[] {
  if (!tile || (tile.layout === "unrolled" && outer.axis === undefined)) return [1];
  return [...new Set([tile.width, tile.lanes, 1])];
}

/** How many copies of the code there are for the loop at a depth. */
const copiesAlong = ({ widths, axis, lanes }: TileShape, depth: number): number =>
  widths[depth]! / (depth === axis ? lanes : 1);

/** The same for all the loops, or for those with a bit in `loops`. */
export const copiesOf = (shape: TileShape, loops = -1): number =>
  shape.widths.reduce((copies, _, depth) => (loops & (1 << depth) ? copies * copiesAlong(shape, depth) : copies), 1);

export const moved = (point: TilePoint, depth: number, by: number): TilePoint => point.with(depth, point[depth]! + by);

/** The point of each copy of the code, or of its first lane, in the order in which the program reaches them. */
export function pointsOf(shape: TileShape): TilePoint[] {
  return shape.widths.reduce<TilePoint[]>(
    (points, _, depth) => {
      const offsets = sequence(copiesAlong(shape, depth)).map(
        (copy) => copy * (depth === shape.axis ? shape.lanes : 1),
      );
      return points.flatMap((point) => offsets.map((offset) => [...point, offset]));
    },
    [[]],
  );
}
