// The bytes that the accesses of a nest cover, in terms of how often its loops run.
import { groupBy, type Loop, type Value } from "@phiddle/ir";
import {
  constant,
  constantTermOf,
  iterationOf,
  minus,
  plus,
  polynomialKey,
  times,
  withoutConstantTerm,
  ZERO,
} from "../analysis/polynomial.ts";
import type { Polynomial } from "../analysis/polynomial.ts";
import { type Level, motionKey, type NestAccess, pathTo, sizeOf, stepAlong, strideAlong } from "./nest.ts";

export type TripCounts = ReadonlyMap<Loop, Value>;

/** The first byte, and the one after the last. */
type ByteExtent = readonly [Polynomial, Polynomial];

export const lastIterationOf = (level: Level, trips: TripCounts): Polynomial =>
  minus(iterationOf(trips.get(level.loop)!), constant(1));

/** A step that is not constant counts as upwards, which a run-time check confirms. */
const goesDown = (access: NestAccess, depth: number): boolean => (strideAlong(access, depth) ?? 0n) < 0n;

export const distanceAlong = (access: NestAccess, depth: number): Polynomial =>
  goesDown(access, depth) ? minus(ZERO, stepAlong(access, depth)) : stepAlong(access, depth);
export const variablePartOf = ({ start }: NestAccess): string => polynomialKey(withoutConstantTerm(start));

export const byBase = (accesses: Iterable<NestAccess>): NestAccess[][] => groupBy(accesses, ({ base }) => base);

/** What some accesses touch as the loops from a depth inwards run. Those a constant apart share an extent. */
export function extentsOf(accesses: readonly NestAccess[], from: number, trips: TripCounts): ByteExtent[] {
  return groupBy(accesses, (access) => `${variablePartOf(access)} ${motionKey(access)}`).map((alike) => {
    const sorted = alike.toSorted((a, b) => Number(constantTermOf(a.start) - constantTermOf(b.start)));
    const first = sorted[0]!;
    const largest = Math.max(...alike.map((access) => Number(sizeOf(access))));
    let [low, high] = [first.start, plus(sorted.at(-1)!.start, constant(largest))];
    for (const level of pathTo(first.level).slice(from)) {
      const travel = times(stepAlong(first, level.depth), lastIterationOf(level, trips));
      if (goesDown(first, level.depth)) low = plus(low, travel);
      else high = plus(high, travel);
    }
    return [low, high];
  });
}
