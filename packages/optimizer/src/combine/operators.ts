// What rules share: their type, and the algebra of operators and predicates.
import { isConstant, type Builder, type Instruction, type Op, type Predicate, type Value } from "@phiddle/ir";

/** Gives a simpler value to stand for the instruction, and builds nothing unless it does. */
export type Rule = (inst: Instruction, builder: Builder) => Value | undefined;

const ASSOCIATIVE = new Set<Op>(["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]);

export const isAssociative = (op: Op): boolean => ASSOCIATIVE.has(op);
export const isCommutative = (op: Op): boolean => isAssociative(op) || op === "fadd" || op === "fmul";

/** The predicate that holds with the operands exchanged. */
export function swapPredicate(predicate: Predicate): Predicate {
  return predicate.replace(/[lg](?=[te]$)/, (letter) => (letter === "l" ? "g" : "l")) as Predicate;
}

const OPPOSITES: Readonly<Record<string, string>> = { eq: "ne", ne: "eq", lt: "ge", ge: "lt", gt: "le", le: "gt" };

/** The integer predicate that holds when this one does not. */
export function invertPredicate(predicate: Predicate): Predicate {
  return (predicate.slice(0, -2) + OPPOSITES[predicate.slice(-2)]!) as Predicate;
}

export const putConstantLast: Rule = (inst, builder) => {
  const [left, right] = inst.operands;
  if (!left || !right || !isConstant(left) || isConstant(right)) return undefined;
  if (isCommutative(inst.op)) return builder.binary(inst.op, right, left, inst.flags);
  const isComparison = inst.op === "icmp" || inst.op === "fcmp";
  return isComparison ? builder.compare(swapPredicate(inst.predicate), right, left, inst.flags) : undefined;
};
