// Ops between tensors and memrefs. No tensor shares storage with a memref, so a later store never changes one.
import { copyElements, viewAs, withDynamic } from "../../lowering/storage.ts";
import { copyOf, destination, freshStorage } from "../../lowering/tensors.ts";
import { layoutOf } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { bufferType, INDEX, isBuffer, isSameType, type BufferType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkIndices, checkTypes, typeOfKind } from "../checks.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { areCompatible, parseConversionTypes, parseFunctionalTypes } from "../memref/signatures.ts";
import { groupsOf } from "../structured/regions.ts";
import { parseTensorType } from "../tensor/building.ts";

type Kind = BufferType["kind"];

/** They are promises to the bufferizer, and do not bear on a run. */
function skipPromises(p: Parser): void {
  for (const promise of ["restrict", "writable", "read_only"]) p.accept(promise);
}

function checkAlike(op: Operation, from: MlirValue, fromKind: Kind, to: MlirValue, toKind: Kind): void {
  const opaque = [from, to].find(({ type }) => type.kind === "unranked" || type.kind === "other");
  if (opaque) op.decline(`on '${opaque.type.text}'`);
  const [source, target] = [typeOfKind(op, from, fromKind), typeOfKind(op, to, toKind)];
  if (isSameType(source.element, target.element) && areCompatible(source.shape, target.shape)) return;
  op.fail(`requires the same shape and element type, but got '${source.text}' and '${target.text}'`);
}

function tensorLike(type: MlirType): MlirType {
  return isBuffer(type) ? bufferType("tensor", type.shape, type.element) : type;
}

/** `%source : type to type`. Older releases wrote only the memref's type. */
function parseCrossing(p: Parser, op: Operation, from: Kind): MlirType[] {
  const source = p.use();
  skipPromises(p);
  p.attributes(op);
  const first = p.colonType();
  const implied = from === "memref" ? [first, tensorLike(first)] : [tensorLike(first), first];
  const [operand, result] = p.accept("to") ? [first, p.type()] : implied;
  p.addOperands(op, [source], operand!);
  return [result!];
}

function conversion(from: Kind, to: Kind): OpDefinition {
  return {
    parse: (p, op) => (from === to ? parseConversionTypes(p, op, p.use()) : parseCrossing(p, op, from)),
    verify(op) {
      checkCounts(op, 1, 1);
      checkAlike(op, op.operand(0), from, op.result(), to);
    },
    lower(op, cx) {
      const [source, type] = [op.operand(0), typeOfKind(op, op.result(), to)];
      const own = from === "tensor" ? destination(cx, op, source) : copyOf(cx, cx.buffer(source));
      if (!fitsRowMajor(type)) op.decline(`to the layout of '${type.text}'`);
      cx.define(op.result(), viewAs(cx.b, type, own));
    },
  };
}

function fitsRowMajor(type: BufferType): boolean {
  const [own, plain] = [layoutOf(type), layoutOf({ ...type, layout: undefined })];
  return areCompatible([own.offset, ...own.strides], [plain.offset, ...plain.strides]);
}

/** `= %value` or `(%value)` after a keyword, or nothing. */
function parseOptional(p: Parser, keyword: string, open: string, ...close: string[]): Use[] {
  if (!p.accept(keyword)) return [];
  p.expect(open);
  const use = p.use();
  p.expect(...close);
  return [use];
}

const allocTensor: OpDefinition = {
  parse(p, op) {
    const sizes = p.list("()", () => p.use());
    const [copied, hint] = [parseOptional(p, "copy", "(", ")"), parseOptional(p, "size_hint", "=")];
    const type = parseTensorType(p, op);
    p.addOperands(op, sizes, INDEX);
    p.addOperands(op, copied, type);
    p.addOperands(op, hint, INDEX);
    p.setOperandGroups(op, [sizes.length, copied.length, hint.length]);
    return [type];
  },
  verify(op) {
    checkCounts(op, op.operands.length, 1);
    const [type, [sizes = [], copied = []]] = [typeOfKind(op, op.result(), "tensor"), groupsOf(op, 3)];
    const expected = copied.length > 0 ? 0 : type.shape.filter((size) => size === "?").length;
    if (sizes.length !== expected) op.fail(`expected ${expected} dynamic sizes`);
    checkIndices(op, sizes);
    if (copied.length > 0) checkTypes(op, copied, [type], "copied", "the result's");
  },
  lower(op, cx) {
    const [type, [sizes = [], [copied] = []]] = [typeOfKind(op, op.result(), "tensor"), op.operandGroups()];
    if (copied) cx.define(op.result(), destination(cx, op, copied));
    else cx.define(op.result(), freshStorage(cx, type, withDynamic(type.shape, cx.values(sizes))));
  },
};

/** Every tensor is freed after its last use anyway. */
const deallocTensor: OpDefinition = {
  parse(p, op) {
    const tensor = p.use();
    p.addOperands(op, [tensor], parseTensorType(p, op));
    return [];
  },
  verify(op) {
    checkCounts(op, 1, 0);
    typeOfKind(op, op.operand(0), "tensor");
  },
  lower() {},
};

const materializeInDestination: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect("in");
    skipPromises(p);
    const target = p.use();
    return parseFunctionalTypes(p, op, [source, target]);
  },
  verify(op) {
    const target = op.operand(1);
    const kind = target.type.kind === "memref" ? "memref" : "tensor";
    checkCounts(op, 2, kind === "tensor" ? 1 : 0);
    checkAlike(op, op.operand(0), "tensor", target, kind);
    if (kind === "tensor") checkTypes(op, op.results, [target.type], "result", "the destination's");
  },
  lower(op, cx) {
    const target = destination(cx, op, op.operand(1), "overwrites");
    copyElements(cx, cx.buffer(op.operand(0)), target);
    cx.defineAll(op.results, [target]);
  },
};

export const bufferization: Dialect = {
  name: "bufferization",
  ops: {
    alloc_tensor: allocTensor,
    clone: conversion("memref", "memref"),
    dealloc_tensor: deallocTensor,
    materialize_in_destination: materializeInDestination,
    to_buffer: conversion("tensor", "memref"),
    to_tensor: conversion("memref", "tensor"),
  },
  lacking: ["dealloc"],
  spellings: { "bufferization.to_memref": "to_buffer" },
};
