// Ops that read and write elements.
import type { Value } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import type { BufferRef } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { copyElements, loadElement, storeElement } from "../../lowering/storage.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, isBuffer, isSameType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkIndices, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseSubscripted, skipPrefetchHints, type Subscripted } from "../syntax.ts";
import { anyBuffer, bufferKindOf, checkSameElement } from "./signatures.ts";

/** `{attributes} : type`. Adds the operands, after any value to store, and gives the element's type. */
export function parseAccessType(p: Parser, op: Operation, { buffer, subscripts }: Subscripted, stored?: Use): MlirType {
  p.attributes(op);
  const type = p.colonType();
  const kind = bufferKindOf(op);
  if (!isBuffer(type) || type.kind !== kind)
    return p.fail(`expected a ranked ${kind}, but got '${type.text}'`, op.nameOrigin);
  if (stored) p.addOperands(op, [stored], type.element);
  p.addOperands(op, [buffer], type);
  p.addOperands(op, subscripts, INDEX);
  return type.element;
}

/** The buffer is the operand at `position`, and its subscripts follow. */
export function checkAccess(op: Operation, position: number, ...elements: MlirValue[]): void {
  const type = typeOfKind(op, op.operand(position), bufferKindOf(op));
  const subscripts = op.operands.slice(position + 1);
  checkIndices(op, subscripts);
  if (subscripts.length !== type.shape.length) {
    op.fail(`incorrect number of indices, expected ${type.shape.length} but got ${subscripts.length}`);
  }
  const wrong = elements.find((element) => !isSameType(element.type, type.element));
  if (wrong) op.fail(`failed to verify that '${wrong.type.text}' matches element type of '${type.text}'`);
}

export function checkedPlace(op: Operation, cx: Lowering, position: number): [BufferRef, Value[]] {
  const buffer = cx.buffer(op.operand(position));
  const subscripts = cx.values(op.operands.slice(position + 1));
  buffer.checkBounds(cx.b, op.operand(position).name, subscripts);
  return [buffer, subscripts];
}

export const load: OpDefinition = {
  parse: (p, op) => [parseAccessType(p, op, parseSubscripted(p))],
  verify: (op) => checkAccess(op, 0, op.result()),
  lower: (op, cx) => cx.define(op.result(), loadElement(cx.b, ...checkedPlace(op, cx, 0))),
};

export const store: OpDefinition = {
  parse(p, op) {
    const stored = p.use();
    p.expect(",");
    parseAccessType(p, op, parseSubscripted(p), stored);
    return [];
  },
  verify: (op) => checkAccess(op, 1, op.operand(0)),
  lower: (op, cx) => storeElement(cx.b, ...checkedPlace(op, cx, 1), cx.value(op.operand(0))),
};

export const prefetch: OpDefinition = {
  parse(p, op) {
    const place = parseSubscripted(p);
    skipPrefetchHints(p);
    parseAccessType(p, op, place);
    return [];
  },
  verify: (op) => checkAccess(op, 0),
  lower() {},
};

export const copy: OpDefinition = {
  parse(p, op) {
    const uses = p.uses();
    p.attributes(op);
    const from = p.colonType();
    p.expect("to");
    p.addOperands(op, uses, [from, p.type()]);
    return [];
  },
  verify(op) {
    checkCounts(op, 2, 0);
    checkSameElement(op, op.operand(1));
    const [from, to] = [anyBuffer(op, op.operand(0)), anyBuffer(op, op.operand(1))];
    if (isBuffer(from) && isBuffer(to) && !areCompatible(from.shape, to.shape)) {
      op.fail("requires the same shape for all operands");
    }
  },
  lower(op, cx) {
    if (!op.operands.every(({ type }) => isBuffer(type))) op.decline("of an unranked memref");
    copyElements(cx, cx.buffer(op.operand(0)), cx.buffer(op.operand(1)));
  },
};
