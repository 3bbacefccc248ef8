// Ops that copy a slice out of a tensor or into one. They cost the size of the slice, not that of the tensor.
import type { Builder, Size, Value } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { allOf, forEachPoint } from "../../lowering/control.ts";
import { addIndices, type BufferRef, index } from "../../lowering/memory/buffer.ts";
import { copyOf, destination, freshStorage } from "../../lowering/memory/bufferize.ts";
import { checkNotNegative, checkSizes, copyElements, stridedView } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, isStatic, type MlirType } from "../../tree/types.ts";
import { checkSameElement, resultType, sourceType } from "../common/buffer-types.ts";
import {
  checkedGroups,
  checkIndices,
  checkParent,
  checkResultCount,
  checkTypes,
  typeOfKind,
} from "../common/checks.ts";
import { checkMixed, mixedValues, parseMixedList } from "../common/mixed-lists.ts";
import {
  checkSliceBounds,
  checkSliceLists,
  checkStaticBounds,
  keptAxes,
  parseSlice,
  placeSlice,
  sliceValues,
  staticSlice,
} from "../common/slices.ts";
import { parseConversionTypes, parseFunctionalTypes } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkElementRegion, storeYielded } from "./building.ts";

/** The dimensions of the slice that the type of `part` keeps. */
function axesOf(op: Operation, part: MlirValue): number[] {
  const { shape, text } = typeOfKind(op, part, "tensor");
  const { sizes } = staticSlice(op);
  return (
    keptAxes(sizes, shape.length, (axis, kept) => sizes[axis] === shape[kept]) ??
    op.fail(`expected '${text}' to have the sizes [${sizes.join(", ")}] or a rank-reduced version (size mismatch)`)
  );
}

/** `tensors` is how many operands come before the lists. */
function checkSlice(op: Operation, tensors: number, whole: MlirValue, part: MlirValue): void {
  const leading = checkedGroups(op, tensors + 3).slice(0, tensors);
  if (leading.some(({ length }) => length !== 1)) op.fail("has operand groups of the wrong sizes");
  const type = typeOfKind(op, whole, "tensor");
  if (!isSameType(type.element, typeOfKind(op, part, "tensor").element)) {
    op.fail(`expected element type to be '${type.element.text}'`);
  }
  checkSliceLists(op, type.shape.length);
  axesOf(op, part);
  checkStaticBounds(op, type);
}

/** Where `part` lies in the storage of `whole`. */
function windowOf(op: Operation, cx: Lowering, whole: MlirValue, storage: BufferRef, part: MlirValue): BufferRef {
  const slice = sliceValues(op, cx);
  checkSliceBounds(cx.b, whole.name, storage, slice);
  return stridedView(typeOfKind(op, part, "tensor"), placeSlice(cx.b, storage, slice, axesOf(op, part)));
}

export const extractSlice: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    parseSlice(p, op, 1);
    return parseConversionTypes(p, op, source);
  },
  verify(op) {
    checkResultCount(op, 1);
    checkSlice(op, 1, op.operand(0), op.result());
  },
  lower(op, cx) {
    const [whole, part] = [op.operand(0), op.result()];
    cx.define(part, copyOf(cx, windowOf(op, cx, whole, cx.buffer(whole), part)));
  },
};

/** `%part into %whole[...] [...] [...] : type into type`. Gives the last type. */
function parseInsertion(p: Parser, op: Operation): MlirType {
  const part = p.use();
  p.expect("into");
  const whole = p.use();
  parseSlice(p, op, 2);
  const [type] = parseConversionTypes(p, op, part, "into");
  p.addOperands(op, [whole], type!);
  op.operands.splice(1, 0, op.operands.pop()!);
  return type!;
}

function insertInto(op: Operation, cx: Lowering, storage: BufferRef): void {
  const [part, whole] = [op.operand(0), op.operand(1)];
  copyElements(cx, cx.buffer(part), windowOf(op, cx, whole, storage, part));
}

export const insertSlice: OpDefinition = {
  parse: (p, op) => [parseInsertion(p, op)],
  verify(op) {
    checkSlice(op, 2, op.operand(1), op.operand(0));
    checkTypes(op, op.results, [op.operand(1).type], "result", "the destination's");
  },
  lower(op, cx) {
    const target = destination(cx, op, op.operand(1));
    insertInto(op, cx, target);
    cx.define(op.result(), target);
  },
};

/** Writes straight to a shared output, whose storage its `scf.forall` owns. */
export const parallelInsertSlice: OpDefinition = {
  parse(p, op) {
    parseInsertion(p, op);
    return [];
  },
  verify(op) {
    checkResultCount(op, 0);
    checkParent(op, ["scf.forall.in_parallel"]);
    checkSlice(op, 2, op.operand(1), op.operand(0));
    if (op.operand(1).owner !== op.parent!.block) op.fail("may only insert into an output block argument");
  },
  lower: (op, cx) => insertInto(op, cx, cx.buffer(op.operand(1))),
};

// Ops that set whole tensors in a larger one: `tensor.concat` and `tensor.pad`.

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
