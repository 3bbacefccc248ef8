// Run-time conditions: what a transformation needs, and cannot prove. `emit/versioning.ts` turns them into a check.
import { constant, constantTermOf, minus, type Polynomial, polynomialKey, withoutConstantTerm } from "./polynomial.ts";

export type Condition =
  | { readonly kind: "nonNegative"; readonly value: Polynomial }
  /** The distance between two accesses stays within these limits, which must leave out zero. */
  | { readonly kind: "apart"; readonly least: Polynomial; readonly greatest: Polynomial };

/** Steps and trip counts are held to this, so that their products cannot wrap. */
export const LARGEST_FACTOR = 2 ** 30;

export const nonNegative = (value: Polynomial): Condition => ({ kind: "nonNegative", value });

export const fromZeroTo = (value: Polynomial, most: number): Condition[] => [
  nonNegative(value),
  nonNegative(minus(constant(most), value)),
];

const shapeOf = (polynomial: Polynomial): string => polynomialKey(withoutConstantTerm(polynomial));
const lesser = (a: Polynomial, b: Polynomial): Polynomial => (constantTermOf(a) < constantTermOf(b) ? a : b);
const greater = (a: Polynomial, b: Polynomial): Polynomial => (constantTermOf(a) > constantTermOf(b) ? a : b);

/** Conditions that differ only in their constants become one, which implies them all. */
export function mergeConditions(conditions: Iterable<Condition>): Condition[] {
  const merged = new Map<string, Condition>();
  for (const next of conditions) {
    const key = next.kind === "apart" ? `${shapeOf(next.least)} to ${shapeOf(next.greatest)}` : shapeOf(next.value);
    const known = merged.get(key) ?? next;
    if (known.kind === "apart" && next.kind === "apart") {
      merged.set(key, {
        ...next,
        least: lesser(known.least, next.least),
        greatest: greater(known.greatest, next.greatest),
      });
    } else if (known.kind === "nonNegative" && next.kind === "nonNegative") {
      merged.set(key, nonNegative(lesser(known.value, next.value)));
    }
  }
  return [...merged.values()];
}
