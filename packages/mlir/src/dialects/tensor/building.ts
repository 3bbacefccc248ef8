// Ops that make a tensor from numbers.
import type { Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/control.ts";
import { type BufferRef, index } from "../../lowering/memory/buffer.ts";
import { destination, freshStorage } from "../../lowering/memory/bufferize.ts";
import { flattened, storeElement, withDynamic } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { type BufferType, INDEX, isSameType, isStatic, product } from "../../tree/types.ts";
import { checkDynamicSizes, resultType } from "../common/buffer-types.ts";
import { checkCounts, checkResultCount, checkTypes, singleBlock } from "../common/checks.ts";
import { parseSubscripted } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkAccess, checkedElement, parseAccessType } from "../memref/access.ts";

/** `{attributes} : type` */
export function parseTensorType(p: Parser, op: Operation): BufferType {
  p.attributes(op);
  const type = p.colonType();
  return type.kind === "tensor" ? type : p.fail(`expected a ranked tensor, but got '${type.text}'`, op.nameOrigin);
}

function checkElements(op: Operation, values: readonly MlirValue[]): void {
  const { element, text } = resultType(op);
  const wrong = values.find(({ type }) => !isSameType(type, element));
  if (wrong) op.fail(`failed to verify that '${wrong.type.text}' matches element type of '${text}'`);
}

/** Storage for the result, whose dynamic sizes are these operands. */
function freshResult(op: Operation, cx: Lowering, sizes: readonly MlirValue[]): BufferRef {
  const type = resultType(op);
  return freshStorage(cx, type, withDynamic(type.shape, cx.values(sizes)));
}

/** The region takes a subscript for each dimension of the result, and yields the element there. */
export function checkElementRegion(op: Operation): void {
  const { shape, element } = resultType(op);
  const subscripts = shape.map(() => INDEX);
  const { terminator } = singleBlock(op, 0, subscripts, "tensor.yield");
  checkTypes(op, terminator.operands, [element], "yielded", "the result's element type");
}

export function storeYielded(op: Operation, cx: Lowering, target: BufferRef, point: readonly Value[]): void {
  const { entry } = op.region();
  cx.defineAll(entry.args, point);
  storeElement(cx.b, target, point, cx.inline(entry)[0]![0]!);
}

export const empty: OpDefinition = {
  parse(p, op) {
    const sizes = p.list("()", () => p.use());
    p.addOperands(op, sizes, INDEX);
    return [parseTensorType(p, op)];
  },
  verify(op) {
    checkResultCount(op, 1);
    checkDynamicSizes(op, op.operands);
  },
  lower: (op, cx) => cx.define(op.result(), freshResult(op, cx, op.operands)),
};

export const fromElements: OpDefinition = {
  parse(p, op) {
    const elements = p.uses();
    const type = parseTensorType(p, op);
    p.addOperands(op, elements, type.element);
    return [type];
  },
  verify(op) {
    const { shape, text } = resultType(op);
    if (!isStatic(shape)) return op.fail(`result #0 must be statically shaped tensor, but got '${text}'`);
    checkCounts(op, product(shape), 1);
    checkElements(op, op.operands);
  },
  lower(op, cx) {
    const result = freshResult(op, cx, []);
    const flat = flattened(cx.b, result);
    cx.values(op.operands).forEach((element, position) => storeElement(cx.b, flat, [index(position)], element));
    cx.define(op.result(), result);
  },
};

export const splat: OpDefinition = {
  parse(p, op) {
    const element = p.use();
    const sizes = p.isAt("[") ? p.list("[]", () => p.use()) : [];
    const type = parseTensorType(p, op);
    p.addOperands(op, [element], type.element);
    p.addOperands(op, sizes, INDEX);
    return [type];
  },
  verify(op) {
    checkResultCount(op, 1);
    checkElements(op, [op.operand(0)]);
    checkDynamicSizes(op, op.operands.slice(1));
  },
  lower(op, cx) {
    const [element, result] = [op.operand(0), freshResult(op, cx, op.operands.slice(1))];
    const fill = (inner: Lowering, [flat]: BufferRef[]): void =>
      forEachPoint(inner.b, flat!.sizes, (point) => storeElement(inner.b, flat!, point, inner.value(element)));
    outlineOp(cx, op, [flattened(cx.b, result)], fill, [element]);
    cx.define(op.result(), result);
  },
};

export const generate: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, p.uses(), INDEX);
    p.region(op);
    return [parseTensorType(p, op)];
  },
  verify(op) {
    checkResultCount(op, 1);
    checkDynamicSizes(op, op.operands);
    checkElementRegion(op);
  },
  lower(op, cx) {
    const result = freshResult(op, cx, op.operands);
    outlineOp(cx, op, [result], (inner, [target]) =>
      forEachPoint(inner.b, target!.sizes, (point) => storeYielded(op, inner, target!, point)),
    );
    cx.define(op.result(), result);
  },
};

export const insert: OpDefinition = {
  parse(p, op) {
    const element = p.use();
    p.expect("into");
    parseAccessType(p, op, parseSubscripted(p), element);
    return [op.operand(1).type];
  },
  verify(op) {
    checkAccess(op, 1, op.operand(0));
    checkTypes(op, op.results, [op.operand(1).type], "result", "the destination's");
  },
  lower(op, cx) {
    const [, subscripts] = checkedElement(op, cx, 1);
    const target = destination(cx, op, op.operand(1));
    storeElement(cx.b, target, subscripts, cx.value(op.operand(0)));
    cx.define(op.result(), target);
  },
};
