// The syntax and checks that the regions of `affine` and `scf` have in common.
import type { Argument, Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import { typesOf, type MlirValue, type Operation } from "../../tree/operation.ts";
import { areSameTypes, INDEX, type MlirType } from "../../tree/types.ts";
import { checkTypes, singleBlock } from "../checks.ts";

/** `%name = %initial` */
interface Assignment {
  readonly name: Use;
  readonly initial: Use;
}

export function parseAssignments(p: Parser): Assignment[] {
  return p.list("()", () => {
    const name = p.use();
    p.expect("=");
    return { name, initial: p.use() };
  });
}

/** Adds the initial values to the op's operands, and gives the arguments of its region. */
export function bindAssignments(
  p: Parser,
  op: Operation,
  assignments: readonly Assignment[],
  types: readonly MlirType[],
): Argument[] {
  if (assignments.length !== types.length) {
    p.fail("mismatch in number of loop-carried values and defined values", op.nameOrigin);
  }
  const initial = assignments.map((assignment) => assignment.initial);
  p.addOperands(op, initial, types);
  return assignments.map(({ name }, position) => ({ use: name, type: types[position]! }));
}

/** `(%i, %j)` */
export function parseCounters(p: Parser): Argument[] {
  return p.list("()", () => ({ use: parseCounter(p), type: INDEX }));
}

export function parseCounter(p: Parser): Use {
  const use = p.use();
  p.skipLocation();
  return use;
}

/** `-> types { ... } else { ... }` */
export function parseIfRegions(p: Parser, op: Operation, terminator: string): MlirType[] {
  const results = p.arrowTypes();
  p.region(op, [], terminator);
  if (p.accept("else")) p.region(op, [], terminator);
  else p.emptyRegion(op);
  p.attributes(op);
  return results;
}

/** The region must be one block that takes `args`, and yields a value for each result of the op. */
export function checkYields(op: Operation, region: number, args: readonly MlirType[], terminator: string): void {
  checkYielded(op, singleBlock(op, region, args, terminator).terminator);
}

export function checkYielded(op: Operation, terminator: Operation): void {
  const { operands } = terminator;
  if (terminator.name !== "affine.yield") {
    checkTypes(op, operands, typesOf(op.results), "yielded", "the result types");
  } else if (operands.length !== op.results.length) {
    terminator.fail("parent of yield must have same number of results as the yield operands");
  } else if (!areSameTypes(typesOf(operands), typesOf(op.results))) {
    terminator.fail("types mismatch between yield op and its parent");
  }
}

export function checkIfRegions(op: Operation, terminator: string): void {
  const hasElse = op.region(1).blocks.length > 0;
  if (!hasElse && op.results.length > 0) op.fail("must have an else block if defining values");
  checkYields(op, 0, [], terminator);
  if (hasElse) checkYields(op, 1, [], terminator);
}

export function checkForRegion(
  op: Operation,
  counter: MlirType,
  inits: readonly MlirValue[],
  terminator: string,
): void {
  checkTypes(op, inits, typesOf(op.results), "initial value", "the result types");
  checkYields(op, 0, [counter, ...typesOf(inits)], terminator);
}
