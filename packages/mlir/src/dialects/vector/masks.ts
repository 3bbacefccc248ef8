// Ops that make a mask which is set in a box at the origin.
import {
  boolConstant,
  I32,
  intConstant,
  listConstant,
  vectorType as laneVector,
  type Builder,
  type Value,
} from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import { plainType } from "../../lowering/types.ts";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, INDEX, vectorType } from "../../tree/types.ts";
import { checkCounts, checkIndices } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseIntegers } from "../syntax.ts";
import { checkType, parseTrailingVector, vectorOf } from "./forms.ts";
import { pointsOf, type Shape } from "./shapes.ts";

/** Set where each coordinate is below its bound, which is a signed index. `shape` has a rank of at least 1. */
function boundsMask(b: Builder, shape: Shape, bounds: readonly Value[]): Value {
  const points = pointsOf(shape);
  const byAxis = bounds.map((bound, axis): Value => {
    // Clamped, a bound fits in 32 bits, and twice as many lanes compare at once.
    const clamped = b.binary("smin", b.binary("smax", bound, index(0)), index(shape[axis]!));
    const coordinates = points.map((point) => intConstant(I32, point[axis]!));
    const limit = b.splat(b.cast("trunc", clamped, I32), points.length);
    return b.compare("slt", listConstant(laneVector(points.length, I32), coordinates), limit);
  });
  return byAxis.reduce((all, mask) => b.binary("and", all, mask));
}

/** A mask of rank 0 has one bound, like a mask of one lane. */
function boundedShape(op: Operation): Shape {
  const { shape } = vectorOf(op, op.result());
  checkType(op, op.result(), vectorType(shape, BOOL), "result");
  return shape.length > 0 ? shape : [1];
}

export const createMask: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, p.uses(), INDEX);
    return [parseTrailingVector(p, op)];
  },
  verify(op) {
    const rank = boundedShape(op).length;
    if (op.operands.length !== rank) op.fail("must specify an operand for each result vector dimension");
    checkCounts(op, rank, 1);
    checkIndices(op, op.operands);
  },
  lower: (op, cx) => cx.define(op.result(), boundsMask(cx.b, boundedShape(op), cx.values(op.operands))),
};

export const constantMask: OpDefinition = {
  parse(p, op) {
    parseIntegers(p, op, "mask_dim_sizes");
    return [parseTrailingVector(p, op)];
  },
  verify(op) {
    checkCounts(op, 0, 1);
    const shape = boundedShape(op);
    const bounds = op.integers("mask_dim_sizes");
    if (bounds.length !== shape.length) op.fail("must specify array attr of size equal vector result rank");
    if (bounds.some((bound, axis) => bound < 0 || bound > shape[axis]!))
      op.fail("array attr of size out of bounds of vector result dimension size");
    if (bounds.includes(0) && bounds.some((bound) => bound !== 0))
      op.fail("expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim");
  },
  lower(op, cx) {
    const bounds = op.integers("mask_dim_sizes");
    const lanes = pointsOf(boundedShape(op)).map((point) =>
      boolConstant(point.every((coordinate, axis) => coordinate < bounds[axis]!)),
    );
    cx.define(op.result(), listConstant(plainType(op.result().type), lanes));
  },
};
