// Ops that give a memref another type, or tell of its descriptor.
import { I64 } from "@phiddle/ir";
import { BufferRef, index } from "../../lowering/buffer.ts";
import { viewAs } from "../../lowering/storage.ts";
import { layoutOf } from "../../lowering/types.ts";
import { baseOf, eraseRank, rankOf, restoreRank, sizeOf } from "../../lowering/unranked.ts";
import type { Parser } from "../../syntax/parser.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { bufferType, INDEX, isBuffer, type BufferType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkIndices, checkTypes, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { anyBuffer, areCompatible, checkSameElement, parseConversionTypes, sourceType } from "./signatures.ts";

function areCastCompatible(from: BufferType, to: BufferType): boolean {
  const numbers = (type: BufferType): BufferType["shape"] => {
    const { offset, strides } = layoutOf(type);
    return [offset, ...type.shape, ...strides.map((stride, axis) => (type.shape[axis] === 1 ? "?" : stride))];
  };
  return areCompatible(numbers(from), numbers(to));
}

/** Memory spaces do not bear on a run, so this is `memory_space_cast` too. */
export const cast: OpDefinition = {
  parse: (p, op) => parseConversionTypes(p, op, p.use()),
  verify(op) {
    checkCounts(op, 1, 1);
    checkSameElement(op);
    const [from, to] = [op.operand(0).type, op.result().type];
    if (isBuffer(from) && isBuffer(to) && !areCastCompatible(from, to)) {
      op.fail(`operand type '${from.text}' and result type '${to.text}' are cast incompatible`);
    }
  },
  lower(op, cx) {
    const [source, result] = [op.operand(0), op.result()];
    if (isBuffer(source.type)) {
      const buffer = cx.buffer(source);
      cx.define(result, isBuffer(result.type) ? viewAs(cx.b, result.type, buffer) : eraseRank(cx.b, buffer));
    } else {
      const parts = cx.parts(source);
      cx.define(result, isBuffer(result.type) ? restoreRank(cx.b, result.type, parts) : parts);
    }
  },
};

/** `%memref : type` */
function parseQueried(p: Parser, op: Operation): void {
  const source = p.use();
  p.attributes(op);
  p.addOperands(op, [source], p.colonType());
}

function parseExtraction(p: Parser, op: Operation): MlirType[] {
  parseQueried(p, op);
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
    cx.define(op.result(), sizeOf(cx, op.operand(0), axis));
  },
};

export const rank: OpDefinition = {
  parse(p, op) {
    parseQueried(p, op);
    return [INDEX];
  },
  verify: (op) => checkQuery(op, 1),
  lower: (op, cx) => cx.define(op.result(), rankOf(cx, op.operand(0))),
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

/** Only a promise. Older releases gave it no result. */
export const assumeAlignment: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect(",");
    op.attributes.set("alignment", intAttribute(p.integer()));
    p.attributes(op);
    p.addOperands(op, [source], p.colonType());
    return [op.operand(0).type];
  },
  verify(op) {
    if (!Number.isInteger(Math.log2(op.integer("alignment")))) op.fail("alignment must be power of 2");
    if (op.results.length > 0) checkTypes(op, op.results, [sourceType(op)], "result", "the operand's");
  },
  lower: (op, cx) => cx.defineAll(op.results, [cx.parts(op.operand(0))]),
};
