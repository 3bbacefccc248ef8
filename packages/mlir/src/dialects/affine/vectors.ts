// Loads and stores of a vector, which lies along the last dimensions of the memref.
import { poisonOf, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, product, type MlirType } from "../../tree/types.ts";
import type { OpDefinition } from "../dialect.ts";
import type { Access } from "../vector/memory/access.ts";
import { vectorOf } from "../vector/forms.ts";
import { read, write } from "../vector/memory/move.ts";
import { addAccess, checkAccess, lowerAccess, parseAccess, parseMemrefType } from "./access.ts";

/** `%A[%i] : memref, vector`. Gives the type of the vector. */
function parseSlice(p: Parser, op: Operation, stored: readonly Use[]): MlirType {
  const access = parseAccess(p);
  const memref = parseMemrefType(p, op);
  p.expect(",");
  const vector = p.type();
  p.addOperands(op, stored, vector);
  addAccess(p, op, access, memref);
  return vector;
}

function checkSlice(op: Operation, at: number, value: MlirValue): void {
  const [memref, vector] = [checkAccess(op, at), vectorOf(op, value)];
  if (!isSameType(memref.element, vector.element))
    op.fail("requires memref and vector types of the same elemental type");
  if (vector.shape.length > memref.shape.length && product(vector.shape) > 1) {
    op.decline("of a vector of higher rank than its memref");
  }
}

function sliceOf(op: Operation, cx: Lowering, at: number, vector: MlirValue, lanes: Value): Omit<Access, "direction"> {
  const [buffer, starts] = lowerAccess(op, cx, at);
  const { shape } = vectorOf(op, vector);
  const extents = shape.map((size, axis) => ({ axis: starts.length - shape.length + axis, size, isInBounds: true }));
  return { buffer, name: op.operand(at).name, starts, extents: extents.filter(({ axis }) => axis >= 0), lanes };
}

export const vectorLoad: OpDefinition = {
  parse: (p, op) => [parseSlice(p, op, [])],
  verify: (op) => checkSlice(op, 0, op.result()),
  lower(op, cx) {
    const result = op.result();
    cx.define(result, read(cx, sliceOf(op, cx, 0, result, poisonOf(plainType(result.type)))));
  },
};

export const vectorStore: OpDefinition = {
  parse(p, op) {
    const stored = p.use();
    p.expect(",");
    parseSlice(p, op, [stored]);
    return [];
  },
  verify: (op) => checkSlice(op, 1, op.operand(0)),
  lower: (op, cx) => write(cx, sliceOf(op, cx, 1, op.operand(0), cx.value(op.operand(0)))),
};
