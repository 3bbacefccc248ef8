// The `bufferization` dialect.
import { boolConstant, PTR, type Value, VOID, zeroOf } from "@phiddle/ir";
import { areCompatible, dynamicCount } from "../../lists.ts";
import { callExternal } from "../../lowering/calls.ts";
import { copyOf, destination, freshStorage } from "../../lowering/memory/bufferize.ts";
import { copyElements, viewAs, withDynamic } from "../../lowering/memory/storage.ts";
import { baseOf } from "../../lowering/memory/unranked.ts";
import { layoutOf } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { BOOL, type BufferType, INDEX, isSameType, type MlirType } from "../../tree/types.ts";
import { tensorLike } from "../common/buffer-types.ts";
import {
  checkCounts,
  checkedGroups,
  checkIndices,
  checkResultCount,
  checkTypes,
  typeOfKind,
} from "../common/checks.ts";
import { parseConversion, parseFunctionalTypes } from "../common/syntax.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { parseTensorType } from "../tensor/building.ts";

// Ops that make and free the storage of a tensor.

/** `= %value` or `(%value)` after a keyword, or nothing. */
function parseOptional(p: Parser, keyword: string, open: string, ...close: string[]): NameRef[] {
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
    checkResultCount(op, 1);
    const type = typeOfKind(op, op.result(), "tensor");
    const [sizes = [], copied = []] = checkedGroups(op, 3);
    const expected = copied.length > 0 ? 0 : dynamicCount(type.shape);
    if (sizes.length !== expected) op.fail(`expected ${expected} dynamic sizes`);
    checkIndices(op, sizes);
    if (copied.length > 0) checkTypes(op, copied, [type], "copied", "the result's");
  },
  lower(op, cx) {
    const type = typeOfKind(op, op.result(), "tensor");
    const [sizes = [], [copied] = []] = op.operandGroups();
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

// Ops between tensors and memrefs. No tensor shares storage with a memref, so a later store never changes one.

type Kind = BufferType["kind"];

/** These keywords are hints to MLIR's bufferizer, and do not affect a run. */
function skipBufferizerHints(p: Parser): void {
  for (const hint of ["restrict", "writable", "read_only"]) p.accept(hint);
}

function checkAlike(op: Operation, from: MlirValue, fromKind: Kind, to: MlirValue, toKind: Kind): void {
  const opaque = [from, to].find(({ type }) => type.kind === "unranked" || type.kind === "other");
  if (opaque) op.unsupported(`on '${opaque.type.text}'`);
  const [source, target] = [typeOfKind(op, from, fromKind), typeOfKind(op, to, toKind)];
  if (isSameType(source.element, target.element) && areCompatible(source.shape, target.shape)) return;
  op.fail(`requires the same shape and element type, but got '${source.text}' and '${target.text}'`);
}

/** `%source : type to type`. Older releases wrote only the memref's type. */
function parseTensorMemrefConversion(p: Parser, op: Operation, from: Kind): MlirType[] {
  const source = p.use();
  skipBufferizerHints(p);
  p.attributes(op);
  const first = p.colonType();
  const implied = from === "memref" ? [first, tensorLike(first)] : [tensorLike(first), first];
  const [operand, result] = p.accept("to") ? [first, p.type()] : implied;
  p.addOperands(op, [source], operand!);
  return [result!];
}

function conversion(from: Kind, to: Kind): OpDefinition {
  return {
    parse: (p, op) => (from === to ? parseConversion(p, op) : parseTensorMemrefConversion(p, op, from)),
    verify(op) {
      checkCounts(op, 1, 1);
      checkAlike(op, op.operand(0), from, op.result(), to);
    },
    lower(op, cx) {
      const [source, type] = [op.operand(0), typeOfKind(op, op.result(), to)];
      const own = from === "tensor" ? destination(cx, op, source) : copyOf(cx, cx.buffer(source));
      if (!fitsRowMajor(type)) op.unsupported(`to the layout of '${type.text}'`);
      cx.define(op.result(), viewAs(cx.b, type, own));
    },
  };
}

function fitsRowMajor(type: BufferType): boolean {
  const [own, plain] = [layoutOf(type), layoutOf({ ...type, layout: undefined })];
  return areCompatible([own.offset, ...own.strides], [plain.offset, ...plain.strides]);
}

const materializeInDestination: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect("in");
    skipBufferizerHints(p);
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

// `bufferization.dealloc`, which frees the memrefs that are owned and not retained, and passes ownership on.

const flagsFor = (memrefs: readonly MlirValue[]): MlirType[] => memrefs.map(() => BOOL);

const dealloc: OpDefinition = {
  parse(p, op) {
    let [owned, retained] = [0, 0];
    if (p.accept("(")) {
      owned = p.typedOperands(op);
      p.expect(")", "if");
      p.addOperands(
        op,
        p.list("()", () => p.use()),
        BOOL,
      );
    }
    const conditions = op.operands.length - owned;
    if (p.accept("retain")) {
      p.expect("(");
      retained = p.typedOperands(op);
      p.expect(")");
    }
    p.setOperandGroups(op, [owned, conditions, retained]);
    p.attributes(op);
    return Array.from({ length: retained }, () => BOOL);
  },
  verify(op) {
    const [memrefs = [], conditions = [], retained = []] = checkedGroups(op, 3);
    for (const { type } of [...memrefs, ...retained]) {
      if ((type.kind === "unranked" ? type.of : type.kind) !== "memref")
        op.fail(`takes memrefs, but got '${type.text}'`);
    }
    checkTypes(op, conditions, flagsFor(memrefs), "condition", "one for each memref");
    checkTypes(op, op.results, flagsFor(retained), "result", "one for each retained memref");
  },
  lower(op, cx) {
    const { b } = cx;
    const [memrefs = [], conditions = [], retained = []] = op.operandGroups();
    const [bases, kept] = [memrefs, retained].map((group) => group.map((memref) => baseOf(cx, memref))) as [
      Value[],
      Value[],
    ];
    const flags = cx.values(conditions);
    const any = (tests: readonly Value[]): Value =>
      tests.reduce((either, test) => b.binary("or", either, test), boolConstant(false));
    const isOwnedAmong = (count: number, base: Value): Value =>
      any(bases.slice(0, count).map((other, index) => b.binary("and", flags[index]!, b.compare("eq", other, base))));

    const ownerships = kept.map((base) => isOwnedAmong(bases.length, base));
    bases.forEach((base, index) => {
      // One allocation may be listed twice, and is freed once.
      const stays = any([isOwnedAmong(index, base), ...kept.map((other) => b.compare("eq", other, base))]);
      const freed = b.select(stays, zeroOf(PTR), b.select(flags[index]!, base, zeroOf(PTR)));
      callExternal(b, "free", VOID, [freed]);
    });
    cx.defineAll(op.results, ownerships);
  },
};

export const bufferization: Dialect = {
  name: "bufferization",
  ops: {
    alloc_tensor: allocTensor,
    clone: conversion("memref", "memref"),
    dealloc,
    dealloc_tensor: deallocTensor,
    materialize_in_destination: materializeInDestination,
    to_buffer: conversion("tensor", "memref"),
    to_tensor: conversion("memref", "tensor"),
  },
  spellings: { "bufferization.to_memref": "to_buffer" },
};
