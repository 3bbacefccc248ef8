// The frame of the named ops. Each is a row: how many inputs it has, its loops and maps, and what its body computes.
import type { Parser } from "../../syntax/parser.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import type { MlirType } from "../../tree/types.ts";
import { Body } from "./body.ts";
import { groupedOperands, type Operands, type Structure } from "./structure.ts";
import { structured, type StructuredOp } from "./structured-op.ts";
import { parseInsAndOuts } from "./syntax.ts";

export type Nest = Pick<Structure, "loops" | "maps">;

export interface Row {
  inputCount(op: Operation): number;
  nest(op: Operation): Nest;
  /** From an element of each input and of the output, the output's new element. */
  compute(body: Body, inputs: MlirValue[], output: MlirValue): MlirValue;
}

/** The `x` of an attribute such as `#linalg.type_fn<x>`. */
export const keywordOf = (op: Operation, attribute: string): string | undefined =>
  op.optional(attribute, "other")?.body;

export function castsUnsigned(op: Operation): boolean {
  const cast = keywordOf(op, "cast") ?? "cast_signed";
  if (!/^cast_(un)?signed$/.test(cast))
    op.fail(`expected 'cast' to be cast_signed or cast_unsigned, but got '${cast}'`);
  return cast === "cast_unsigned";
}

function operandsOf(op: Operation, row: Row): Operands {
  const { inputs, outputs } = groupedOperands(op);
  const count = row.inputCount(op);
  if (inputs.length === count && outputs.length === 1) return { inputs, outputs };
  return op.fail(`expected ${count} input(s) and 1 output, but found ${inputs.length} and ${outputs.length}`);
}

/** `(%a, %b) : type, type`, as older releases wrote `fill` and `copy`. */
function parseOlderOperands(p: Parser, op: Operation): void {
  const uses = p.list("()", () => p.use());
  p.addOperands(op, uses, p.colonTypes());
  p.setOperandGroups(op, [Math.max(0, uses.length - 1), Math.min(1, uses.length)]);
}

function parseNamed(p: Parser, op: Operation, row: Row): MlirType[] {
  for (const name of ["kind", "indexing_maps"]) {
    if (!p.accept(name)) continue;
    p.expect("=");
    op.attributes.set(name, p.attribute());
  }
  if (p.isAt("(")) parseOlderOperands(p, op);
  else parseInsAndOuts(p, op);
  p.attributes(op);
  operandsOf(op, row);
  const body = new Body(op);
  body.yield(row.compute(body, body.args.slice(0, -1), body.args.at(-1)!));
  return p.arrowTypes();
}

export function namedOp(row: Row): StructuredOp {
  return structured(
    (p, op) => parseNamed(p, op, row),
    (op) => ({ ...operandsOf(op, row), ...row.nest(op) }),
  );
}
