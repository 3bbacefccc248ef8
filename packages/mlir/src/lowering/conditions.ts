// Conditions that the lowering puts together.
import { boolConstant, type Builder, type Value } from "@phiddle/ir";

export function allOf(b: Builder, [first = boolConstant(true), ...rest]: readonly Value[]): Value {
  return rest.reduce((all, condition) => b.binary("and", all, condition), first);
}
