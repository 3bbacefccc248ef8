// What must hold for the iterations of a tile to run at once, given that bases are apart.
import { constant, iterationOf, minus, polynomialKey, times, type Polynomial } from "../analysis/polynomial.ts";
import { byBase, distanceAlong, extentsOf, variablePartOf, type Trips } from "./extents.ts";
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
import type { Access, Level, Nest } from "./nest.ts";
import type { Tiling } from "./tiling.ts";

/** A symmetric matrix is filled along a row and down the column that starts with it, or after it. */
function mirrorMargins(group: readonly Access[], level: Level, trips: Trips): Polynomial[] | undefined {
  const row = group.find((access) => isContiguousAlong(access, 0));
  const column = row && group.find((access) => !isSamePlace(access, row));
  if (level.depth > 0 || !row || !column || sizeOf(row) !== sizeOf(column)) return undefined;
  const isRowOrColumn = (access: Access): boolean =>
    (isSamePlace(access, row) || isSamePlace(access, column)) && access.steps.slice(1).every((step) => step.size === 0);
  if (!group.every(isRowOrColumn)) return undefined;
  const length = times(iterationOf(trips.get(level.loop)!), constant(sizeOf(row)));
  const [gap, step] = [minus(column.start, row.start), stepAlong(column, 0)];
  return gap.size === 0 ? [minus(step, length)] : [minus(gap, length), minus(step, constant(sizeOf(row)))];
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
  if (group.some((access) => outerKey(access) !== outerKey(first))) return mirrorMargins(group, level, trips);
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
function isSharedRow(group: readonly Access[], level: Level, { tiles }: Tiling): boolean {
  const first = group[0]!;
  const inner = first.level;
  const hasOwnLanes = inner.parent === level && isInnermost(inner) && tiles.get(inner)?.layout === "lanes";
  return hasOwnLanes && isFixedAlong(first, level.depth) && group.every((access) => isSamePlace(access, first));
}

/** What must not be negative. Nothing if that cannot be told. */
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
