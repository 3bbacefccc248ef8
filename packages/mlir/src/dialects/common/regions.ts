// The syntax and checks that ops with regions share, and the terminators that end those regions.
import type { Parser, RegionArgument } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import { type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import { areSameTypes, INDEX, type MlirType } from "../../tree/types.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { checkParent, checkTypes, singleBlock } from "./checks.ts";
import { parseYield } from "./syntax.ts";

/** `%name = %initial` */
interface IterArg {
  readonly name: NameRef;
  readonly initial: NameRef;
}

export function parseIterArgs(p: Parser): IterArg[] {
  return p.list("()", () => {
    const name = p.use();
    p.expect("=");
    return { name, initial: p.use() };
  });
}

/** Adds the initial values to the op's operands, and gives the arguments of its region. */
export function bindIterArgs(
  p: Parser,
  op: Operation,
  assignments: readonly IterArg[],
  types: readonly MlirType[],
): RegionArgument[] {
  if (assignments.length !== types.length) {
    p.fail("mismatch in number of loop-carried values and defined values", op.nameOrigin);
  }
  const initial = assignments.map((assignment) => assignment.initial);
  p.addOperands(op, initial, types);
  return assignments.map(({ name }, position) => ({ use: name, type: types[position]! }));
}

/** `(%i, %j)` */
export function parseInductionVariables(p: Parser): RegionArgument[] {
  return p.list("()", () => ({ use: parseInductionVariable(p), type: INDEX }));
}

export function parseInductionVariable(p: Parser): NameRef {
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

/** A terminator that hands its operands to its parent, which checks and lowers it. */
export function yieldTo(...parents: string[]): OpDefinition {
  return {
    isTerminator: true,
    parse: parseYield,
    verify: (op) => checkParent(op, parents),
    lower: lowersElsewhere,
  };
}
