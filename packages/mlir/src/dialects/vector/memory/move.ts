// Lowers an access: by rows when nothing is left out, and else by elements.
import { Flag, I1, VOID, type Builder, type Value } from "@phiddle/ir";
import { index, type BufferRef } from "../../../lowering/buffer.ts";
import { allOf } from "../../../lowering/conditions.ts";
import type { Lowering } from "../../../lowering/context.ts";
import { callIntrinsic } from "../../../lowering/library.ts";
import { destination } from "../../../lowering/tensors.ts";
import type { MlirValue, Operation } from "../../../tree/operation.ts";
import { outlineAccess, type Access } from "./access.ts";
import { moveElements } from "./elements.ts";
import { canMoveRows, moveRows } from "./rows.ts";

function isWhole(b: Builder, { buffer, starts, extents, mask }: Access): Value {
  const open = extents.filter(({ isInBounds }) => !isInBounds);
  const fits = open.map(({ axis, size }) => {
    const lastStart = b.binary("sub", buffer.sizes[axis]!, index(size), Flag.nsw);
    return b.compare("sle", starts[axis]!, lastStart);
  });
  return allOf(b, mask ? [...fits, callIntrinsic(b, "vector.reduce.and", I1, [mask], [mask.type])] : fits);
}

/** The result is the lanes of a read, and means nothing for a write. */
function move(cx: Lowering, access: Access): Value | undefined {
  const returns = access.direction === "read" ? access.lanes.type : VOID;
  const byElements = (outer: Lowering, given: Access): Value =>
    outlineAccess(outer, given, returns, ({ b }, own) => moveElements(b, own));
  if (!canMoveRows(cx.b, access)) return byElements(cx, access);
  if (!access.mask && access.extents.every(({ isInBounds }) => isInBounds)) return moveRows(cx.b, access);
  return outlineAccess(cx, access, returns, (inner, own) => {
    const { b } = inner;
    const [whole, partial] = [b.fn.addBlock("whole"), b.fn.addBlock("partial")];
    b.branch(isWhole(b, own), whole, partial);
    b.ret(moveRows(b.moveTo(whole), own));
    b.moveTo(partial);
    return byElements(inner, own);
  });
}

export function read(cx: Lowering, access: Omit<Access, "direction">): Value {
  return move(cx, { ...access, direction: "read" })!;
}

export function write(cx: Lowering, access: Omit<Access, "direction">): void {
  move(cx, { ...access, direction: "write" });
}

/** Gives `change` the buffer to write to, which for a tensor becomes the op's result. */
export function update(op: Operation, cx: Lowering, operand: MlirValue, change: (target: BufferRef) => void): void {
  const target = destination(cx, op, operand);
  change(target);
  cx.defineAll(op.results, [target]);
}
