// The pieces of syntax and the checks that the vector ops share.
import { Fault, type Origin } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
import { type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import {
  areSameTypes,
  BOOL,
  type BufferType,
  isBuffer,
  isSameType,
  type MlirType,
  type MlirVectorType,
  product,
  vectorType,
} from "../../tree/types.ts";
import { checkIndices, typeOfKind } from "../common/checks.ts";

const MAX_LANES = 1 << 16;

function checkRunnable(type: MlirType, origin: Origin): void {
  if (type.kind === "other" || type.kind === "tensor") {
    throw new Fault("unsupported", `the type '${type.text}' is not supported in this op`, origin);
  }
  if (type.kind === "vector" && product(type.shape) > MAX_LANES) {
    throw new Fault("limit", `'${type.text}' has more than ${MAX_LANES} elements`, origin);
  }
}

export function vectorOf(op: Operation, value: MlirValue): MlirVectorType {
  checkRunnable(value.type, op.nameOrigin);
  return typeOfKind(op, value, "vector");
}

export function checkType(op: Operation, value: MlirValue, expected: MlirType, what: string): void {
  if (!isSameType(value.type, expected))
    op.fail(`expected ${what} type to be '${expected.text}', but got '${value.type.text}'`);
}

export function parseVectorType(p: Parser): MlirVectorType {
  const start = p.position;
  const type = p.type();
  checkRunnable(type, p.since(start));
  return type.kind === "vector" ? type : p.fail(`expected vector type, but got '${type.text}'`, p.since(start));
}

/** `{attributes} : vector<...>` */
export function parseTrailingVector(p: Parser, op: Operation): MlirVectorType {
  p.attributes(op);
  p.expect(":");
  return parseVectorType(p);
}

/** `{attributes} : type into type`. Gives the two types. */
export function parseInto(p: Parser, op: Operation): [MlirType, MlirType] {
  p.attributes(op);
  const part = p.colonType();
  p.expect("into");
  return [part, p.type()];
}

/** The type of a memref or tensor, which must have a subscript for each dimension. */
export function subscriptedType(op: Operation, { type }: MlirValue, subscripts: readonly MlirValue[]): BufferType {
  if (!isBuffer(type)) op.fail("requires source to be a memref or ranked tensor type");
  if (subscripts.length !== type.shape.length) op.fail(`requires ${type.shape.length} indices`);
  checkIndices(op, subscripts);
  return type;
}

export const maskType = (shape: readonly number[]): MlirVectorType => vectorType(shape, BOOL);

export const hasMaskShape = (mask: MlirValue, shape: readonly number[]): boolean =>
  isSameType(mask.type, maskType(shape));

/** Writing to a tensor gives a new one. */
export const writeResults = (target: MlirType): MlirType[] => (target.kind === "tensor" ? [target] : []);

export function checkWriteResults(op: Operation, target: MlirType): void {
  if (areSameTypes(typesOf(op.results), writeResults(target))) return;
  op.fail(target.kind === "tensor" ? `expected one result, of type '${target.text}'` : "requires zero results");
}
