// The frame of every op that works lane by lane: its syntax, its checks, and how it comes to its computation.
import type { Op, Value } from "@phiddle/ir";
import { repeated } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import { typesOf, type Operation } from "../../tree/operation.ts";
import { BOOL, isSameType, withScalar, type MlirType } from "../../tree/types.ts";
import { checkCounts } from "../checks.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { NO_CLAUSE, type Clause } from "./clauses.ts";
import { checkConstraint, declineOpaque, type Constraint } from "./constraints.ts";
import { lowerElementwise } from "./tensors.ts";

/** Builds an op's results from IR values, which may be scalars or vectors whatever the op's own types are. */
export type Compute = (cx: Lowering, args: readonly Value[], flags: number, op: Operation) => Value | readonly Value[];

export interface Signature {
  readonly operands: readonly Constraint[];
  readonly results: readonly Constraint[];
  readonly clause?: Clause;
  readonly parse: OpDefinition["parse"];
  /** What is left to check once each type meets its constraint and all have one shape. */
  readonly verify?: (op: Operation) => void;
}

/** The computation that is one instruction. */
function instruction(name: Op): Compute {
  return ({ b }, args, flags) => b.emit(name, args[0]!.type, args, { flags });
}

export function boolsLike(op: Operation, type: MlirType): MlirType {
  declineOpaque(op, type);
  return withScalar(type, BOOL);
}

/** `%a, %b, ...` */
export function parseUses(p: Parser, count: number): Use[] {
  const uses = [p.use()];
  while (uses.length < count) {
    p.expect(",");
    uses.push(p.use());
  }
  return uses;
}

/** What follows the operands, up to the type of the first, which it gives. */
export function parseTail(p: Parser, op: Operation, clause = NO_CLAUSE): MlirType {
  clause.parse(p, op);
  p.attributes(op);
  return p.colonType();
}

/** `%a, %b clause {...} : type`. Gives the type. */
export function parseOperands(p: Parser, op: Operation, count: number, clause?: Clause): MlirType {
  const uses = parseUses(p, count);
  const type = parseTail(p, op, clause);
  p.addOperands(op, uses, type);
  return type;
}

export function checkSameTypes(op: Operation, types: readonly MlirType[], which = "operands and results"): void {
  if (types.some((type) => !isSameType(type, types[0]!))) op.fail(`requires the same type for all ${which}`);
}

const shapeText = (type: MlirType): string => ("shape" in type ? `${type.kind} ${type.shape.join()}` : "scalar");

export function checkSameShapes(op: Operation, types: readonly MlirType[]): void {
  if (new Set(types.map(shapeText)).size > 1) op.fail("requires the same shape for all operands and results");
}

export function elementwise(signature: Signature, compute: Compute): OpDefinition {
  const { operands, results, clause = NO_CLAUSE, parse, verify } = signature;
  return {
    parse,
    verify(op) {
      checkCounts(op, operands.length, results.length);
      const values = [...op.operands, ...op.results];
      [...operands, ...results].forEach((constraint, position) => checkConstraint(op, values[position]!, constraint));
      checkSameShapes(op, typesOf(values));
      verify?.(op);
      clause.flags(op);
    },
    lower(op, cx) {
      lowerElementwise(op, cx, (inner, args) => {
        const computed = compute(inner, args, clause.flags(op), op);
        return "kind" in computed ? [computed] : computed;
      });
    },
  };
}

/** Operands and results that all have one type. */
export function uniform(constraint: Constraint, arity: number, clause?: Clause, resultCount = 1): Signature {
  return {
    operands: repeated(constraint, arity),
    results: repeated(constraint, resultCount),
    clause,
    parse: (p, op) => repeated(parseOperands(p, op, arity, clause), resultCount),
    verify: (op) => checkSameTypes(op, typesOf([...op.operands, ...op.results])),
  };
}

/** A family of ops that differ only in what they compute. */
export function family(signature: Signature, table: Readonly<Record<string, Op | Compute>>): Dialect["ops"] {
  const entries = Object.entries(table).map(([name, compute]): [string, OpDefinition] => [
    name,
    elementwise(signature, typeof compute === "string" ? instruction(compute) : compute),
  ]);
  return Object.fromEntries(entries);
}
