// Loop interchange (Allen and Kennedy): another order for a band of perfectly nested loops.
//
//   for j { for i { a[i][j] += b[i][j] } }     =>     for i { for j { a[i][j] += b[i][j] } }
//
// The loads and computations between the loops sink into the innermost. No bound in the band may depend on another
// loop of it, and none of its loops may carry a value.
import { tabulate } from "@phiddle/ir";
import { type Affine, isFixedAlong, stepAlong } from "../analysis/affine.ts";
import type { Condition } from "../analysis/conditions.ts";
import { allOf, ANY, type Distance, EARLIER, LATER, SAME } from "../analysis/dependences.ts";
import { isContiguousAlong, isStore } from "../analysis/memory-access.ts";
import { noDependence, within } from "./legality.ts";
import {
  type Access,
  accessesIn,
  depthOf,
  hasIndependentValues,
  isLevel,
  isMovable,
  lastOf,
  type Level,
  moveInto,
  type Rewrite,
  type Step,
} from "./tree.ts";
import { outgrowsCache } from "./cost.ts";

type Band = readonly Level[];

function bandFrom(level: Level): Band {
  if (!hasIndependentValues(level)) return [];
  const child = level.body.at(-1);
  const inner = child && isLevel(child) && level.body.slice(0, -1).every(isMovable) ? bandFrom(child) : [];
  const uneven = inner.findIndex((other) => !isFixedAlong(lastOf(other), depthOf(level)));
  return [level, ...(uneven < 0 ? inner : inner.slice(0, uneven))];
}

/** If a panel is too large to be read where it lies, the order that lets it be packed: what reuses it is within `row`. */
function panelOrdersOf(band: Band, row: Level, sums: Band): Band[] {
  const others = band.filter((level) => level !== row && !sums.includes(level));
  const [reusing, inner] = [others.at(-1), sums.at(-1) ?? band.at(-1)!.body.find(isLevel)];
  const isPanel = (load: Access): boolean =>
    isFixedAlong(load, depthOf(reusing!)) && isContiguousAlong(load, depthOf(row)) && outgrowsCache(load, inner!);
  return reusing && inner && accessesIn(row).some(isPanel) ? [[...others.slice(0, -1), row, reusing, ...sums]] : [];
}

/**
 * The orders that walk along rows: with the loop along which most accesses are contiguous innermost, and with it just
 * around the loops that update one place.
 */
function ordersOf(band: Band): Band[] {
  const accesses = accessesIn(band[0]!);
  const stores = accesses.filter(isStore);
  const sums = band.filter((level) => stores.every((store) => isFixedAlong(store, depthOf(level))));
  const jumpsAlong = (level: Level): number =>
    accesses.filter((access) => !isFixedAlong(access, depthOf(level)) && !isContiguousAlong(access, depthOf(level)))
      .length;
  const best = band.toReversed().toSorted((a, b) => jumpsAlong(a) - jumpsAlong(b))[0]!;
  const row = band.findLast(
    (level) => stores.length > 0 && stores.every((store) => isContiguousAlong(store, depthOf(level))),
  );
  const orders = [...(row && sums.length > 0 ? [[row, ...sums]] : []), [best]].map((inner) => [
    ...band.filter((level) => !inner.includes(level)),
    ...inner,
  ]);
  const distinct = new Map(
    [band, ...orders, ...(row ? panelOrdersOf(band, row, sums) : [])].map((order) => [
      order.map(depthOf).join(),
      order,
    ]),
  );
  return [...distinct.values()].slice(1);
}

/** The distance vectors that go forwards in the band's order, and backwards in the new one. */
function reversedDistances(band: Band, order: Band): Distance[][] {
  return band.flatMap((carrier, at) =>
    order
      .slice(0, order.indexOf(carrier))
      .filter((level) => band.indexOf(level) > at)
      .map((first) => {
        const distances = band.map((level, index) => {
          if (level === carrier || level === first) return level === carrier ? LATER : EARLIER;
          return index < at || order.indexOf(level) < order.indexOf(first) ? SAME : ANY;
        });
        return within(depthOf(band[0]!), ...distances);
      }),
  );
}

function interchange(band: Band, order: Band): Rewrite {
  const [top, bottom] = [band[0]!, band.at(-1)!];
  const outer = top.bounds.slice(0, -1);
  const sunk = band.slice(0, -1).flatMap((level) => level.body.slice(0, -1));
  const inOrder = (levels: Band): Level => {
    const sourceOf = (depth: number): number =>
      levels[depth - outer.length] ? depthOf(levels[depth - outer.length]!) : depth;
    const permuted = (affine: Affine): Affine => ({
      start: affine.start,
      steps: tabulate(Math.max(affine.steps.length, bottom.bounds.length), (depth) =>
        stepAlong(affine, sourceOf(depth)),
      ),
    });
    const bounds = [
      ...outer,
      ...levels.map((level) => ({ ...lastOf(level), steps: lastOf(level).steps.slice(0, outer.length) })),
    ];
    const [nest] = levels.reduceRight<Step[]>(
      (body, level, index) => [{ ...level, bounds: bounds.slice(0, outer.length + index + 1), body }],
      moveInto(bounds, [...sunk, ...bottom.body], permuted),
    );
    return nest as Level;
  };
  const legality = (): Condition[] | undefined => {
    const sinking = band.slice(1).flatMap((inner, index) =>
      band[index]!.body.slice(0, -1)
        .flatMap(accessesIn)
        .map((load) => noDependence(accessesIn(inner), [load], () => [within(depthOf(inner))])),
    );
    const [accesses, reversed] = [accessesIn(inOrder(band)), reversedDistances(band, order)];
    return allOf([...sinking, noDependence(accesses, accesses, () => reversed)]);
  };
  const places = order.map((level) => band.indexOf(level) + 1).join(", ");
  return {
    steps: [inOrder(order)],
    remark: [`interchanged: its loops now nest in the order ${places}`, top.loop],
    legality,
  };
}

/** The other orders of the longest band that starts at a level, unless that is part of one that starts at `parent`. */
export function interchangesOf(level: Level, parent: Level | undefined): Rewrite[] {
  const band = bandFrom(level);
  const isPart = parent !== undefined && bandFrom(parent).includes(band.at(-1)!);
  return band.length < 2 || isPart ? [] : ordersOf(band).map((order) => interchange(band, order));
}
