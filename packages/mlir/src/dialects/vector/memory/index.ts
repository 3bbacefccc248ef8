// The table of the vector ops on memory, and `type_cast`: the same memory, with its last dimensions taken as vectors.
import { type Builder, laneType } from "@phiddle/ir";
import { BufferRef } from "../../../lowering/memory/buffer.ts";
import { isDense, rowType } from "../../../lowering/memory/storage.ts";
import type { Operation } from "../../../tree/operation.ts";
import { type BufferType, isSameType, isStatic, product, rowMajorStrides, scalarOf } from "../../../tree/types.ts";
import { checkCounts, typeOfKind } from "../../common/checks.ts";
import { yieldTo } from "../../common/regions.ts";
import { parseConversion } from "../../common/syntax.ts";
import type { Dialect, OpDefinition } from "../../dialect.ts";
import { maskOp } from "../masks.ts";
import { loadOp, storeOp } from "./loads.ts";
import { elementShape, transferRead, transferWrite } from "./transfers.ts";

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

const typeCast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const [from, to] = [typeOfKind(op, op.operand(0), "memref"), typeOfKind(op, op.result(), "memref")];
    if (from.element.kind === "other" || to.element.kind === "other") op.unsupported(`to '${to.text}'`);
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
    if (padded && rowType(source) !== rowType(result))
      op.unsupported(`on the padded elements of '${padded.type.text}'`);
    cx.define(op.result(), result);
  },
};

export const MEMORY_OPS: Dialect["ops"] = {
  transfer_read: transferRead,
  transfer_write: transferWrite,
  load: loadOp("plain"),
  store: storeOp("plain"),
  maskedload: loadOp("masked"),
  maskedstore: storeOp("masked"),
  gather: loadOp("indexed"),
  scatter: storeOp("indexed"),
  expandload: loadOp("compressed"),
  compressstore: storeOp("compressed"),
  type_cast: typeCast,
  mask: maskOp,
  yield: yieldTo("vector.mask"),
};
