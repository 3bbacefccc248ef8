// The ops of `memref` that read and write elements.
import { Flag, type Value } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import type { BufferRef } from "../../lowering/memory/buffer.ts";
import { copyElements, loadElement, storeElement } from "../../lowering/memory/storage.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, isBuffer, isSameType, type MlirType, scalarOf } from "../../tree/types.ts";
import { anyBuffer, bufferKindOf, checkSameElement } from "../common/buffer-types.ts";
import { checkCounts, checkIndices, checkTypes, singleBlock, typeOfKind } from "../common/checks.ts";
import { ATOMIC_KINDS, atomicKindNumber, combine } from "../common/combining-kinds.ts";
import { parseSubscripted, skipPrefetchHints, type Subscripted } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";

/** `{attributes} : type`. Adds the operands, after any value to store, and gives the element's type. */
export function parseAccessType(
  p: Parser,
  op: Operation,
  { buffer, subscripts }: Subscripted,
  stored?: NameRef,
): MlirType {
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

export function checkedElement(op: Operation, cx: Lowering, position: number): [BufferRef, Value[]] {
  const buffer = cx.buffer(op.operand(position));
  const subscripts = cx.values(op.operands.slice(position + 1));
  buffer.checkBounds(cx.b, op.operand(position).name, subscripts);
  return [buffer, subscripts];
}

export const load: OpDefinition = {
  parse: (p, op) => [parseAccessType(p, op, parseSubscripted(p))],
  verify: (op) => checkAccess(op, 0, op.result()),
  lower: (op, cx) => cx.define(op.result(), loadElement(cx.b, ...checkedElement(op, cx, 0))),
};

export const store: OpDefinition = {
  parse(p, op) {
    const stored = p.use();
    p.expect(",");
    parseAccessType(p, op, parseSubscripted(p), stored);
    return [];
  },
  verify: (op) => checkAccess(op, 1, op.operand(0)),
  lower: (op, cx) => storeElement(cx.b, ...checkedElement(op, cx, 1), cx.value(op.operand(0))),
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
    if (!op.operands.every(({ type }) => isBuffer(type))) op.unsupported("of an unranked memref");
    copyElements(cx, cx.buffer(op.operand(0)), cx.buffer(op.operand(1)));
  },
};

// Atomic updates. A run has one thread, so each is a load and a store, and gives what was loaded.

const kindOf = (op: Operation): (typeof ATOMIC_KINDS)[number] =>
  ATOMIC_KINDS[op.integer("kind")] ?? op.fail("has an unknown kind");

export const atomicRmw: OpDefinition = {
  parse(p, op) {
    const name = p.isAt('"') ? p.string() : p.word("a kind");
    op.attributes.set("kind", intAttribute(atomicKindNumber(name)));
    const value = p.use();
    p.expect(",");
    const { buffer, subscripts } = parseSubscripted(p);
    p.attributes(op);
    p.expect(":");
    const { inputs, results } = p.functionType();
    p.addOperands(op, [value, buffer], inputs);
    p.addOperands(op, subscripts, INDEX);
    return results;
  },
  verify(op) {
    checkAccess(op, 1, op.operand(0), op.result());
    const [name] = kindOf(op);
    const needsFloat = name.endsWith("f");
    if (name !== "assign" && needsFloat !== (scalarOf(op.result().type).kind === "float")) {
      op.fail(`with kind '${name}' expects ${needsFloat ? "a floating-point" : "an integer"} type`);
    }
  },
  lower(op, cx) {
    const place = checkedElement(op, cx, 1);
    const [, kind] = kindOf(op);
    const value = cx.value(op.operand(0));
    const old = loadElement(cx.b, ...place, Flag.atomic);
    storeElement(cx.b, ...place, kind ? combine(cx.b, kind, old, value) : value, Flag.atomic);
    cx.define(op.result(), old);
  },
};

export const genericAtomicRmw: OpDefinition = {
  parse(p, op) {
    const element = parseAccessType(p, op, parseSubscripted(p));
    p.region(op);
    p.attributes(op);
    return [element];
  },
  verify(op) {
    checkAccess(op, 0, op.result());
    const types = [op.result().type];
    const { terminator } = singleBlock(op, 0, types, "memref.atomic_yield");
    checkTypes(terminator, terminator.operands, types, "operand", "the parent's result type");
  },
  lower(op, cx) {
    const place = checkedElement(op, cx, 0);
    const { entry } = op.region();
    const old = loadElement(cx.b, ...place, Flag.atomic);
    cx.define(entry.args[0]!, old);
    const [updated] = cx.inline(entry).flat();
    storeElement(cx.b, ...place, updated!, Flag.atomic);
    cx.define(op.result(), old);
  },
};
