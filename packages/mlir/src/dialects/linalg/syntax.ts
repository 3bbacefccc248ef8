// The pieces of custom syntax that the ops of `linalg` share.
import type { Parser } from "../../syntax/parser.ts";
import { typesOf, type Operation } from "../../tree/operation.ts";
import type { MlirType } from "../../tree/types.ts";
import { parseIntegers } from "../common/syntax.ts";

/** `keyword(%a, %b : type, type)`, or nothing. Gives how many operands it added. */
export function parseOperandGroup(p: Parser, op: Operation, keyword: string): number {
  if (!p.accept(keyword)) return 0;
  p.expect("(");
  const count = p.typedOperands(op);
  p.expect(")");
  return count;
}

/** `{attributes} ins(...) outs(...)` */
export function parseInsAndOuts(p: Parser, op: Operation): void {
  if (p.accept("<")) {
    p.attributes(op);
    p.expect(">");
  }
  p.attributes(op);
  p.setOperandGroups(op, [parseOperandGroup(p, op, "ins"), parseOperandGroup(p, op, "outs")]);
}

/** `name = [1, 0]` */
export function parseNamedIntegers(p: Parser, op: Operation, name: string): void {
  p.expect(name, "=");
  parseIntegers(p, op, name);
}

/** The results of an op whose syntax does not list them. */
export function tensorOutputs(op: Operation): MlirType[] {
  return typesOf(op.operandGroups()[1]!).filter(({ kind }) => kind === "tensor");
}
