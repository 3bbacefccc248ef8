// Checks that the ops of many dialects share, in MLIR's words.
import type { Attribute } from "../../tree/attributes.ts";
import { typesOf, type MlirBlock, type MlirValue, type Operation } from "../../tree/operation.ts";
import { areSameTypes, listText, type MlirType } from "../../tree/types.ts";

export function checkOperandCount(op: Operation, count: number): void {
  if (op.operands.length !== count) op.fail(`expected ${count} operands, but found ${op.operands.length}`);
}

export function checkResultCount(op: Operation, count: number): void {
  if (op.results.length !== count) op.fail(`expected ${count} results, but found ${op.results.length}`);
}

export function checkCounts(op: Operation, operands: number, results: number): void {
  checkOperandCount(op, operands);
  checkResultCount(op, results);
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
export function describePosition(op: Operation, value: MlirValue): string {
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
  return op.fail(`${describePosition(op, value)} must be ${kind}, but got '${value.type.text}'`);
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

export function checkParent(op: Operation, parents: readonly string[]): void {
  if (parents.includes(op.parent?.name ?? "")) return;
  op.fail(`expects parent op ${parents.length > 1 ? "to be one of " : ""}'${parents.join(", ")}'`);
}

/** The operands in exactly `count` groups. */
export function checkedGroups(op: Operation, count: number): MlirValue[][] {
  const groups = op.operandGroups();
  if (groups.length === count) return groups;
  return op.fail(`'operandSegmentSizes' attribute must have ${count} elements, but got ${groups.length}`);
}

/** The words of `iterator_types`, which must be among `known`. */
export function iteratorTypes(op: Operation, known: readonly string[]): string[] {
  return op.attribute("iterator_types", "array").items.map((iterator) => {
    const word = wordOf(iterator);
    return known.includes(word) ? word : op.fail(`unexpected iterator_type (${word})`);
  });
}

/** Older releases wrote a string where newer ones write such as `#vector.iterator_type<parallel>`. */
function wordOf(attribute: Attribute): string {
  if (attribute.kind === "string") return attribute.value;
  return attribute.kind === "other" ? attribute.body : attribute.kind;
}
