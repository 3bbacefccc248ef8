// Run-time checks under which the iterations of a tile may run at once, given that different bases do not overlap.
import { constant, iterationOf, minus, type Polynomial, polynomialKey, times } from "../analysis/polynomial.ts";
import { byBase, distanceAlong, extentsOf, type TripCounts, variablePartOf } from "./extents.ts";
import {
  accessesIn,
  isContiguousAlong,
  isFixedAlong,
  isInnermost,
  isSamePlace,
  isStore,
  pathTo,
  sizeOf,
  stepAlong,
  strideAlong,
} from "./nest.ts";
import type { Level, LoopNest, NestAccess } from "./nest.ts";
import type { Tiling } from "./tiling.ts";

/** For a symmetric matrix that is filled along a row and down the column that starts with it, or after it. */
function mirrorChecks(group: readonly NestAccess[], level: Level, trips: TripCounts): Polynomial[] | undefined {
  const row = group.find((access) => isContiguousAlong(access, 0));
  const column = row && group.find((access) => !isSamePlace(access, row));
  if (level.depth > 0 || !row || !column || sizeOf(row) !== sizeOf(column)) return undefined;
  const isRowOrColumn = (access: NestAccess): boolean =>
    (isSamePlace(access, row) || isSamePlace(access, column)) && access.steps.slice(1).every((step) => step.size === 0);
  if (!group.every(isRowOrColumn)) return undefined;
  const length = times(iterationOf(trips.get(level.loop)!), constant(sizeOf(row)));
  const [gap, step] = [minus(column.start, row.start), stepAlong(column, 0)];
  return gap.size === 0 ? [minus(step, length)] : [minus(gap, length), minus(step, constant(sizeOf(row)))];
}

/**
 * Run-time conditions `p >= 0` under which a tile's iterations touch different bytes through one base, or `undefined`
 * if the accesses cannot be analysed.
 */
function checksOf(
  group: readonly NestAccess[],
  level: Level,
  width: number,
  trips: TripCounts,
): Polynomial[] | undefined {
  const first = group[0]!;
  const { depth } = level;
  const outerKey = (access: NestAccess): string =>
    [variablePartOf(access), ...access.steps.slice(0, depth + 1).map(polynomialKey)].join(" ");
  if (group.some((access) => outerKey(access) !== outerKey(first))) return mirrorChecks(group, level, trips);
  if (isFixedAlong(first, depth)) return undefined;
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
function isSharedRow(group: readonly NestAccess[], level: Level, { tiles }: Tiling): boolean {
  const first = group[0]!;
  const inner = first.level;
  const hasOwnLanes = inner.parent === level && isInnermost(inner) && tiles.get(inner)?.layout === "lanes";
  return hasOwnLanes && isFixedAlong(first, level.depth) && group.every((access) => isSamePlace(access, first));
}

/**
 * Run-time conditions `p >= 0` under which each tile's iterations are independent, or `undefined` if the accesses
 * cannot be analysed.
 */
export function tileChecks(nest: LoopNest, tiling: Tiling, trips: TripCounts): Polynomial[] | undefined {
  const checks: Polynomial[] = [];
  for (const [level, { layout, width }] of tiling.tiles) {
    if (layout === "unrolled" || width === 1) continue;
    for (const group of byBase(accessesIn(nest, level))) {
      if (!group.some(isStore) || isSharedRow(group, level, tiling)) continue;
      const found = checksOf(group, level, width, trips);
      if (!found) return undefined;
      checks.push(...found);
    }
  }
  return checks;
}
