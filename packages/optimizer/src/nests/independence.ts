// The test, before a nest, that running its iterations in tiles changes nothing that they read or write.
// Accesses with different bases must stay apart altogether. Those with the same base are compared by their steps.
import { boolConstant, uniformInt, type Loop, type Value } from "@phiddle/ir";
import type { Aliases } from "../analysis/aliases.ts";
import { constant, constantTermOf, minus, plus, polynomialKey, times, ZERO } from "../analysis/polynomial.ts";
import type { Polynomial } from "../analysis/polynomial.ts";
import type { Expander } from "../emit/expander.ts";
import { emitIsLast } from "../emit/trip-count.ts";
import { iterationOf } from "../vectorize/widen.ts";
import { accessesIn, isFixedAlong, isInnermost, isSamePlace, isStore, motionKey } from "./nest.ts";
import { pathTo, sizeOf, stepAlong, strideAlong, type Access, type Level, type Nest } from "./nest.ts";
import type { Tiling } from "./tiling.ts";

const LARGEST_STEP = 2 ** 30;

export type Trips = ReadonlyMap<Loop, Value>;

/** The first byte, and the one after the last. */
type Extent = readonly [Polynomial, Polynomial];

export const lastIterationOf = (level: Level, trips: Trips): Polynomial =>
  minus(iterationOf(trips.get(level.loop)!), constant(1));

/** A step that is not a constant is tested to go up. */
const goesDown = (access: Access, depth: number): boolean => (strideAlong(access, depth) ?? 0n) < 0n;

export const distanceAlong = (access: Access, depth: number): Polynomial =>
  goesDown(access, depth) ? minus(ZERO, stepAlong(access, depth)) : stepAlong(access, depth);

const variablePartOf = ({ start }: Access): string => polynomialKey(minus(start, constant(constantTermOf(start))));
export const byBase = (accesses: Iterable<Access>): Access[][] => [...groupBy(accesses, ({ base }) => base).values()];

function groupBy<K>(accesses: Iterable<Access>, keyOf: (access: Access) => K): Map<K, Access[]> {
  const groups = new Map<K, Access[]>();
  for (const access of accesses) groups.set(keyOf(access), [...(groups.get(keyOf(access)) ?? []), access]);
  return groups;
}

/** What some accesses touch as the loops from a depth inwards run. Those a constant apart share an extent. */
function extentsOf(accesses: readonly Access[], from: number, trips: Trips): Extent[] {
  return [...groupBy(accesses, (access) => `${variablePartOf(access)} ${motionKey(access)}`).values()].map((alike) => {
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

/**
 * What must not be negative for the iterations of a tile to touch different bytes through one base.
 * Nothing if that cannot be told.
 */
function marginsOf(group: readonly Access[], level: Level, width: number, trips: Trips): Polynomial[] | undefined {
  const first = group[0]!;
  const { depth } = level;
  const outerKey = (access: Access): string =>
    [variablePartOf(access), ...access.steps.slice(0, depth + 1).map(polynomialKey)].join(" ");
  if (group.some((access) => outerKey(access) !== outerKey(first))) return undefined;
  const distance = distanceAlong(first, depth);

  const [across, ...others] = pathTo(first.level).filter(
    (inner) => inner.depth > depth && !isFixedAlong(first, inner.depth),
  );
  const isColumn = across && others.length === 0 && strideAlong(first, depth) === sizeOf(first);
  if (isColumn && group.every((access) => isSamePlace(access, first))) {
    return [minus(distanceAlong(first, across.depth), times(distance, constant(width)))];
  }
  const extents = extentsOf(group, depth + 1, trips);
  return extents.flatMap(([low]) => extents.map(([, high]) => minus(distance, minus(high, low))));
}

/** Whether the iterations all update one row, in an inner loop with lanes of its own, which keeps them in order. */
function isSharedRow(group: readonly Access[], level: Level, { tiles }: Tiling): boolean {
  const first = group[0]!;
  const inner = first.level;
  const hasOwnLanes = inner.parent === level && isInnermost(inner) && tiles.get(inner)?.layout === "lanes";
  return hasOwnLanes && isFixedAlong(first, level.depth) && group.every((access) => isSamePlace(access, first));
}

export function tileMargins(nest: Nest, tiling: Tiling, trips: Trips): Polynomial[] | undefined {
  const margins: Polynomial[] = [];
  for (const [level, { layout, width }] of tiling.tiles) {
    if (layout === "unrolled" || width === 1) continue;
    for (const group of byBase(accessesIn(nest, level))) {
      if (!group.some(isStore) || isSharedRow(group, level, tiling)) continue;
      const found = marginsOf(group, level, width, trips);
      if (!found) return undefined;
      margins.push(...found);
    }
  }
  return margins;
}

function emitBasesApart(nest: Nest, trips: Trips, aliases: Aliases, code: Expander): Value[] {
  const groups = byBase(nest.accesses);
  const bounds = new Map<Access[], readonly [Value, Value]>();
  const boundsOf = (group: Access[]): readonly [Value, Value] => {
    if (!bounds.has(group)) {
      const extents = extentsOf(group, 0, trips);
      const outermost = (side: 0 | 1, op: "umin" | "umax"): Value =>
        extents.map((extent) => code.integer(extent[side], code.indexType)).reduce((a, b) => code.binary(op, a, b));
      bounds.set(group, [outermost(0, "umin"), outermost(1, "umax")]);
    }
    return bounds.get(group)!;
  };
  return groups.flatMap((group, index) =>
    groups
      .slice(0, index)
      .filter((other) => group.some((a) => other.some((b) => aliases.mayEverConflict(a.inst, b.inst))))
      .map((other) => {
        const [[low, high], [otherLow, otherHigh]] = [boundsOf(group), boundsOf(other)];
        return code.binary("or", code.compare("ule", high, otherLow), code.compare("ule", otherHigh, low));
      }),
  );
}

/** That the inner loops are entered, run as often as `trips` says, and take their unknown steps upwards. */
function emitIsRegular(nest: Nest, trips: Trips, code: Expander): Value[] {
  const guards = [...nest.guards].map(([condition, holds]) => (holds ? condition : code.compare("eq", condition, 0)));
  const counts = nest.levels.flatMap((level) => [
    code.compare("ne", trips.get(level.loop)!, 0),
    emitIsLast(level.counting, lastIterationOf(level, trips), code),
  ]);
  const unknownSteps = nest.accesses.flatMap((access) =>
    access.steps.filter((_, depth) => strideAlong(access, depth) === undefined),
  );
  const steps = [...new Map(unknownSteps.map((step) => [polynomialKey(step), step])).values()];
  const goUp = steps.map((step) => code.compare("ule", code.integer(step, code.indexType), LARGEST_STEP));
  return [...guards, ...counts, ...goUp];
}

/** That no margin is negative, and all that the margins take for granted. Nothing if the test could never pass. */
export function emitIsIndependent(
  nest: Nest,
  margins: readonly Polynomial[],
  trips: Trips,
  aliases: Aliases,
  code: Expander,
): Value | undefined {
  const tests = [
    ...margins.map((margin) => code.compare("sge", code.integer(margin, code.indexType), 0)),
    ...emitIsRegular(nest, trips, code),
    ...emitBasesApart(nest, trips, aliases, code),
  ];
  if (tests.some((test) => uniformInt(test) === 0n)) return undefined;
  // Where a guard fails, the program never looks at what the other tests are made of, and that may be poison.
  return tests
    .filter((test) => test.kind !== "int")
    .map((test) => (nest.guards.size > 0 ? code.builder.unary("freeze", test) : test))
    .reduce<Value>((all, test) => code.binary("and", test, all), boolConstant(true));
}
