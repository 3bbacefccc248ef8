// The permutation map of a transfer: how the dimensions of a vector lie in a buffer.
import { range } from "../../../lists.ts";
import { affineConstant, identityMap, type AffineMap } from "../../../tree/affine.ts";
import type { Operation } from "../../../tree/operation.ts";
import { product, type BufferType, type VectorType } from "../../../tree/types.ts";
import type { Extent } from "./access.ts";

/** A dimension of the vector. One with no axis is a broadcast. */
export interface Dimension extends Omit<Extent, "axis"> {
  readonly axis: number | undefined;
}

export const elementShape = ({ element }: BufferType): readonly number[] =>
  element.kind === "vector" ? element.shape : [];

/** The dimensions of the vector that are not those of the buffer's element. */
const transferShape = (buffer: BufferType, { shape }: VectorType): readonly number[] =>
  shape.slice(0, Math.max(0, shape.length - elementShape(buffer).length));

/** The vector lies along the last dimensions of the buffer. Nothing if that has too few. */
export function defaultMap(buffer: BufferType, vector: VectorType): AffineMap | undefined {
  const dims = buffer.shape.length;
  const shape = transferShape(buffer, vector);
  if (dims === 0 && shape.length === 1 && shape[0] === 1) return { dims, symbols: 0, results: [affineConstant(0)] };
  if (shape.length > dims) return undefined;
  return { dims, symbols: 0, results: identityMap(dims).results.slice(dims - shape.length) };
}

function axesOf(op: Operation, { results }: AffineMap): (number | undefined)[] {
  const axes = results.map((expr) => {
    if (expr.kind === "dim") return expr.position;
    if (expr.kind === "constant" && expr.value === 0n) return undefined;
    return op.fail(
      "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)",
    );
  });
  if (axes.some((axis, position) => axis !== undefined && axes.indexOf(axis) < position)) {
    op.fail("requires a permutation_map that is a permutation (found one dim used more than once)");
  }
  return axes;
}

/** Reads and checks `permutation_map` and `in_bounds`. */
export function dimensionsOf(op: Operation, buffer: BufferType, vector: VectorType): Dimension[] {
  const { map } = op.attribute("permutation_map", "map");
  const shape = transferShape(buffer, vector);
  if (map.results.length !== shape.length) {
    op.fail("requires a permutation_map with result dims of the same rank as the vector type");
  }
  if (map.symbols > 0) op.fail("requires permutation_map without symbols");
  if (map.dims !== buffer.shape.length) {
    op.fail("requires a permutation_map with input dims of the same rank as the source type");
  }
  const inBounds = op.attributes.has("in_bounds") ? op.integers("in_bounds") : shape.map(() => 0);
  if (inBounds.length !== shape.length) op.fail("expects the in_bounds attr of same rank as permutation_map results");
  return axesOf(op, map).map((axis, position) => ({
    axis,
    size: shape[position]!,
    isInBounds: inBounds[position] !== 0,
  }));
}

/** The tile that the dimensions cover. A mask has its shape, and not the vector's. */
export function tileOf(dimensions: readonly Dimension[]): Extent[] {
  const inMemory = dimensions.filter((dimension): dimension is Extent => dimension.axis !== undefined);
  return inMemory.toSorted((a, b) => a.axis - b.axis);
}

/** For each lane of the vector, its lane in the tile. An element of the buffer has `width` lanes. */
export function tileLanes(dimensions: readonly Dimension[], width: number): number[] {
  const tile = tileOf(dimensions);
  const strideOf = (axis: number): number =>
    width * product(tile.filter((inner) => inner.axis > axis).map(({ size }) => size));
  const steps = dimensions.map(({ axis, size }) => ({ size, stride: axis === undefined ? 0 : strideOf(axis) }));
  return [...steps, { size: width, stride: 1 }].reduce(
    (lanes, { size, stride }) => lanes.flatMap((first) => range(size).map((step) => first + step * stride)),
    [0],
  );
}
