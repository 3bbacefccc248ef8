// Checks that the vector ops on memory share.
import { typesOf, type MlirValue, type Operation } from "../../../tree/operation.ts";
import { areSameTypes, BOOL, isBuffer, isSameType, vectorType } from "../../../tree/types.ts";
import type { BufferType, MlirType, VectorType } from "../../../tree/types.ts";
import { checkIndices } from "../../checks.ts";

/** The type of a memref or tensor, which must have a subscript for each dimension. */
export function subscriptedType(op: Operation, { type }: MlirValue, subscripts: readonly MlirValue[]): BufferType {
  if (!isBuffer(type)) op.fail("requires source to be a memref or ranked tensor type");
  if (subscripts.length !== type.shape.length) op.fail(`requires ${type.shape.length} indices`);
  checkIndices(op, subscripts);
  return type;
}

export const maskType = (shape: readonly number[]): VectorType => vectorType(shape, BOOL);

export const hasMaskShape = (mask: MlirValue, shape: readonly number[]): boolean =>
  isSameType(mask.type, maskType(shape));

/** Writing to a tensor gives a new one. */
export const writeResults = (target: MlirType): MlirType[] => (target.kind === "tensor" ? [target] : []);

export function checkWriteResults(op: Operation, target: MlirType): void {
  if (areSameTypes(typesOf(op.results), writeResults(target))) return;
  op.fail(target.kind === "tensor" ? `expected one result, of type '${target.text}'` : "requires zero results");
}
