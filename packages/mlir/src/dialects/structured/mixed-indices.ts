// Lists such as `(4, %n)`: an attribute holds the numbers, with a `?` for each that is an operand.
import type { Size, Value } from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import type { Parser } from "../../syntax/parser.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";

/** Gives how many operands it added. */
export function parseMixed(p: Parser, op: Operation, attribute: string): number {
  const before = op.operands.length;
  const sizes = p.list("()", (): Size => {
    if (!p.isAt("%")) return Number(p.integer());
    p.addOperands(op, [p.use()], INDEX);
    return "?";
  });
  op.attributes.set(attribute, sizesAttribute(sizes));
  return op.operands.length - before;
}

export function checkMixed(op: Operation, attribute: string, operands: readonly MlirValue[]): Size[] {
  const sizes = op.sizes(attribute);
  const expected = sizes.filter((size) => size === "?").length;
  if (operands.length !== expected) op.fail(`expected ${expected} dynamic values for '${attribute}'`);
  return sizes;
}

export function mixedValues(op: Operation, cx: Lowering, attribute: string, operands: readonly MlirValue[]): Value[] {
  let next = 0;
  return op.sizes(attribute).map((size) => (size === "?" ? cx.value(operands[next++]!) : index(size)));
}
