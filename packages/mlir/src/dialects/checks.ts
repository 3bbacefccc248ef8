// Checks that the ops of many dialects share, in MLIR's words.
import { typesOf, type MlirBlock, type MlirValue, type Operation } from "../tree/operation.ts";
import { areSameTypes, listText, type MlirType } from "../tree/types.ts";

export function checkCounts(op: Operation, operands: number, results: number): void {
  if (op.operands.length !== operands) op.fail(`expected ${operands} operands, but found ${op.operands.length}`);
  if (op.results.length !== results) op.fail(`expected ${results} results, but found ${op.results.length}`);
}

/** `what` is such as `operand` or `yielded value`, and `whose` such as `the function's result types`. */
export function checkTypes(
  op: Operation,
  values: readonly MlirValue[],
  types: readonly MlirType[],
  what: string,
  whose: string,
): void {
  if (areSameTypes(typesOf(values), types)) return;
  op.fail(`${what} types (${listText(typesOf(values))}) do not match ${whose} (${listText(types)})`);
}

export function checkIndices(op: Operation, values: readonly MlirValue[]): void {
  const wrong = values.find(({ type }) => type.kind !== "index");
  if (wrong) op.fail(`operand #${op.operands.indexOf(wrong)} must be index, but got '${wrong.type.text}'`);
}

/** Such as `operand #1`. */
export function placeOf(op: Operation, value: MlirValue): string {
  const result = op.results.indexOf(value);
  return result >= 0 ? `result #${result}` : `operand #${op.operands.indexOf(value)}`;
}

/** The type of a value, which must be of this kind. */
export function typeOfKind<Kind extends MlirType["kind"]>(
  op: Operation,
  value: MlirValue,
  kind: Kind,
): MlirType & { kind: Kind } {
  if (value.type.kind === kind) return value.type as MlirType & { kind: Kind };
  return op.fail(`${placeOf(op, value)} must be ${kind}, but got '${value.type.text}'`);
}

/** The one block of a region, which must take these arguments and end in this terminator. */
export function singleBlock(op: Operation, region: number, args: readonly MlirType[], terminator: string): MlirBlock {
  const { blocks, entry } = op.region(region);
  if (blocks.length !== 1) op.fail(`region #${region} failed to verify constraint: region with 1 blocks`);
  checkTypes(op, entry.args, args, `region #${region} argument`, "what the op passes");
  if (entry.terminator.name !== terminator)
    op.fail(`expects regions to end with '${terminator}', found '${entry.terminator.name}'`);
  return entry;
}
