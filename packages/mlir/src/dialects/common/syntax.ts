// The pieces of custom syntax that the ops of several dialects share.
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import type { MlirType } from "../../tree/types.ts";

export interface Subscripted {
  readonly buffer: NameRef;
  readonly subscripts: readonly NameRef[];
}

/** `%A[%i, %j]` */
export function parseSubscripted(p: Parser): Subscripted {
  return { buffer: p.use(), subscripts: p.list("[]", () => p.use()) };
}

/** `[1, 2]`, as an attribute of the op. */
export function parseIntegers(p: Parser, op: Operation, name: string): number[] {
  const integers = p.list("[]", () => Number(p.integer()));
  op.attributes.set(name, sizesAttribute(integers));
  return integers;
}

/** `{attributes} : type to type`. The source becomes the first operand. */
export function parseConversionTypes(p: Parser, op: Operation, source: NameRef, keyword = "to"): MlirType[] {
  p.attributes(op);
  p.addOperands(op, [source], p.colonType());
  op.operands.unshift(op.operands.pop()!);
  p.expect(keyword);
  return [p.type()];
}

/** `{attributes} : (types) -> types` */
export function parseFunctionalTypes(p: Parser, op: Operation, uses: readonly NameRef[]): readonly MlirType[] {
  p.attributes(op);
  p.expect(":");
  const { inputs, results } = p.functionType();
  p.addOperands(op, uses, inputs);
  return results;
}

/** `%a {attributes} : type` */
export function parseTypedOperand(p: Parser, op: Operation): void {
  const source = p.use();
  p.attributes(op);
  p.addOperands(op, [source], p.colonType());
}

/** `%a {attributes} : type to type` */
export function parseConversion(p: Parser, op: Operation): MlirType[] {
  return parseConversionTypes(p, op, p.use());
}

/** `{attributes} %a, %b : type, type`, as a terminator hands values on. */
export function parseYield(p: Parser, op: Operation): MlirType[] {
  p.attributes(op);
  p.typedOperands(op);
  return [];
}

/** `, read, locality<3>, data`, none of which bears on a run. */
export function skipPrefetchHints(p: Parser): void {
  p.expect(",");
  if (!p.accept("read") && !p.accept("write")) p.expected("'read' or 'write'");
  p.expect(",", "locality", "<");
  p.integer();
  p.expect(">", ",");
  if (!p.accept("data") && !p.accept("instr")) p.expected("'data' or 'instr'");
}
