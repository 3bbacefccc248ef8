// Loop interchange: the orders that suit a band of loops, and what must hold for one to give the same results.
import { accessedType } from "../analysis/accesses.ts";
import { atomsOf, constant, minus, plus, polynomialKey, times, type Polynomial } from "../analysis/polynomial.ts";
import { smallTripCount } from "../analysis/trip-count.ts";
import { byBase, distanceAlong, lastIterationOf, type TripCounts } from "./extents.ts";
import {
  accessesIn,
  accessOf,
  hasIndependentValues,
  instructionsOf,
  isContiguousAlong,
  isFixedAlong,
  isInnermost,
  isStore,
  motionKey,
  sameBaseAccesses,
  sizeOf,
  stepAlong,
  strideAlong,
} from "./nest.ts";
import type { Level, LoopNest, NestAccess } from "./nest.ts";
import { type LoopShape, reshape } from "./reshape.ts";

/** A loop with no more iterations is better unrolled than made innermost. */
const MAX_SHORT_TRIPS = 3;
/** In iterations: how far an access may run ahead of another or behind it. */
const SHIFTS = [0, -1, 1, -2, 2];

/** A perfect nest down to an innermost loop: each outer loop only computes values for the next, and runs it. */
type Band = readonly Level[];

export interface Interchange {
  readonly band: Band;
  /** The same levels, outermost first. */
  readonly order: Band;
}

function bandFrom(level: Level, nest: LoopNest): Band | undefined {
  if (!hasIndependentValues(level)) return undefined;
  if (isInnermost(level)) return [level];
  const child = level.children[0]!;
  const maySink = instructionsOf(level).every((inst) => {
    const access = accessOf(inst, level, nest);
    return !access || !sameBaseAccesses(access, nest, level).some(isStore);
  });
  const inner = maySink && level.steps.at(-1) === child ? bandFrom(child, nest) : undefined;
  return inner && [level, ...inner];
}

const isLong = (level: Level): boolean => smallTripCount(level.counted, MAX_SHORT_TRIPS) === undefined;

function ifChanged(band: Band, order: Band): Interchange | undefined {
  return order.some((level, index) => level !== band[index]) ? { band, order } : undefined;
}

/** The order of a register tile: innermost the loops that update one place, and around them the one along a row. */
export function sumsInnermost(nest: LoopNest): Interchange | undefined {
  const outer = nest.root.children.find((child) => !isInnermost(child));
  const band = outer && (bandFrom(nest.root, nest) ?? bandFrom(outer, nest));
  if (!band) return undefined;
  const stores = accessesIn(nest, band[0]!).filter(isStore);
  const sums = band.filter(({ depth }) => stores.every((store) => isFixedAlong(store, depth)));
  const row = band.find(({ depth }) => stores.every((store) => isContiguousAlong(store, depth)));
  if (!row || sums.length === 0 || sums.includes(row)) return undefined;
  return ifChanged(band, [...band.filter((level) => level !== row && !sums.includes(level)), row, ...sums]);
}

/** Makes the root innermost, if fewer accesses jump along it than along any other loop. */
export function unitStrideInnermost(nest: LoopNest): Interchange | undefined {
  const band = bandFrom(nest.root, nest);
  if (!band || !isLong(nest.root)) return undefined;
  const jumpsAlong = ({ depth }: Level): number =>
    nest.accesses.filter((access) => !isFixedAlong(access, depth) && !isContiguousAlong(access, depth)).length;
  const inner = band.slice(1);
  const walksRows = nest.accesses.some((access) => isContiguousAlong(access, 0));
  const isBest = walksRows && inner.every((level) => jumpsAlong(nest.root) < jumpsAlong(level));
  return isBest ? ifChanged(band, [...inner, nest.root]) : undefined;
}

export function interchanged(nest: LoopNest, { band, order }: Interchange): LoopNest {
  const steps = order.reduceRight<LoopShape["steps"]>(
    (inner, source) => [{ kind: "shape", source, steps: inner }],
    band.flatMap(instructionsOf),
  );
  return reshape(nest, new Map([[band[0]!, steps.filter((step) => step.kind === "shape")]]));
}

/** How many iterations of a level lie between the accesses of a group, if they differ in nothing else. */
function spreadAlong(group: readonly NestAccess[], { depth }: Level): number | undefined {
  const first = group[0]!;
  const startAfter = (shift: number): string =>
    polynomialKey(plus(first.start, times(stepAlong(first, depth), constant(shift))));
  const shifts = group.map(({ start }) => SHIFTS.find((shift) => startAfter(shift) === polynomialKey(start)));
  return shifts.every((shift) => shift !== undefined) ? Math.max(...shifts) - Math.min(...shifts) : undefined;
}

/** Sorts levels by a guess at the length of their steps, shortest first. The run-time checks confirm the order. */
function byDistance(access: NestAccess, levels: Band): Level[] {
  const unknownsIn = ({ depth }: Level): number => atomsOf(stepAlong(access, depth)).length;
  const lengthOf = ({ depth }: Level): number => Math.abs(Number(strideAlong(access, depth) ?? 0n));
  return levels.toSorted((a, b) => unknownsIn(a) - unknownsIn(b) || lengthOf(a) - lengthOf(b));
}

/**
 * Run-time conditions `p >= 0` that each step is longer than all that the shorter steps cover. Two iterations then
 * touch the same bytes only if they differ in loops that do not move the accesses, or in the one along which the group
 * is spread. Those loops must keep their relative order.
 */
function checksOf(
  group: readonly NestAccess[],
  { band, order }: Interchange,
  trips: TripCounts,
): Polynomial[] | undefined {
  const first = group[0]!;
  const movesAlike = (access: NestAccess): boolean =>
    accessedType(access.inst) === accessedType(first.inst) && motionKey(access) === motionKey(first);
  const spreading = band.find((level) => spreadAlong(group, level) !== undefined);
  if (!spreading || !group.every(movesAlike)) return undefined;
  const spread = spreadAlong(group, spreading)!;
  const carriesOrder = (level: Level): boolean =>
    isFixedAlong(first, level.depth) || (level === spreading && spread > 0);
  const reordered = order.filter(carriesOrder);
  if (band.filter(carriesOrder).some((level, index) => level !== reordered[index])) return undefined;

  const moving = band.filter(({ depth }) => !isFixedAlong(first, depth));
  let covered = constant(sizeOf(first));
  return byDistance(first, moving).map((level) => {
    const distance = distanceAlong(first, level.depth);
    const check = minus(distance, covered);
    const steps = plus(lastIterationOf(level, trips), constant(level === spreading ? spread : 0));
    covered = plus(covered, times(distance, steps));
    return check;
  });
}

/**
 * Run-time conditions `p >= 0` under which the interchange is legal, given that different bases do not overlap.
 * `undefined` if the accesses cannot be analysed.
 */
export function interchangeChecks(
  nest: LoopNest,
  interchange: Interchange,
  trips: TripCounts,
): Polynomial[] | undefined {
  const written = byBase(accessesIn(nest, interchange.band[0]!)).filter((group) => group.some(isStore));
  const checks = written.map((group) => checksOf(group, interchange, trips));
  return checks.every((found) => found !== undefined) ? checks.flat() : undefined;
}
