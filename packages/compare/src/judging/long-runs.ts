// Judges runs that are too long to interpret, from WebAssembly's results. No variants are run, as each would take as
// long again, so floats are taken to differ in rounding if they are close.
import {
  describeMismatches,
  findMismatches,
  keepCells,
  type Mismatch,
  type Observation,
  type ObservedValue,
  type Variants,
} from "@phiddle/harness";
import type { Difference } from "@phiddle/protocol";

/** Relative to the largest finite number in the same value. */
const TOLERANCE = 1e-3;

function largestIn({ count, at }: ObservedValue): number {
  let largest = 0;
  for (let index = count() - 1; index >= 0; index--) {
    const cell = at(index);
    if (typeof cell === "number" && Number.isFinite(cell)) largest = Math.max(largest, Math.abs(cell));
  }
  return largest;
}

/** The difference between two compiled runs, or `undefined` if the first function's nondeterminism may explain it. */
export function judgeLongRuns(
  [first, second]: readonly [Observation, Observation],
  variants: Variants,
): { mismatches: readonly Mismatch[]; difference: Difference } | undefined {
  const found = findMismatches(first, second);
  const tolerances = new Map(found.map((mismatch) => [mismatch.key, TOLERANCE * largestIn(mismatch.first)]));
  const far = keepCells(found, (mismatch, index) => {
    const [a, b] = [mismatch.first.at(index), mismatch.second.at(index)];
    if (typeof a !== "number" || typeof b !== "number") return !variants.leavesMoreThanNans;
    return variants.mayReorder
      ? Math.abs(a - b) > tolerances.get(mismatch.key)!
      : !(Math.abs(a - b) <= tolerances.get(mismatch.key)!);
  });
  if (far.length > 0) return { mismatches: far, difference: describeMismatches(far) };
  if (found.length === 0 || variants.leavesMoreThanNans) return undefined;
  const difference = describeMismatches(found);
  return {
    mismatches: found,
    difference: difference.kind === "value" ? { ...difference, kind: "rounding" } : difference,
  };
}
