// The operand and result types of ops on memrefs or tensors, and the checks that `memref` and `tensor` share.
import { dynamicCount } from "../../lists.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import {
  bufferType,
  isBuffer,
  isSameType,
  type BufferType,
  type MlirType,
  type UnrankedType,
} from "../../tree/types.ts";
import { checkIndices, typeOfKind } from "./checks.ts";

/** What the ops of this one's dialect work on. */
export const bufferKindOf = ({ name }: Operation): BufferType["kind"] =>
  name.startsWith("tensor.") ? "tensor" : "memref";

export const sourceType = (op: Operation): BufferType => typeOfKind(op, op.operand(0), bufferKindOf(op));
export const resultType = (op: Operation): BufferType => typeOfKind(op, op.result(), bufferKindOf(op));

export function anyBuffer(op: Operation, value: MlirValue): BufferType | UnrankedType {
  const kind = bufferKindOf(op);
  return value.type.kind === "unranked" && value.type.of === kind ? value.type : typeOfKind(op, value, kind);
}

export function checkSameElement(op: Operation, other = op.result()): void {
  const [from, to] = [anyBuffer(op, op.operand(0)), anyBuffer(op, other)];
  if (!isSameType(from.element, to.element)) op.fail(`different element types in '${from.text}' and '${to.text}'`);
}

export function checkDynamicSizes(op: Operation, sizes: readonly MlirValue[]): void {
  checkIndices(op, sizes);
  if (sizes.length !== dynamicCount(resultType(op).shape)) {
    op.fail(`dimension operand count does not equal ${bufferKindOf(op)} dynamic dimension count`);
  }
}

export function tensorLike(type: MlirType): MlirType {
  return isBuffer(type) ? bufferType("tensor", type.shape, type.element) : type;
}
