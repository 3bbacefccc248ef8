// The lanes of a vector of any rank, which is held flat and row-major, and the shuffles that rearrange them.
import { laneCount, type Builder, type Value } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { product, type MlirType } from "../../tree/types.ts";

export type VectorShape = readonly number[];
type Coordinates = readonly number[];

/** In a shuffle, and in the positions of `vector.extract` and `vector.insert`. */
export const POISON_LANE = -1;

/** A scalar has the shape of a vector of rank 0. */
export const vectorShapeOf = (type: MlirType): VectorShape => (type.kind === "vector" ? type.shape : []);

/** In row-major order. */
export function pointsOf(shape: VectorShape): number[][] {
  return shape.reduce<number[][]>(
    (outer, size) => outer.flatMap((point) => range(size).map((last) => [...point, last])),
    [[]],
  );
}

export function laneAt(shape: VectorShape, point: Coordinates): number {
  return shape.reduce((lane, size, axis) => lane * size + point[axis]!, 0);
}

/**
 * The lanes that are visited by iterating over the axes `walked` of `space`, the last fastest, in a vector whose
 * dimensions are the axes `own`. An axis that the vector lacks repeats its lanes, as in a broadcast.
 */
export function lanesAlong(
  space: VectorShape,
  walked: readonly number[],
  own: readonly number[] = range(space.length),
): number[] {
  let lanes = [0];
  for (const axis of walked) {
    const inner = own.slice(own.indexOf(axis) + 1).map((other) => space[other]!);
    const stride = own.includes(axis) ? product(inner) : 0;
    lanes = lanes.flatMap((lane) => range(space[axis]!).map((step) => lane + step * stride));
  }
  return lanes;
}

export function pickLanes(b: Builder, source: Value, lanes: readonly number[]): Value {
  const isWhole = lanes.length === laneCount(source.type) && lanes.every((lane, place) => lane === place);
  return isWhole ? source : b.shuffle(source, undefined, lanes);
}

/** A shuffle of two vectors that may differ in length. The lanes of `right` are numbered after those of `left`. */
export function mixLanes(b: Builder, left: Value, right: Value, lanes: readonly number[]): Value {
  const leftLength = laneCount(left.type);
  const length = Math.max(leftLength, laneCount(right.type));
  const widen = (vector: Value): Value => {
    const padded = range(length).map((lane) => (lane < laneCount(vector.type) ? lane : POISON_LANE));
    return pickLanes(b, vector, padded);
  };
  const renumbered = lanes.map((lane) => (lane < leftLength ? lane : lane - leftLength + length));
  return b.shuffle(widen(left), widen(right), renumbered);
}

/** `whole`, with the lanes of `part` at `places`. */
export function placeLanes(b: Builder, whole: Value, part: Value, places: readonly number[]): Value {
  const lanes = range(laneCount(whole.type));
  for (const [lane, place] of places.entries()) lanes[place] = lanes.length + lane;
  return mixLanes(b, whole, part, lanes);
}

export function unpack(b: Builder, vector: Value): Value[] {
  return range(laneCount(vector.type)).map((lane) => b.extractElement(vector, lane));
}
