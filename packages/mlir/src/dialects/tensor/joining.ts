// Ops that set whole tensors in a larger one: `tensor.concat` and `tensor.pad`.
import type { Builder, Size, Value } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import { addIndices, index, type BufferRef } from "../../lowering/buffer.ts";
import { outlineOp } from "../../lowering/captures.ts";
import { allOf } from "../../lowering/conditions.ts";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/loops.ts";
import { checkNotNegative, checkSizes, copyElements, stridedView } from "../../lowering/storage.ts";
import { freshStorage } from "../../lowering/tensors.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { isStatic } from "../../tree/types.ts";
import { checkedGroups, checkIndices, checkResultCount, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkSameElement, resultType, sourceType } from "../memref/signatures.ts";
import { checkMixed, mixedValues, parseMixedList } from "../mixed-lists.ts";
import { placeSlice } from "../slices.ts";
import { parseConversionTypes, parseFunctionalTypes } from "../syntax.ts";
import { checkElementRegion, storeYielded } from "./building.ts";

const total = (sizes: readonly Size[]): Size => (isStatic(sizes) ? sizes.reduce((sum, size) => sum + size, 0) : "?");

function checkResultShape(op: Operation, inferred: readonly Size[]): void {
  const { shape, text } = resultType(op);
  if (areCompatible(shape, inferred)) return;
  op.fail(`result type '${text}' does not match the inferred shape [${inferred.join(", ")}]`);
}

function freshResult(op: Operation, cx: Lowering, sizes: readonly Value[]): BufferRef {
  const result = freshStorage(cx, resultType(op), sizes);
  checkSizes(cx.b, sizes, result.sizes);
  return result;
}

function copyInto(
  cx: Lowering,
  part: BufferRef,
  whole: BufferRef,
  offsets: readonly Value[],
  sizes = part.sizes,
): void {
  const slice = { offsets, sizes, strides: sizes.map(() => index(1)) };
  checkSizes(cx.b, part.sizes, sizes);
  copyElements(cx, part, stridedView(part.type, placeSlice(cx.b, whole, slice, [...sizes.keys()])));
}

export const concat: OpDefinition = {
  parse(p, op) {
    p.expect("dim", "(");
    op.attributes.set("dim", intAttribute(p.integer()));
    p.expect(")");
    const uses = p.uses();
    return parseFunctionalTypes(p, op, uses);
  },
  verify(op) {
    checkResultCount(op, 1);
    checkSameElement(op);
    const axis = op.integer("dim");
    const { shape } = resultType(op);
    if (axis < 0 || axis >= shape.length) op.fail("concatenation dim must be less than the tensor rank");
    const shapes = op.operands.map((operand) => typeOfKind(op, operand, "tensor").shape);
    for (const operand of op.operands) checkSameElement(op, operand);
    if (shapes.some(({ length }) => length !== shape.length))
      op.fail("rank of concatenated inputs must match result rank");
    const inferred = shape.map((_, which): Size => {
      const sizes = shapes.map((own) => own[which]!);
      if (which === axis) return total(sizes);
      const [known = "?", other] = new Set(sizes.filter((size) => size !== "?"));
      return other === undefined ? known : op.fail(`static concatenation size mismatch along dimension ${which}`);
    });
    checkResultShape(op, inferred);
  },
  lower(op, cx) {
    const [axis, parts] = [op.integer("dim"), op.operands.map((operand) => cx.buffer(operand))];
    const starts = [index(0)];
    for (const { sizes } of parts) starts.push(addIndices(cx.b, starts.at(-1)!, sizes[axis]!));
    const result = freshResult(op, cx, parts[0]!.sizes.with(axis, starts.at(-1)!));
    parts.forEach((part, position) => {
      const offsets = part.sizes.map((_, which) => (which === axis ? starts[position]! : index(0)));
      copyInto(cx, part, result, offsets, result.sizes.with(axis, part.sizes[axis]!));
    });
    cx.define(op.result(), result);
  },
};

const SIDES = ["low", "high"] as const;

function isInside(b: Builder, point: readonly Value[], starts: readonly Value[], sizes: readonly Value[]): Value {
  const areWithin = point.map((at, axis) => b.compare("ult", b.binary("sub", at, starts[axis]!), sizes[axis]!));
  return allOf(b, areWithin);
}

/** A region that computes runs only at the points that are padding, as elsewhere it may read out of bounds. */
function fillPadding(op: Operation, cx: Lowering, result: BufferRef, source: BufferRef): void {
  const { b } = cx;
  const low = mixedValues(op, cx, "static_low", op.operandGroups()[1]!);
  forEachPoint(b, result.sizes, (point) => {
    if (op.region().entry.operations.length === 1) return storeYielded(op, cx, result, point);
    const [padding, next] = [b.fn.addBlock("padding"), b.fn.addBlock("next")];
    b.branch(isInside(b, point, low, source.sizes), next, padding);
    b.moveTo(padding);
    storeYielded(op, cx, result, point);
    b.jump(next);
    b.moveTo(next);
  });
}

export const pad: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.accept("nofold");
    const counts = SIDES.map((side) => {
      p.expect(side);
      return parseMixedList(p, op, `static_${side}`);
    });
    p.setOperandGroups(op, [1, ...counts]);
    p.region(op);
    return parseConversionTypes(p, op, source);
  },
  verify(op) {
    const [sources, ...amounts] = checkedGroups(op, 3);
    if (sources!.length !== 1) op.fail("has operand groups of the wrong sizes");
    checkResultCount(op, 1);
    checkSameElement(op);
    checkIndices(op, amounts.flat());
    const { shape } = sourceType(op);
    const sides = SIDES.map((side, group) => checkMixed(op, `static_${side}`, amounts[group]!));
    if (sides.some(({ length }) => length !== shape.length)) op.fail(`expected ${shape.length} low and high paddings`);
    const inferred = shape.map((size, axis) => total([size, ...sides.map((side) => side[axis]!)]));
    checkResultShape(op, inferred);
    checkElementRegion(op);
  },
  lower(op, cx) {
    const { b } = cx;
    const [source, groups] = [cx.buffer(op.operand(0)), op.operandGroups()];
    const [low, high] = SIDES.map((side, group) => mixedValues(op, cx, `static_${side}`, groups[group + 1]!));
    checkNotNegative(b, [...low!, ...high!]);
    const sizes = source.sizes.map((size, axis) => addIndices(b, addIndices(b, low![axis]!, size), high![axis]!));
    const result = freshResult(op, cx, sizes);
    outlineOp(cx, op, [result, source], (inner, [target, own]) => fillPadding(op, inner, target!, own!), groups[1]);
    copyInto(cx, source, result, low!);
    cx.define(op.result(), result);
  },
};
