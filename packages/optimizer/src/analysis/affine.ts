// Affine functions of the iterations of some loops, such as an address or the bound of a triangular loop. Iterations
// count from 0. The coefficients are polynomials in values that no loop changes, so a row may have any length.
import { tabulate } from "@phiddle/ir";
import { type Inequality, isSatisfiable } from "./inequalities.ts";
import { constant, leadingTermOf, minus, plus, type Polynomial, polynomialKey, times, ZERO } from "./polynomial.ts";

/** `start + sum(i[d] * steps[d])`, where `i[d]` is the iteration of the loop at depth `d`. Missing steps are zero. */
export interface Affine {
  readonly start: Polynomial;
  readonly steps: readonly Polynomial[];
}

/** For each loop, outermost first, its last iteration as a function of the loops around it. */
export type Bounds = readonly Affine[];

export const invariant = (start: Polynomial): Affine => ({ start, steps: [] });
export const stepAlong = ({ steps }: Affine, depth: number): Polynomial => steps[depth] ?? ZERO;
export const isFixedAlong = (affine: Affine, depth: number): boolean => stepAlong(affine, depth).size === 0;
/** Whether neither the loop at a depth nor any within it changes the value. */
export const isFixedFrom = ({ steps }: Affine, depth: number): boolean =>
  steps.every((step, at) => at < depth || step.size === 0);

const ITERATIONS: Affine[] = [];

export const iterationAt = (depth: number): Affine =>
  (ITERATIONS[depth] ??= { start: ZERO, steps: tabulate(depth + 1, (at) => (at === depth ? constant(1) : ZERO)) });

function combine(left: Affine, right: Affine, apply: typeof plus): Affine {
  const longer = left.steps.length > right.steps.length ? left : right;
  const steps = longer.steps.map((_, depth) => apply(stepAlong(left, depth), stepAlong(right, depth)));
  return { start: apply(left.start, right.start), steps };
}

export const sumOf = (left: Affine, right: Affine): Affine => combine(left, right, plus);
export const differenceOf = (left: Affine, right: Affine): Affine => combine(left, right, minus);
export const negationOf = (affine: Affine): Affine => differenceOf(invariant(ZERO), affine);
export const offsetBy = ({ start, steps }: Affine, offset: number | bigint): Affine => ({
  start: plus(start, constant(offset)),
  steps,
});

/** Replaces the iteration of one loop. */
export function withIteration(affine: Affine, depth: number, { start, steps }: Affine): Affine {
  const factor = stepAlong(affine, depth);
  if (factor.size === 0) return affine;
  const rest = { start: affine.start, steps: affine.steps.with(depth, ZERO) };
  return sumOf(rest, { start: times(start, factor), steps: steps.map((step) => times(step, factor)) });
}

export const valueIn = ({ start, steps }: Affine, iterations: readonly Polynomial[]): Polynomial =>
  steps.reduce((sum, step, depth) => (step.size === 0 ? sum : plus(sum, times(step, iterations[depth]!))), start);

/** The same text for equal functions, and for no others. */
export const affineKey = ({ start, steps }: Affine): string =>
  steps.reduce(
    (key, step, depth) => (step.size === 0 ? key : `${key} ${depth}:${polynomialKey(step)}`),
    polynomialKey(start),
  );

/**
 * The least and the greatest value over all iterations. A step that is not a constant is taken to have the sign of its
 * leading term, and `assume` is told what must therefore not be negative.
 */
export function extremesOf(
  affine: Affine,
  bounds: Bounds,
  assume: (length: Polynomial) => void,
): [Polynomial, Polynomial] {
  const extreme = (isGreatest: boolean): Polynomial =>
    bounds.reduceRight((rest, last, depth) => {
      const step = stepAlong(rest, depth);
      const leading = leadingTermOf(step);
      if (!leading) return rest;
      const rises = leading.coefficient > 0n;
      if (leading.atoms.length > 0) assume(rises ? step : minus(ZERO, step));
      return rises === isGreatest ? withIteration(rest, depth, last) : rest;
    }, affine).start;
  return [extreme(false), extreme(true)];
}

/** What is not negative in every iteration: each iteration, and its distance from the last. */
export const domainOf = (bounds: Bounds): Affine[] =>
  bounds.flatMap((last, depth) => [iterationAt(depth), differenceOf(last, iterationAt(depth))]);

/** Whether all may be at least zero at once. Each product of unknowns counts as an unknown of its own. */
export function mayAllHold(facts: readonly Affine[]): boolean {
  const columns = new Map<string, number>([["", 0]]);
  const sparse = facts.map(({ start, steps }) => {
    const entries: [column: number, coefficient: number][] = [];
    const enter = (key: string, coefficient: bigint): void => {
      if (!columns.has(key)) columns.set(key, columns.size);
      entries.push([columns.get(key)!, Number(coefficient)]);
    };
    start.forEach(({ coefficient }, key) => enter(key, coefficient));
    steps.forEach((step, depth) => step.forEach(({ coefficient }, key) => enter(`${depth} ${key}`, coefficient)));
    return entries;
  });
  return isSatisfiable(
    sparse.map((entries): Inequality => {
      const row = Array.from(columns, () => 0);
      for (const [column, coefficient] of entries) row[column] = coefficient;
      return row;
    }),
  );
}

/** Whether `claim` is at least zero wherever all the facts are. */
export const follows = (claim: Affine, facts: readonly Affine[]): boolean =>
  !mayAllHold([...facts, offsetBy(negationOf(claim), -1)]);
