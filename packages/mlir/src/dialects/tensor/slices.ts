// Ops that copy a slice out of a tensor or into one. They cost the size of the slice, not that of the tensor.
import type { BufferRef } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { copyElements, stridedView } from "../../lowering/storage.ts";
import { copyOf, destination } from "../../lowering/tensors.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, type MlirType } from "../../tree/types.ts";
import { checkedGroups, checkParent, checkResultCount, checkTypes, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import {
  checkSliceBounds,
  checkSliceLists,
  checkStaticBounds,
  keptAxes,
  parseSlice,
  placeSlice,
  sliceValues,
  staticSlice,
} from "../slices.ts";
import { parseConversionTypes } from "../syntax.ts";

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
