// Multiply-adds and outer products.
import { laneCount, type Builder, type Value } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { callIntrinsic } from "../../lowering/library.ts";
import type { Operation } from "../../tree/operation.ts";
import { vectorType, type MlirType, type VectorType } from "../../tree/types.ts";
import { combine } from "../arith/combine.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { accumulate, maskable } from "./folding.ts";
import { checkType, parseTrailingVector, vectorOf } from "./forms.ts";
import { kindOf } from "./kinds.ts";
import { pickLanes, shapeOf } from "./shapes.ts";

/** MLIR's lowering leaves it to the target whether to round once or twice. */
function multiplyAdd(b: Builder, operands: readonly Value[]): Value {
  const { type } = operands[0]!;
  return callIntrinsic(b, "fmuladd", type, operands, [type]);
}

export const fma: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const type = parseTrailingVector(p, op);
    p.addOperands(op, operands, [type, type, type]);
    return [type];
  },
  verify(op) {
    checkCounts(op, 3, 1);
    const type = vectorOf(op, op.result());
    if (type.element.kind !== "float")
      op.fail(`operand #0 must be vector of floating-point values, but got '${type.text}'`);
    for (const operand of op.operands) checkType(op, operand, type, "operand");
  },
  lower: (op, cx) => cx.define(op.result(), multiplyAdd(cx.b, cx.values(op.operands))),
};

function outerType(op: Operation, left: VectorType, right: MlirType): VectorType {
  if (right.kind === "other") op.decline(`on '${right.text}'`);
  return vectorType([...left.shape, ...shapeOf(right)], left.element);
}

/** The two factors, each spread over the lanes of their outer product. */
function spreadFactors(b: Builder, left: Value, right: Value): [Value, Value] {
  if (right.type.kind !== "vector") return [left, b.splat(right, laneCount(left.type))];
  const width = right.type.length;
  const lanes = range(laneCount(left.type) * width);
  const rows = lanes.map((lane) => Math.floor(lane / width));
  const columns = lanes.map((lane) => lane % width);
  return [pickLanes(b, left, rows), pickLanes(b, right, columns)];
}

export const outerProduct = maskable({
  parse(p, op) {
    const operands = p.uses();
    const left = parseTrailingVector(p, op);
    p.expect(",");
    const right = p.type();
    const result = outerType(op, left, right);
    p.addOperands(op, operands, operands.length > 2 ? [left, right, result] : [left, right]);
    return [result];
  },
  verify(op) {
    const left = vectorOf(op, op.operand(0));
    const right = op.operand(1);
    checkCounts(op, Math.min(op.operands.length, 3), 1);
    if (left.shape.length !== 1) op.fail("expected 1-d vector for operand #1");
    const result = outerType(op, left, right.type);
    const isVector = right.type.kind === "vector";
    if (isVector && shapeOf(right.type).length !== 1) op.fail("expected 1-d vector for operand #2");
    checkType(op, right, isVector ? vectorType(shapeOf(right.type), left.element) : left.element, "operand #2");
    checkType(op, op.result(), result, "result");
    if (op.operands[2]) checkType(op, op.operands[2], vectorOf(op, op.result()), "operand #3");
    kindOf(op, left.element);
  },
  maskShape: (op) => shapeOf(op.result().type),
  compute(op, cx, mask) {
    const { b } = cx;
    const { element } = vectorOf(op, op.result());
    const kind = kindOf(op, element);
    const [left, right, accumulator] = cx.values(op.operands);
    const factors = spreadFactors(b, left!, right!);
    if (!accumulator || kind !== "add" || element.kind !== "float")
      return accumulate(b, combine(b, "mul", ...factors), { kind, accumulator, mask });
    const sum = multiplyAdd(b, [...factors, accumulator]);
    return mask ? b.select(mask, sum, accumulator) : sum;
  },
});
