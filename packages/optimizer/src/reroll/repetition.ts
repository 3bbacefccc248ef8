// A counted loop, read as so many runs of one scalar iteration.
import { Flag, I64, intType, type Loop, madeBy, numberOf, uniformInt, type Value } from "@phiddle/ir";
import { constant, minus, type Monomial, type Polynomial, times } from "../analysis/polynomial.ts";
import { ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { constantTripCount, type CountedExit, countedExitOf } from "../analysis/trip-count.ts";
import type { Expander } from "../emit/expander.ts";
import { type Iteration, type LoopBody, readBody, readIteration } from "./iteration.ts";

const MAX_COPIES = 256;
const LARGEST_BODY = 1500;

export interface Repetition extends Iteration {
  readonly evolution: ScalarEvolution;
  readonly counted: CountedExit;
  /** How many iterations the loop's body holds. */
  readonly copies: number;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const strideOf = ({ step }: CountedExit): bigint => (step < 0n ? -step : step);

/** How far the counter moves in all. */
function distanceOf({ bound, recurrence, step }: CountedExit, evolution: ScalarEvolution): Polynomial {
  const moved = minus(evolution.of(bound)!.start, minus(recurrence.start, recurrence.step));
  return times(moved, constant(step < 0n ? -1 : 1));
}

/** Whether the counter cannot step over its bound, where one with smaller steps would stop. */
function meetsBound(counted: CountedExit, evolution: ScalarEvolution): boolean {
  const { counter, predicate, bits } = counted;
  if (constantTripCount(counted) !== undefined) return true;
  if (predicate !== "ne" || bits > 64) return false;
  if (counter.kind === "instruction" && counter.flags & (Flag.nuw | Flag.nsw | Flag.inbounds)) return true;
  const stride = strideOf(counted);
  const maskOf = (value: Value): bigint => uniformInt(madeBy(value, "and")?.operand(1) ?? value) ?? 1n;
  const isMultiple = ({ coefficient, atoms }: Monomial): boolean =>
    coefficient % stride === 0n || atoms.some(({ value }) => maskOf(value) % stride === 0n);
  return (stride & (stride - 1n)) === 0n && [...distanceOf(counted, evolution).values()].every(isMultiple);
}

/** How many scalar iterations run, if that is a polynomial. */
export function tripsOf({
  counted,
  evolution,
  copies,
}: Pick<Repetition, "counted" | "evolution" | "copies">): Polynomial | undefined {
  const known = constantTripCount(counted);
  if (known !== undefined) return constant(known * BigInt(copies));
  const counts = counted.predicate === "ne" && counted.counter.type === I64 && strideOf(counted) === BigInt(copies);
  return counts ? distanceOf(counted, evolution) : undefined;
}

/** The same as code, which is always possible. Zero stands for a full turn of its type. */
export function emitTrips({ counted, evolution, copies }: Repetition, code: Expander): Value {
  const known = constantTripCount(counted);
  if (known !== undefined) return numberOf(I64, known * BigInt(copies));
  const distance = code.integer(distanceOf(counted, evolution), intType(counted.bits));
  const unit = strideOf(counted) / BigInt(copies);
  return unit === 1n ? distance : code.binary("add", code.binary("udiv", code.binary("add", distance, -1), unit), 1);
}

/** The numbers of copies that the body may hold, most first. */
function copyCounts({ stores, variables }: LoopBody, counted: CountedExit): number[] {
  const roots = [stores.length, ...variables.map(({ lanes }) => lanes)].reduce(gcd);
  const most = roots === 0 ? 0 : gcd(roots, Number(strideOf(counted) % BigInt(roots)));
  const counts: number[] = [];
  for (let copies = Math.min(most, MAX_COPIES); copies > 0; copies--) if (most % copies === 0) counts.push(copies);
  return counts;
}

/** With as many copies as can be found, and at least `fewest`. */
export function repetitionOf(loop: Loop, fewest: number): Repetition | undefined {
  const evolution = new ScalarEvolution(loop);
  const counted = loop.height === 1 ? countedExitOf(evolution) : undefined;
  if (!counted || strideOf(counted) < fewest || !meetsBound(counted, evolution)) return undefined;
  const body = loop.instructions().length <= LARGEST_BODY ? readBody(evolution) : undefined;
  for (const copies of body ? copyCounts(body, counted) : []) {
    const iteration = copies >= fewest ? readIteration(body!, copies) : undefined;
    if (iteration) return { ...iteration, evolution, counted, copies };
  }
  return undefined;
}
