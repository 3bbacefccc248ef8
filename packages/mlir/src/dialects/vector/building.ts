// Ops that make a vector from scalars or a smaller vector, or take one apart.
import { I64, intConstant, listConstant } from "@phiddle/ir";
import { range, repeated } from "../../lists.ts";
import { plainType } from "../../lowering/types.ts";
import { INDEX, isSameType, product, scalarOf, vectorType } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import { parseConversion } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseTrailingVector, vectorOf } from "./checks.ts";
import { laneAt, pickLanes, pointsOf, unpack, vectorShapeOf } from "./shapes.ts";

export const broadcast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const { shape, element } = vectorOf(op, op.result());
    const { type } = op.operand(0);
    const from = vectorShapeOf(type);
    if (!isSameType(scalarOf(type), element))
      op.fail("failed to verify that source operand and result have same element type");
    if (type.kind === "tensor") op.fail("source type is not a vector");
    if (from.length > shape.length) op.fail("source rank higher than destination rank");
    from.forEach((size, axis) => {
      const wanted = shape.at(axis - from.length);
      if (size !== 1 && size !== wanted) op.fail(`dimension mismatch (${size} vs. ${wanted})`);
    });
  },
  lower(op, cx) {
    const { type } = op.operand(0);
    const source = cx.value(op.operand(0));
    const shape = vectorShapeOf(op.result().type);
    if (type.kind !== "vector") return cx.define(op.result(), cx.b.splat(source, product(shape)));
    const added = shape.length - type.shape.length;
    const sourcePoint = (point: readonly number[]): number[] =>
      type.shape.map((size, axis) => point[added + axis]! % size);
    const lanes = pointsOf(shape).map((point) => laneAt(type.shape, sourcePoint(point)));
    cx.define(op.result(), pickLanes(cx.b, source, lanes));
  },
};

/** Older releases had it for the broadcast of a scalar. */
export const splat: OpDefinition = {
  ...broadcast,
  parse(p, op) {
    const source = p.use();
    const type = parseTrailingVector(p, op);
    p.addOperands(op, [source], type.element);
    return [type];
  },
};

export const fromElements: OpDefinition = {
  parse(p, op) {
    const elements = p.uses();
    const type = parseTrailingVector(p, op);
    const types = repeated(type.element, product(type.shape));
    p.addOperands(op, elements, types);
    return [type];
  },
  verify(op) {
    const { shape, element } = vectorOf(op, op.result());
    checkCounts(op, product(shape), 1);
    for (const operand of op.operands) checkType(op, operand, element, "operand");
  },
  lower: (op, cx) => cx.define(op.result(), cx.b.pack(cx.values(op.operands))),
};

export const toElements: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    const type = parseTrailingVector(p, op);
    p.addOperands(op, [source], type);
    return repeated(type.element, product(type.shape));
  },
  verify(op) {
    const { shape, element } = vectorOf(op, op.operand(0));
    checkCounts(op, 1, product(shape));
    for (const result of op.results) checkType(op, result, element, "result");
  },
  lower: (op, cx) => cx.defineAll(op.results, unpack(cx.b, cx.value(op.operand(0)))),
};

export const step: OpDefinition = {
  parse: (p, op) => [parseTrailingVector(p, op)],
  verify(op) {
    checkCounts(op, 0, 1);
    checkType(op, op.result(), vectorType([product(vectorOf(op, op.result()).shape)], INDEX), "result");
  },
  lower(op, cx) {
    const { type } = op.result();
    const lanes = range(product(vectorShapeOf(type))).map((lane) => intConstant(I64, lane));
    cx.define(op.result(), listConstant(plainType(type), lanes));
  },
};
