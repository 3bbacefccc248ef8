// `type_cast`: the same memory, with its last dimensions taken as vectors.
import { laneType, type Builder } from "@phiddle/ir";
import { BufferRef } from "../../../lowering/buffer.ts";
import { isDense, rowType } from "../../../lowering/storage.ts";
import type { Operation } from "../../../tree/operation.ts";
import { isSameType, isStatic, product, rowMajorStrides, scalarOf, type BufferType } from "../../../tree/types.ts";
import { checkCounts, typeOfKind } from "../../checks.ts";
import type { OpDefinition } from "../../dialect.ts";
import { parseConversion } from "../../syntax.ts";
import { elementShape } from "./permutation.ts";

const wholeShape = (type: BufferType): string => [...type.shape, ...elementShape(type)].join();

function checkPlain(op: Operation, { shape, layout }: BufferType, role: string): void {
  if (!isStatic(shape)) op.fail(`${role} must be statically shaped memref`);
  if (!layout) return;
  const isIdentity =
    layout !== "irregular" && layout.offset === 0 && layout.strides.join() === rowMajorStrides(shape).join();
  if (!isIdentity) op.fail(`expects ${role} to be a memref with identity layout`);
}

function hasGaps(b: Builder, buffer: BufferRef): boolean {
  const { shape } = buffer.type;
  const row = rowType(buffer);
  const isOneRow = isStatic(shape) && product(shape) === 1 && row === buffer.elementType;
  return !isDense(b, isOneRow ? laneType(row) : row);
}

export const typeCast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const [from, to] = [typeOfKind(op, op.operand(0), "memref"), typeOfKind(op, op.result(), "memref")];
    if (from.element.kind === "other" || to.element.kind === "other") op.decline(`to '${to.text}'`);
    checkPlain(op, from, "operand");
    checkPlain(op, to, "result");
    if (from.space !== to.space) op.fail("expects result in same memory space");
    if (!isSameType(scalarOf(from.element), scalarOf(to.element)))
      op.fail("expects result and operand with same underlying scalar type");
    if (wholeShape(from) !== wholeShape(to)) op.fail("expects concatenated result and operand shapes to be equal");
  },
  lower(op, cx) {
    const source = cx.buffer(op.operand(0));
    const result = new BufferRef(typeOfKind(op, op.result(), "memref"), source.base);
    const padded = [source, result].find((buffer) => hasGaps(cx.b, buffer));
    if (padded && rowType(source) !== rowType(result)) op.decline(`on the padded elements of '${padded.type.text}'`);
    cx.define(op.result(), result);
  },
};
