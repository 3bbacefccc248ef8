// `transfer_read` and `transfer_write`: a tile of a buffer, which may be permuted, masked and cut short. The
// permutation map says how the dimensions of the vector lie in the buffer.
import { type Builder, laneCount, type Value } from "@phiddle/ir";
import { inversePermutation, range } from "../../../lists.ts";
import type { Parser } from "../../../syntax/parser.ts";
import { affineConstant, type AffineMap, identityMap } from "../../../tree/affine.ts";
import type { MlirValue, Operation } from "../../../tree/operation.ts";
import {
  type BufferType,
  INDEX,
  isBuffer,
  isSameType,
  type MlirType,
  type MlirVectorType,
  product,
  vectorType,
} from "../../../tree/types.ts";
import { checkResultCount } from "../../common/checks.ts";
import { parseSubscripted } from "../../common/syntax.ts";
import type { OpDefinition } from "../../dialect.ts";
import { checkWriteResults, hasMaskShape, maskType, subscriptedType, vectorOf, writeResults } from "../checks.ts";
import { checkEnclosingMask, enclosingMask, maskValue } from "../masks.ts";
import { pickLanes } from "../shapes.ts";
import { read, type TileExtent, update, write } from "./access.ts";

/** A dimension of the vector. One with no axis is a broadcast. */
interface TransferDimension extends Omit<TileExtent, "axis"> {
  readonly axis: number | undefined;
}

export const elementShape = ({ element }: BufferType): readonly number[] =>
  element.kind === "vector" ? element.shape : [];

/** The dimensions of the vector that are not those of the buffer's element. */
const transferShape = (buffer: BufferType, { shape }: MlirVectorType): readonly number[] =>
  shape.slice(0, Math.max(0, shape.length - elementShape(buffer).length));

/** The vector lies along the last dimensions of the buffer. Nothing if that has too few. */
function defaultMap(buffer: BufferType, vector: MlirVectorType): AffineMap | undefined {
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
function dimensionsOf(op: Operation, buffer: BufferType, vector: MlirVectorType): TransferDimension[] {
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
function tileOf(dimensions: readonly TransferDimension[]): TileExtent[] {
  const inMemory = dimensions.filter((dimension): dimension is TileExtent => dimension.axis !== undefined);
  return inMemory.toSorted((a, b) => a.axis - b.axis);
}

/** For each lane of the vector, its lane in the tile. An element of the buffer has `width` lanes. */
function tileLanes(dimensions: readonly TransferDimension[], width: number): number[] {
  const tile = tileOf(dimensions);
  const strideOf = (axis: number): number =>
    width * product(tile.filter((inner) => inner.axis > axis).map(({ size }) => size));
  const steps = dimensions.map(({ axis, size }) => ({ size, stride: axis === undefined ? 0 : strideOf(axis) }));
  return [...steps, { size: width, stride: 1 }].reduce(
    (lanes, { size, stride }) => lanes.flatMap((first) => range(size).map((step) => first + step * stride)),
    [0],
  );
}

// The ops

interface Transfer {
  readonly source: MlirValue;
  readonly subscripts: readonly MlirValue[];
  /** The padding of a read, or the vector of a write. */
  readonly given: MlirValue;
  readonly mask: MlirValue | undefined;
  readonly buffer: BufferType;
  readonly vector: MlirVectorType;
  readonly dimensions: readonly TransferDimension[];
}

function maskShape(dimensions: readonly TransferDimension[]): number[] {
  const shape = tileOf(dimensions).map(({ size }) => size);
  return shape.length > 0 ? shape : [1];
}

/** Supplies the map if the text has none, and gives the types that it leaves out. */
function inferTypes(op: Operation, buffer: MlirType, vector: MlirType): { padding: MlirType; mask: MlirType } {
  if (!isBuffer(buffer)) op.fail("requires memref or ranked tensor type");
  if (vector.kind === "other") op.unsupported(`on '${vector.text}'`);
  if (vector.kind !== "vector") op.fail("requires vector type");
  if (!op.attributes.has("permutation_map")) {
    const map =
      defaultMap(buffer, vector) ?? op.fail("expected a custom permutation_map when rank(source) != rank(destination)");
    op.attributes.set("permutation_map", { kind: "map", map });
  }
  return { padding: buffer.element, mask: maskType(maskShape(dimensionsOf(op, buffer, vector))) };
}

function parseTypePair(p: Parser, op: Operation): [MlirType, MlirType] {
  p.attributes(op);
  const [first, second, more] = p.colonTypes();
  return second && !more ? [first!, second] : op.fail("requires two types");
}

function transferOf(op: Operation): Transfer {
  const isRead = op.name === "vector.transfer_read";
  const [first = [], second = [], third = [], masks = []] = op.operandGroups();
  const [sources, subscripts, givens] = isRead ? [first, second, third] : [second, third, first];
  if (sources.length !== 1 || givens.length !== 1 || masks.length > 1) op.fail("has operand groups of the wrong sizes");
  const [source, given] = [sources[0]!, givens[0]!];
  const buffer = subscriptedType(op, source, subscripts);
  const vector = vectorOf(op, isRead ? op.result() : given);
  return { source, subscripts, given, mask: masks[0], buffer, vector, dimensions: dimensionsOf(op, buffer, vector) };
}

function checkTransfer(op: Operation, { buffer, vector, dimensions, mask }: Transfer): void {
  const { element } = buffer;
  const shape = [...dimensions.map(({ size }) => size), ...elementShape(buffer)];
  if (!isSameType(vector, vectorType(shape, element.kind === "vector" ? element.element : element))) {
    op.unsupported(`between '${buffer.text}' and '${vector.text}'`);
  }
  if (element.kind === "vector" && (mask ?? enclosingMask(op)))
    op.fail("does not support masks with vector element type");
  const expected = maskShape(dimensions);
  if (mask && !hasMaskShape(mask, expected)) {
    op.fail(
      `inferred mask type ('${maskType(expected).text}') and mask operand type ('${mask.type.text}') don't match`,
    );
  }
  checkEnclosingMask(op, expected);
}

/** `count` copies of a number or a vector, end to end. */
function tiled(b: Builder, value: Value, count: number): Value {
  if (value.type.kind !== "vector") return b.splat(value, count);
  const width = value.type.length;
  const lanes = range(count * width).map((lane) => lane % width);
  return pickLanes(b, value, lanes);
}

export const transferRead: OpDefinition = {
  parse(p, op) {
    const { buffer, subscripts } = parseSubscripted(p);
    p.expect(",");
    const padding = p.use();
    const mask = p.accept(",") ? [p.use()] : [];
    const [bufferType, vector] = parseTypePair(p, op);
    const inferred = inferTypes(op, bufferType, vector);
    p.addOperands(op, [buffer], bufferType);
    p.addOperands(op, subscripts, INDEX);
    p.addOperands(op, [padding], inferred.padding);
    p.addOperands(op, mask, inferred.mask);
    p.setOperandGroups(op, [1, subscripts.length, 1, mask.length]);
    return [vector];
  },
  verify(op) {
    const transfer = transferOf(op);
    checkResultCount(op, 1);
    checkTransfer(op, transfer);
    if (!isSameType(transfer.given.type, transfer.buffer.element)) {
      op.fail("requires formal padding and source of the same elemental type");
    }
  },
  lower(op, cx) {
    const { source, subscripts, given, mask, dimensions } = transferOf(op);
    const buffer = cx.buffer(source);
    const extents = tileOf(dimensions);
    const lanes = tiled(cx.b, cx.value(given), product(extents.map(({ size }) => size)));
    const starts = cx.values(subscripts);
    const tile = read(cx, { buffer, name: source.name, starts, extents, lanes, mask: maskValue(op, cx, mask) });
    cx.define(op.result(), pickLanes(cx.b, tile, tileLanes(dimensions, laneCount(buffer.elementType))));
  },
};

export const transferWrite: OpDefinition = {
  parse(p, op) {
    const value = p.use();
    p.expect(",");
    const { buffer, subscripts } = parseSubscripted(p);
    const mask = p.accept(",") ? [p.use()] : [];
    const [vector, bufferType] = parseTypePair(p, op);
    const inferred = inferTypes(op, bufferType, vector);
    p.addOperands(op, [value, buffer], [vector, bufferType]);
    p.addOperands(op, subscripts, INDEX);
    p.addOperands(op, mask, inferred.mask);
    p.setOperandGroups(op, [1, 1, subscripts.length, mask.length]);
    return writeResults(bufferType);
  },
  verify(op) {
    const transfer = transferOf(op);
    if (transfer.dimensions.some(({ axis, size }) => axis === undefined && size > 1)) {
      op.fail("should not have broadcast dimensions");
    }
    checkTransfer(op, transfer);
    checkWriteResults(op, transfer.buffer);
  },
  lower(op, cx) {
    const { source, subscripts, given, mask, dimensions } = transferOf(op);
    update(op, cx, source, (buffer) => {
      const lanes = pickLanes(
        cx.b,
        cx.value(given),
        inversePermutation(tileLanes(dimensions, laneCount(buffer.elementType))),
      );
      const [starts, extents] = [cx.values(subscripts), tileOf(dimensions)];
      write(cx, { buffer, name: source.name, starts, extents, lanes, mask: maskValue(op, cx, mask) });
    });
  },
};
