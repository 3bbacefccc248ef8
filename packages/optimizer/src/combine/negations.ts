// Rules that cancel float negations, or move them to where they have fewer lanes. All are exact.
// They look through shuffles, which is how a matrix product takes its columns and elements.
import { type Builder, Flag, type Instruction, laneCount, madeBy, type Value } from "@phiddle/ir";
import type { CombineRule } from "./rule.ts";

function unaryShuffle(value: Value): Instruction | undefined {
  const shuffle = madeBy(value, "shufflevector");
  return shuffle?.operand(1).kind === "poison" ? shuffle : undefined;
}

/** Where a value's lanes come from. */
const sourceOf = (value: Value): Value => unaryShuffle(value)?.operand(0) ?? value;
const isNegated = (value: Value): boolean => madeBy(sourceOf(value), "fneg") !== undefined;

/** Negates the source of a value's lanes, or removes the negation that it has. */
function negate(value: Value, builder: Builder): Value {
  const source = sourceOf(value);
  const opposite = madeBy(source, "fneg")?.operand(0) ?? builder.emit("fneg", source.type, [source]);
  const shuffle = unaryShuffle(value);
  return shuffle ? builder.shuffle(opposite, undefined, shuffle.indices) : opposite;
}

const isBetterOn = (other: Value, negated: Value): boolean =>
  isNegated(negated) &&
  (isNegated(other) ||
    (unaryShuffle(other) !== undefined && laneCount(sourceOf(other).type) < laneCount(sourceOf(negated).type)));

export const combineNegation: CombineRule = ({ op, operands, flags }, builder) => {
  const [left, right] = operands as [Value, Value];
  if (op === "fneg") return isNegated(left) ? negate(left, builder) : undefined;
  if (op === "fsub" && isNegated(right)) return builder.binary("fadd", left, negate(right, builder), flags);
  if (op === "fadd" && isNegated(right)) return builder.binary("fsub", left, negate(right, builder), flags);
  if (op === "fadd" && isNegated(left)) return builder.binary("fsub", right, negate(left, builder), flags);
  const moves = (op === "fmul" || op === "fdiv") && (isBetterOn(left, right) || isBetterOn(right, left));
  return moves ? builder.binary(op, negate(left, builder), negate(right, builder), flags) : undefined;
};

// Moves a negation between a matrix product's result and one of its operands, to where it has fewer lanes.
// A sum that cancels gives +0 whatever the signs of its terms, so a negation crosses only sums that have `nsz`.

const MAX_PARTS = 256;
const SIDES = [0, 1];

/** Whether negating its operands negates it. */
const passesSignOn = (inst: Instruction): boolean =>
  inst.op === "shufflevector" || ((inst.op === "fadd" || inst.op === "fsub") && inst.has(Flag.nsz));

/** The `fmul` leaves of a tree of sums and shuffles, or `undefined` if it has other leaves or shared nodes. */
function productsOf(result: Value): Instruction[] | undefined {
  const parts = [result];
  const products: Instruction[] = [];
  for (const part of parts) {
    if (part.kind === "poison") continue;
    if (part.kind !== "instruction" || parts.length > MAX_PARTS) return undefined;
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

const toOperand: CombineRule = (negation, builder) => {
  const result = negation.operand(0);
  const products = result.kind === "instruction" && result.users.length === 1 ? productsOf(result) : undefined;
  const matrices = SIDES.map((side) => products && matrixOn(side, products));
  const costs = matrices.map((matrix) => (matrix?.isNegated ? 0 : (matrix?.lanes ?? Infinity)));
  const least = Math.min(...costs);
  return least < laneCount(result.type) ? negateOperands(result, costs.indexOf(least), builder) : undefined;
};

const toResult: CombineRule = (result, builder) => {
  const products = result.users.some(passesSignOn) ? undefined : productsOf(result);
  const side = SIDES.find((other) => {
    const matrix = products && matrixOn(other, products);
    return matrix?.isNegated && matrix.lanes > laneCount(result.type);
  });
  return side === undefined ? undefined : builder.unary("fneg", negateOperands(result, side, builder));
};

export const combineProduct: CombineRule = (inst, builder) => {
  if (inst.type.kind !== "vector" || inst.type.element.kind !== "float") return undefined;
  if (inst.op === "fneg") return toOperand(inst, builder);
  return passesSignOn(inst) ? toResult(inst, builder) : undefined;
};
