// Calls, and functions as values.
import { didYouMean, symbolConstant, type Value } from "@phiddle/ir";
import { fromPassed, toPassed, unbundle } from "../../lowering/calls.ts";
import type { Lowering } from "../../lowering/context.ts";
import { signatureOf } from "../../lowering/types.ts";
import { typesOf, type MlirValue, type Operation } from "../../tree/operation.ts";
import { functionType, type FunctionType } from "../../tree/types.ts";
import { checkCounts, checkTypes, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { typeOfFunction } from "./definition.ts";

/** Nothing if the function's own signature could not be read. */
export function referencedType(
  op: Operation,
  attribute: string,
  symbols: ReadonlyMap<string, Operation>,
  kind = "func.func",
): FunctionType | undefined {
  const { name } = op.attribute(attribute, "symbol");
  const target = symbols.get(name);
  if (target?.name !== kind)
    return op.fail(
      `'${name}' does not reference a valid function${target ? "" : didYouMean(name, symbols.keys(), "@")}`,
    );
  return target.fault && !target.attributes.has("function_type") ? undefined : typeOfFunction(target);
}

export function checkCall(op: Operation, args: readonly MlirValue[], { inputs, results }: FunctionType): void {
  checkTypes(op, args, inputs, "operand", "the callee's parameter types");
  checkTypes(op, op.results, results, "result", "the callee's result types");
}

function lowerCall(op: Operation, cx: Lowering, callee: Value, args: readonly MlirValue[]): void {
  const elementType = signatureOf(functionType(typesOf(args), typesOf(op.results)));
  const passed = args.map((arg) => toPassed(cx.b, arg.type, cx.parts(arg)));
  const returned = cx.b.emit("call", elementType.returns, [callee, ...passed], { elementType });
  const results = unbundle(cx.b, returned, op.results.length);
  op.results.forEach((result, position) => cx.define(result, fromPassed(cx.b, result.type, results[position]!)));
}

export const call: OpDefinition = {
  parse(p, op) {
    op.attributes.set("callee", { kind: "symbol", name: p.symbol() });
    const args = p.list("()", () => p.use());
    p.attributes(op);
    p.expect(":");
    const { inputs, results } = p.functionType();
    p.addOperands(op, args, inputs);
    return results;
  },
  verify(op, symbols) {
    const type = referencedType(op, "callee", symbols);
    if (type) checkCall(op, op.operands, type);
  },
  lower: (op, cx) => lowerCall(op, cx, symbolConstant(op.attribute("callee", "symbol").name), op.operands),
};

export const callIndirect: OpDefinition = {
  parse(p, op) {
    const uses = [p.use(), ...p.list("()", () => p.use())];
    p.attributes(op);
    p.expect(":");
    const type = p.functionType();
    p.addOperands(op, uses, [type, ...type.inputs]);
    return type.results;
  },
  verify: (op) => checkCall(op, op.operands.slice(1), typeOfKind(op, op.operand(0), "function")),
  lower: (op, cx) => lowerCall(op, cx, cx.value(op.operand(0)), op.operands.slice(1)),
};

export const constant: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    op.attributes.set("value", { kind: "symbol", name: p.symbol() });
    return [p.colonType()];
  },
  verify(op, symbols) {
    checkCounts(op, 0, 1);
    const type = referencedType(op, "value", symbols);
    if (type) checkTypes(op, op.results, [type], "result", "the referenced function's");
  },
  lower: (op, cx) => cx.define(op.result(), symbolConstant(op.attribute("value", "symbol").name)),
};
