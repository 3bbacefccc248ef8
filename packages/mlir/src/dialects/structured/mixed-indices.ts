// Lists such as `(4, %n)`: an attribute holds the numbers, with a `?` for each that is an operand.
import type { Size, Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { withDynamic } from "../../lowering/storage.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";

export function checkMixed(op: Operation, attribute: string, operands: readonly MlirValue[]): Size[] {
  const sizes = op.sizes(attribute);
  const expected = sizes.filter((size) => size === "?").length;
  if (operands.length !== expected) op.fail(`expected ${expected} dynamic values for '${attribute}'`);
  return sizes;
}

export function mixedValues(op: Operation, cx: Lowering, attribute: string, operands: readonly MlirValue[]): Value[] {
  return withDynamic(op.sizes(attribute), cx.values(operands));
}
