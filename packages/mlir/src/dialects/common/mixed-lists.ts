// Lists such as `(4, %n)`: an attribute holds the numbers, with a `?` for each that is an operand.
import type { Size, Value } from "@phiddle/ir";
import { dynamicCount } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { withDynamic } from "../../lowering/memory/storage.ts";
import type { Parser } from "../../syntax/parser.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";

export function checkMixed(op: Operation, attribute: string, operands: readonly MlirValue[]): Size[] {
  const sizes = op.sizes(attribute);
  const expected = dynamicCount(sizes);
  if (operands.length !== expected) op.fail(`expected ${expected} dynamic values for '${attribute}'`);
  return sizes;
}

export function mixedValues(op: Operation, cx: Lowering, attribute: string, operands: readonly MlirValue[]): Value[] {
  return withDynamic(op.sizes(attribute), cx.values(operands));
}

/** The numbers go to the attribute, with a `?` for each value. Gives how many operands it added. */
export function parseMixedList(p: Parser, op: Operation, attribute: string, brackets: "[]" | "()" = "[]"): number {
  const before = op.operands.length;
  const sizes = p.list(brackets, (): Size => {
    if (!p.isAt("%")) return Number(p.integer());
    p.addOperands(op, [p.use()], INDEX);
    return "?";
  });
  op.attributes.set(attribute, sizesAttribute(sizes));
  return op.operands.length - before;
}
