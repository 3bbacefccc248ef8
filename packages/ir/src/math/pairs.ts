// Arithmetic on pairs of floats (Dekker, Knuth), for the steps of a formula that need more bits than one float has.
import type { Operand, Term } from "./term.ts";

/** It stands for `high + low`. */
export interface Pair {
  readonly high: Term;
  readonly low: Term;
}

/** The exact sum, if `larger` is zero or no smaller in magnitude. */
export function fastTwoSum(larger: Term, smaller: Term): Pair {
  const high = larger.plus(smaller);
  return { high, low: larger.minus(high).plus(smaller) };
}

/** The exact sum. */
export function twoSum(a: Term, b: Operand): Pair {
  const high = a.plus(b);
  const partOfB = high.minus(a);
  return { high, low: a.minus(high.minus(partOfB)).plus(a.like(b).minus(partOfB)) };
}

/** Two halves, of which the first is short enough to multiply exactly. */
export function split(x: Term): Pair {
  const high = x.leading();
  return { high, low: x.minus(high) };
}

/** A constant, split. `rest` is what the double `value` lacks of it. */
export function splitConstant(like: Term, value: number, rest: number): Pair {
  const scale = 2 ** (((like.fractionBits - 1) >> 1) - Math.floor(Math.log2(value)));
  const high = Math.round(value * scale) / scale;
  return { high: like.like(high), low: like.like(value - high + rest) };
}

/** The product with a split factor, to one and a half times a float's bits. */
export function product(x: Term, factor: Pair): Pair {
  const { high, low } = split(x);
  return { high: high.times(factor.high), low: low.times(factor.high).plus(x.times(factor.low)) };
}

/** The quotient's leading bits, and what the remainder adds to them. */
export function quotient(above: Pair, below: Pair): Pair {
  const high = above.high.over(below.high).leading();
  const halves = split(below.high);
  const small = above.low.minus(high.times(halves.low.plus(below.low)));
  return { high, low: above.high.minus(high.times(halves.high)).plus(small).over(below.high) };
}

export const total = ({ high, low }: Pair): Term => high.plus(low);
