// Ops that tell of a memref's descriptor.
import { I64 } from "@phiddle/ir";
import { BufferRef, index } from "../../lowering/memory/buffer.ts";
import { baseOf, dynamicRankOf, dynamicSizeOf } from "../../lowering/memory/unranked.ts";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { bufferType, type BufferType, INDEX, type MlirType } from "../../tree/types.ts";
import { anyBuffer, sourceType } from "../common/buffer-types.ts";
import { checkCounts, checkIndices, checkTypes, typeOfKind } from "../common/checks.ts";
import { parseTypedOperand } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";

function parseExtraction(p: Parser, op: Operation): MlirType[] {
  parseTypedOperand(p, op);
  p.expect("->");
  const results = p.commaList(() => p.type());
  p.attributes(op);
  return results;
}

function checkQuery(op: Operation, operands: number): void {
  checkCounts(op, operands, 1);
  anyBuffer(op, op.operand(0));
  checkIndices(op, op.operands.slice(1));
  typeOfKind(op, op.result(), "index");
}

export const dim: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    const source = p.use();
    p.expect(",");
    const axis = p.uses();
    // Older releases wrote the dimension as a number.
    if (axis.length === 0) op.attributes.set("index", intAttribute(p.integer()));
    p.attributes(op);
    p.addOperands(op, [source], p.colonType());
    p.addOperands(op, axis, INDEX);
    return [INDEX];
  },
  verify: (op) => checkQuery(op, op.attributes.has("index") ? 1 : 2),
  lower(op, cx) {
    const axis = op.attributes.has("index") ? index(op.integer("index")) : cx.value(op.operand(1));
    cx.define(op.result(), dynamicSizeOf(cx, op.operand(0), axis));
  },
};

export const rank: OpDefinition = {
  parse(p, op) {
    parseTypedOperand(p, op);
    return [INDEX];
  },
  verify: (op) => checkQuery(op, 1),
  lower: (op, cx) => cx.define(op.result(), dynamicRankOf(cx, op.operand(0))),
};

export const extractAlignedPointer: OpDefinition = {
  parse: parseExtraction,
  verify: (op) => checkQuery(op, 1),
  lower: (op, cx) => cx.define(op.result(), cx.b.cast("ptrtoint", baseOf(cx, op.operand(0)), I64)),
};

function baseType(op: Operation): BufferType {
  const { element, space } = sourceType(op);
  return bufferType("memref", [], element, undefined, space);
}

export const extractStridedMetadata: OpDefinition = {
  parse: parseExtraction,
  verify(op) {
    const types = [baseType(op), INDEX, ...sourceType(op).shape.flatMap(() => [INDEX, INDEX])];
    checkTypes(op, op.results, types, "result", "the inferred types");
  },
  lower(op, cx) {
    const { base, offset, sizes, strides } = cx.buffer(op.operand(0));
    cx.defineAll(op.results, [new BufferRef(baseType(op), base), offset, ...sizes, ...strides]);
  },
};
