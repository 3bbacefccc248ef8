// The common definition of elementwise ops. A dialect gives a signature, with constraints on the types, and a
// computation on scalars or vectors. Parsing, verifying and the loop over a tensor's elements follow from those.
//
//   %c = arith.addf %a, %b : vector<4xf32>   =>   %c = fadd <4 x float> %a, %b
//   %c = arith.addf %a, %b : tensor<?xf32>   =>   allocate %c; for i { %c[i] = fadd %a[i], %b[i] }
import type { Op, Value } from "@phiddle/ir";
import { repeated } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/control.ts";
import { freshStorage } from "../../lowering/memory/bufferize.ts";
import { checkSizes, flattened, loadElement, storeElement } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import { type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import { BOOL, isSameType, type MlirType, scalarOf, withScalar } from "../../tree/types.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { checkCounts, describePosition, typeOfKind } from "./checks.ts";
import { type FlagClause, NO_CLAUSE } from "./flags.ts";

export interface TypeConstraint {
  readonly description: string;
  readonly accepts: (type: MlirType) => boolean;
}

export const isSignless = (type: MlirType): boolean => type.kind === "int" && type.sign === "";

/** The constraint that takes such scalars, and vectors and tensors of them. */
function like(description: string, isLane: (lane: MlirType) => boolean): TypeConstraint {
  return { description, accepts: (type) => isLane(scalarOf(type)) };
}

export const BOOLS = like("bool-like", (lane) => lane.text === "i1");
export const FLOAT_LIKE = like("floating-point-like", (lane) => lane.kind === "float");
export const INTEGER_LIKE = like("signless-integer-like", (lane) => isSignless(lane) || lane.kind === "index");
export const FIXED_INTEGER_LIKE = like("signless-fixed-width-integer-like", isSignless);

/**
 * An op on scalable vectors, 8-bit floats and the like cannot be verified, so it is unsupported rather than invalid.
 */
function rejectOpaque(op: Operation, type: MlirType): void {
  if (scalarOf(type).kind === "other" || type.kind === "unranked") op.unsupported(`on '${type.text}'`);
}

export function checkConstraint(op: Operation, value: MlirValue, { description, accepts }: TypeConstraint): void {
  rejectOpaque(op, value.type);
  if (accepts(value.type)) return;
  op.fail(`${describePosition(op, value)} must be ${description}, but got '${value.type.text}'`);
}

/** Builds an op's results from IR values, which may be scalars or vectors whatever the op's own types are. */
export type Compute = (cx: Lowering, args: readonly Value[], flags: number, op: Operation) => Value | readonly Value[];

export interface ElementwiseSignature {
  readonly operands: readonly TypeConstraint[];
  readonly results: readonly TypeConstraint[];
  readonly clause?: FlagClause;
  readonly parse: OpDefinition["parse"];
  /** What is left to check once each type meets its constraint and all have one shape. */
  readonly verify?: (op: Operation) => void;
}

/** The computation that is one instruction. */
function instruction(name: Op): Compute {
  return ({ b }, args, flags) => b.emit(name, args[0]!.type, args, { flags });
}

export function boolsLike(op: Operation, type: MlirType): MlirType {
  rejectOpaque(op, type);
  return withScalar(type, BOOL);
}

/** `%a, %b, ...` */
export function parseUses(p: Parser, count: number): NameRef[] {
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
export function parseOperands(p: Parser, op: Operation, count: number, clause?: FlagClause): MlirType {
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

export function elementwise(signature: ElementwiseSignature, compute: Compute): OpDefinition {
  const { operands, results, clause = NO_CLAUSE, parse, verify } = signature;
  return {
    isElementwise: true,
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
export function uniform(
  constraint: TypeConstraint,
  arity: number,
  clause?: FlagClause,
  resultCount = 1,
): ElementwiseSignature {
  return {
    operands: repeated(constraint, arity),
    results: repeated(constraint, resultCount),
    clause,
    parse: (p, op) => repeated(parseOperands(p, op, arity, clause), resultCount),
    verify: (op) => checkSameTypes(op, typesOf([...op.operands, ...op.results])),
  };
}

/** A family of ops that differ only in what they compute. */
export function family(signature: ElementwiseSignature, table: Readonly<Record<string, Op | Compute>>): Dialect["ops"] {
  const entries = Object.entries(table).map(([name, compute]): [string, OpDefinition] => [
    name,
    elementwise(signature, typeof compute === "string" ? instruction(compute) : compute),
  ]);
  return Object.fromEntries(entries);
}

type ElementBody = (cx: Lowering, args: readonly Value[]) => readonly Value[];

export function lowerElementwise(op: Operation, cx: Lowering, compute: ElementBody): void {
  if (op.result().type.kind !== "tensor") return cx.defineAll(op.results, compute(cx, cx.values(op.operands)));
  const operands = op.operands.map((operand) => cx.buffer(operand));
  const { sizes } = operands[0]!;
  for (const operand of operands) checkSizes(cx.b, operand.sizes, sizes);
  const results = op.results.map((result) => freshStorage(cx, typeOfKind(op, result, "tensor"), sizes));
  const buffers = [...operands, ...results].map((buffer) => flattened(cx.b, buffer));
  outlineOp(cx, op, buffers, (inner, own) => {
    const { b } = inner;
    const [inputs, outputs] = [own.slice(0, operands.length), own.slice(operands.length)];
    forEachPoint(b, own[0]!.sizes, (point) => {
      const args = inputs.map((input) => loadElement(b, input, point));
      compute(inner, args).forEach((value, position) => storeElement(b, outputs[position]!, point, value));
    });
  });
  cx.defineAll(op.results, results);
}
