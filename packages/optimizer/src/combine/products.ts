// Moves a negation between a matrix product's result and one of its operands, to where it has fewer lanes.
// A sum that cancels gives +0 whatever the signs of its terms, so a negation crosses only sums that have `nsz`.
import { Flag, laneCount, madeBy, type Builder, type Instruction, type Value } from "@phiddle/ir";
import { isNegated, negate, sourceOf } from "./negations.ts";
import type { Rule } from "./rule.ts";

const MOST_PARTS = 256;
const SIDES = [0, 1];

/** Whether negating its operands negates it. */
const passesSignOn = (inst: Instruction): boolean =>
  inst.op === "shufflevector" || ((inst.op === "fadd" || inst.op === "fsub") && inst.has(Flag.nsz));

/** The multiplications that a value sums and joins, if it has no other parts, and nothing else uses one. */
function productsOf(result: Value): Instruction[] | undefined {
  const parts = [result];
  const products: Instruction[] = [];
  for (const part of parts) {
    if (part.kind === "poison") continue;
    if (part.kind !== "instruction" || parts.length > MOST_PARTS) return undefined;
    if (part !== result && part.users.length > 1) return undefined;
    if (part.op === "fmul") products.push(part);
    else if (passesSignOn(part)) parts.push(...part.operands);
    else return undefined;
  }
  return products;
}

function negateOperands(part: Value, side: number, builder: Builder): Value {
  if (part.kind !== "instruction") return part;
  const operands = part.operands.map((operand, index) => {
    if (part.op !== "fmul") return negateOperands(operand, side, builder);
    return index === side ? negate(operand, builder) : operand;
  });
  return builder.emit(part.op, part.type, operands, part);
}

/** The one matrix from which all the products take an operand, without its negation, and whether all negate it. */
function matrixOn(side: number, products: readonly Instruction[]): { lanes: number; isNegated: boolean } | undefined {
  const operands = products.map((product) => product.operand(side));
  const [matrix, ...others] = new Set(
    operands.map(sourceOf).map((source) => madeBy(source, "fneg")?.operand(0) ?? source),
  );
  return matrix && others.length === 0
    ? { lanes: laneCount(matrix.type), isNegated: operands.every(isNegated) }
    : undefined;
}

const toOperand: Rule = (negation, builder) => {
  const result = negation.operand(0);
  const products = result.kind === "instruction" && result.users.length === 1 ? productsOf(result) : undefined;
  const matrices = SIDES.map((side) => products && matrixOn(side, products));
  const costs = matrices.map((matrix) => (matrix?.isNegated ? 0 : (matrix?.lanes ?? Infinity)));
  const least = Math.min(...costs);
  return least < laneCount(result.type) ? negateOperands(result, costs.indexOf(least), builder) : undefined;
};

const toResult: Rule = (result, builder) => {
  const products = result.users.some(passesSignOn) ? undefined : productsOf(result);
  const side = SIDES.find((other) => {
    const matrix = products && matrixOn(other, products);
    return matrix?.isNegated && matrix.lanes > laneCount(result.type);
  });
  return side === undefined ? undefined : builder.unary("fneg", negateOperands(result, side, builder));
};

export const combineProduct: Rule = (inst, builder) => {
  if (inst.type.kind !== "vector" || inst.type.element.kind !== "float") return undefined;
  if (inst.op === "fneg") return toOperand(inst, builder);
  return passesSignOn(inst) ? toResult(inst, builder) : undefined;
};
