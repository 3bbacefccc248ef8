// The algebra of operators and predicates.
import type { Op, Predicate } from "@phiddle/ir";

const ASSOCIATIVE = new Set<Op>(["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]);

export const isAssociative = (op: Op): boolean => ASSOCIATIVE.has(op);
export const isCommutative = (op: Op): boolean => isAssociative(op) || op === "fadd" || op === "fmul";

/** The operand with which each of these gives back its other one. */
export const NEUTRAL_INTS: Partial<Record<Op, bigint>> = { add: 0n, or: 0n, xor: 0n, mul: 1n, and: -1n };

/** The predicate that holds with the operands exchanged. */
export function swapPredicate(predicate: Predicate): Predicate {
  return predicate.replace(/[lg](?=[te]$)/, (letter) => (letter === "l" ? "g" : "l")) as Predicate;
}

const OPPOSITES: Readonly<Record<string, string>> = { eq: "ne", ne: "eq", lt: "ge", ge: "lt", gt: "le", le: "gt" };

/** The integer predicate that holds when this one does not. */
export function invertPredicate(predicate: Predicate): Predicate {
  return (predicate.slice(0, -2) + OPPOSITES[predicate.slice(-2)]!) as Predicate;
}

/** Ops that commute with truncation: the low bits of the result depend only on the low bits of the operands. */
export const COMMUTE_WITH_TRUNC = new Set<Op>(["add", "sub", "mul", "and", "or", "xor"]);
