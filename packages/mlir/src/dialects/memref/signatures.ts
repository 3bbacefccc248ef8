// The syntax and checks of ops that make one memref from another, which those of `tensor` share.
import type { Size } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, type BufferType, type MlirType, type UnrankedType } from "../../tree/types.ts";
import { checkIndices, typeOfKind } from "../checks.ts";

/** What the ops of this one's dialect work on. */
export const bufferKindOf = ({ name }: Operation): BufferType["kind"] =>
  name.startsWith("tensor.") ? "tensor" : "memref";

export const sourceType = (op: Operation): BufferType => typeOfKind(op, op.operand(0), bufferKindOf(op));
export const resultType = (op: Operation): BufferType => typeOfKind(op, op.result(), bufferKindOf(op));

export function anyBuffer(op: Operation, value: MlirValue): BufferType | UnrankedType {
  const kind = bufferKindOf(op);
  return value.type.kind === "unranked" && value.type.of === kind ? value.type : typeOfKind(op, value, kind);
}

/** `{attributes} : type to type`. The source becomes the first operand. */
export function parseConversionTypes(p: Parser, op: Operation, source: Use, keyword = "to"): MlirType[] {
  p.attributes(op);
  p.addOperands(op, [source], p.colonType());
  op.operands.unshift(op.operands.pop()!);
  p.expect(keyword);
  return [p.type()];
}

/** `{attributes} : (types) -> types` */
export function parseFunctionalTypes(p: Parser, op: Operation, uses: readonly Use[]): readonly MlirType[] {
  p.attributes(op);
  p.expect(":");
  const { inputs, results } = p.functionType();
  p.addOperands(op, uses, inputs);
  return results;
}

export function checkSameElement(op: Operation, other = op.result()): void {
  const [from, to] = [anyBuffer(op, op.operand(0)), anyBuffer(op, other)];
  if (!isSameType(from.element, to.element)) op.fail(`different element types in '${from.text}' and '${to.text}'`);
}

export function checkDynamicSizes(op: Operation, sizes: readonly MlirValue[]): void {
  checkIndices(op, sizes);
  if (sizes.length !== resultType(op).shape.filter((size) => size === "?").length) {
    op.fail(`dimension operand count does not equal ${bufferKindOf(op)} dynamic dimension count`);
  }
}

/** Whether a run could make them equal. */
export function areCompatible(left: readonly Size[], right: readonly Size[]): boolean {
  return left.length === right.length && left.every((size, axis) => [size, "?"].includes(right[axis]!) || size === "?");
}
