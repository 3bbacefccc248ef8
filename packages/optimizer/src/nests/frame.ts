// Where in a nest's iterations the code that is being written stands.
import { sequence, vectorType, type Type, type Value } from "@phiddle/ir";

/** For each loop around, outermost first, a distance in iterations from the start of its tile. */
export type TilePoint = readonly number[];

export interface TileFrame {
  /** For each loop around, the iteration at which its tile starts, and how many it has. */
  readonly iterations: readonly Value[];
  readonly widths: readonly number[];
  /** The depth of the loop whose iterations lie across the lanes. Without one, values are scalars. */
  readonly axis: number | undefined;
  readonly lanes: number;
}

export const moved = (point: TilePoint, depth: number, by: number): TilePoint => point.with(depth, point[depth]! + by);

export const typeIn = ({ axis, lanes }: TileFrame, type: Type): Type =>
  axis === undefined ? type : vectorType(lanes, type);

/** The point of each copy of the code, or of its first lane, in the order in which the program reaches them. */
export function pointsOf({ widths, axis, lanes }: TileFrame): TilePoint[] {
  return widths.reduce<TilePoint[]>(
    (points, width, depth) => {
      const offsets = sequence(width).filter((offset) => depth !== axis || offset % lanes === 0);
      return points.flatMap((point) => offsets.map((offset) => [...point, offset]));
    },
    [[]],
  );
}
