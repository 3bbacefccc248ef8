// Ops that read or replace a box of a vector.
import { repeated } from "../../lists.ts";
import type { Operation } from "../../tree/operation.ts";
import { vectorType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseConversion } from "../syntax.ts";
import { checkType, parseInto, vectorOf } from "./forms.ts";
import { laneAt, pickLanes, placeLanes, pointsOf, shapeOf, type Shape } from "./shapes.ts";

/** `box` has the rank of `whole`. Offsets that are left out are zero. */
function checkBox(op: Operation, whole: Shape, box: Shape): void {
  if (op.integers("strides").some((stride) => stride !== 1)) op.fail("expected strides to be confined to [1, 2)");
  op.integers("offsets").forEach((offset, axis) => {
    const size = whole[axis]!;
    if (offset < 0 || offset >= size) op.fail(`expected offsets dimension ${axis} to be confined to [0, ${size})`);
    if (box[axis]! < 1 || offset + box[axis]! > size)
      op.fail(`expected sum(offsets, sizes) dimension ${axis} to be confined to [1, ${size + 1})`);
  });
}

function lanesOfBox(op: Operation, whole: Shape, box: Shape): number[] {
  const offsets = op.integers("offsets");
  const firstPoint = whole.map((_, axis) => offsets[axis] ?? 0);
  const corner = laneAt(whole, firstPoint);
  return pointsOf(box).map((point) => corner + laneAt(whole, point));
}

const withRank = (shape: Shape, rank: number): Shape => [...repeated(1, rank - shape.length), ...shape];

export const extractStridedSlice: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const { shape, element } = vectorOf(op, op.operand(0));
    const sizes = op.integers("sizes");
    if (op.integers("offsets").length !== sizes.length || op.integers("strides").length !== sizes.length)
      op.fail("expected offsets, sizes and strides attributes of same size");
    if (sizes.length > shape.length) op.fail("expected offsets attribute of rank no greater than vector rank");
    const box = [...sizes, ...shape.slice(sizes.length)];
    checkBox(op, shape, box);
    checkType(op, op.result(), vectorType(box, element), "result");
  },
  lower(op, cx) {
    const lanes = lanesOfBox(op, shapeOf(op.operand(0).type), shapeOf(op.result().type));
    cx.define(op.result(), pickLanes(cx.b, cx.value(op.operand(0)), lanes));
  },
};

export const insertStridedSlice: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const types = parseInto(p, op);
    p.addOperands(op, operands, types);
    return [types[1]];
  },
  verify(op) {
    checkCounts(op, 2, 1);
    const { shape } = vectorOf(op, op.operand(0));
    const whole = vectorOf(op, op.operand(1));
    const rank = whole.shape.length;
    if (op.integers("offsets").length !== rank) op.fail("expected offsets of same size as destination vector rank");
    if (op.integers("strides").length !== shape.length) op.fail("expected strides of same size as source vector rank");
    if (shape.length > rank) op.fail("expected source rank to be no greater than destination rank");
    checkBox(op, whole.shape, withRank(shape, rank));
    checkType(op, op.operand(0), vectorType(shape, whole.element), "source");
    checkType(op, op.result(), whole, "result");
  },
  lower(op, cx) {
    const [part, whole] = [op.operand(0), op.operand(1)];
    const shape = shapeOf(whole.type);
    const places = lanesOfBox(op, shape, withRank(shapeOf(part.type), shape.length));
    cx.define(op.result(), placeLanes(cx.b, cx.value(whole), cx.value(part), places));
  },
};
