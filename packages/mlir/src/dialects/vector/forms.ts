// The pieces of syntax and the checks that the vector ops share.
import { Fault, type Origin } from "@phiddle/ir";
import type { Parser } from "../../syntax/parser.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { isSameType, product, type MlirType, type VectorType } from "../../tree/types.ts";
import { typeOfKind } from "../checks.ts";

const MOST_LANES = 1 << 16;

function checkRunnable(type: MlirType, origin: Origin): void {
  if (type.kind === "other" || type.kind === "tensor") {
    throw new Fault("unsupported", `the type '${type.text}' is not supported in this op`, origin);
  }
  if (type.kind === "vector" && product(type.shape) > MOST_LANES) {
    throw new Fault("limit", `'${type.text}' has more than ${MOST_LANES} elements`, origin);
  }
}

export function vectorOf(op: Operation, value: MlirValue): VectorType {
  checkRunnable(value.type, op.nameOrigin);
  return typeOfKind(op, value, "vector");
}

export function checkType(op: Operation, value: MlirValue, expected: MlirType, what: string): void {
  if (!isSameType(value.type, expected))
    op.fail(`expected ${what} type to be '${expected.text}', but got '${value.type.text}'`);
}

export function parseVectorType(p: Parser): VectorType {
  const start = p.position;
  const type = p.type();
  checkRunnable(type, p.since(start));
  return type.kind === "vector" ? type : p.fail(`expected vector type, but got '${type.text}'`, p.since(start));
}

/** `{attributes} : vector<...>` */
export function parseTrailingVector(p: Parser, op: Operation): VectorType {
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
