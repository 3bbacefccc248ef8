// Chooses a tiling: how many iterations of each loop of a nest run at once, and which loop's iterations fill the lanes.
// Only a profitable tiling is returned. The root must have no loop-carried values.
import { laneBits } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { plus, polynomialKey } from "../analysis/polynomial.ts";
import { reductionOf } from "../analysis/reductions.ts";
import { smallTripCount } from "../analysis/trip-count.ts";
import { VECTOR_BITS } from "../target.ts";
import {
  accessesIn,
  accumulatorsOf,
  carriedBy,
  forwardingsOf,
  hasIndependentValues,
  instructionsOf,
  isContiguousAlong,
  isDenseAlong,
  isFixedAlong,
  isInnermost,
  isSamePlace,
  isStore,
  isWithin,
  motionKey,
  movingAccessesOf,
  pathTo,
  sameBaseAccesses,
  sizeOf,
  stepAlong,
} from "./nest.ts";
import type { Level, LoopNest, NestAccess } from "./nest.ts";

/** V8 spills past about 15 live vectors, and the operands need the rest. */
const ACCUMULATORS = 8;
const TILE_ROWS = 4;
const JAMMED_ROWS = 8;
const MAX_TRANSPOSED_LANES = 8;
/** In bytes. */
const CACHE_LINE = 64;

/**
 * How the iterations that run at once are laid out: across the `lanes` of vectors, as `jammed` copies that share
 * their inner loops, or `unrolled` one after another.
 */
export interface Tile {
  readonly layout: "lanes" | "jammed" | "unrolled";
  /** A power of two. */
  readonly width: number;
}

export interface Tiling {
  readonly lanes: number;
  /** The other levels run one iteration at a time. */
  readonly tiles: ReadonlyMap<Level, Tile>;
}

export const UNTILED: Tiling = { lanes: 1, tiles: new Map() };

function lanesOf(nest: LoopNest): number {
  const widths = nest.levels.flatMap(instructionsOf).map((inst) => laneBits(accessedType(inst)));
  return VECTOR_BITS / Math.max(8, ...widths);
}

/** The width, halved until the loop may have that many iterations. */
function fitted(width: number, level: Level): number {
  const trips = smallTripCount(level.counted, width) ?? width;
  return 2 ** Math.floor(Math.log2(trips));
}

const isOneVector = (access: NestAccess, { depth }: Level): boolean =>
  isContiguousAlong(access, depth) || (isFixedAlong(access, depth) && !isStore(access));

/** Whether a square of its elements can be moved as vectors along its own loop, and turned to lie across the lanes. */
export function isTransposable(access: NestAccess, nest: LoopNest, lanes: number): boolean {
  const { level } = access;
  const fillsVector = Number(sizeOf(access)) * 8 * lanes === VECTOR_BITS && lanes <= MAX_TRANSPOSED_LANES;
  if (!fillsVector || !isInnermost(level) || !isContiguousAlong(access, level.depth)) return false;
  const sameBase = sameBaseAccesses(access, nest, level);
  const store = sameBase.find(isStore);
  if (!store) return true;
  // A square is loaded before its first column is stored, and stored after its last is loaded.
  const forwardings = forwardingsOf(level, nest);
  return store === sameBase.at(-1) && sameBase.every((other) => forwardings.has(other) || isSamePlace(other, store));
}

function hasWholeVectors(level: Level, nest: LoopNest, lanes: number): boolean {
  if (!hasIndependentValues(level) || fitted(lanes, level) < lanes) return false;
  return accessesIn(nest, level).every((access) => isOneVector(access, level)) && forwardingsOf(level, nest).size === 0;
}

/** The loop vectoriser folds such a loop along its rows, with nothing to transpose. */
function isFreeReduction(level: Level, reassociate: boolean): boolean {
  const reductions = carriedBy(level).map((phi) => reductionOf(phi, level.loop));
  return reductions.length > 0 && reductions.every((reduction) => reduction && (reassociate || !reduction.isOrdered));
}

/** Whether a loop within `axis`, down to an innermost one, could take the lanes with nothing to transpose. */
function hasBetterAxis(axis: Level, innermost: Level, nest: LoopNest, lanes: number): boolean {
  const within = pathTo(innermost).slice(axis.depth + 1);
  return within.some((level) => hasWholeVectors(level, nest, lanes));
}

/** Tiles for the innermost loops within `axis`, when its iterations lie across the lanes. */
function innerTiles(axis: Level, nest: LoopNest, lanes: number, reassociate: boolean): Map<Level, Tile> | undefined {
  const tiles = new Map<Level, Tile>();
  for (const level of nest.levels.filter((other) => isInnermost(other) && isWithin(other, axis))) {
    if (level.parent === nest.root && hasWholeVectors(level, nest, lanes)) {
      tiles.set(level, { layout: "lanes", width: lanes });
      continue;
    }
    const strided = movingAccessesOf(level, nest).filter((access) => !isOneVector(access, axis));
    if (strided.length === 0) continue;
    if (hasBetterAxis(axis, level, nest, lanes)) return undefined;
    // The loop vectoriser does better with bytes, as it picks them sixteen at a time.
    if (strided.every((access) => isDenseAlong(access, axis.depth) && sizeOf(access) > 1n)) continue;
    const hasSquares = strided.every((access) => isTransposable(access, nest, lanes));
    if (!hasSquares || fitted(lanes, level) < lanes) return undefined;
    tiles.set(level, { layout: "unrolled", width: lanes });
  }
  const transposed = [...tiles.keys()].filter((level) => tiles.get(level)!.layout === "unrolled");
  const isNeedless = transposed.length > 0 && transposed.every((level) => isFreeReduction(level, reassociate));
  return isNeedless ? undefined : tiles;
}

/** How many vectors of each value fit beside the others that the inner loops keep. */
function vectorsThatFit(axis: Level, nest: LoopNest): number {
  const inner = nest.levels.filter((level) => level !== axis && isWithin(level, axis));
  const kept = inner.map((level) => carriedBy(level).length + accumulatorsOf(level, nest).length);
  return Math.max(1, ACCUMULATORS / 2 ** Math.ceil(Math.log2(Math.max(1, ...kept))));
}

/** Lanes across the one outer loop in the root, and several iterations of the root that share its loads. */
export function registerTiling(nest: LoopNest, reassociate: boolean): Tiling | undefined {
  const lanes = lanesOf(nest);
  const axis = nest.root.children.find((child) => !isInnermost(child));
  if (!axis || !hasIndependentValues(axis)) return undefined;
  const others = nest.root.children.filter((child) => child !== axis);
  if (!others.every((other) => isInnermost(other) && hasWholeVectors(other, nest, lanes))) return undefined;
  const isShared = (access: NestAccess): boolean =>
    isInnermost(access.level) && isFixedAlong(access, 0) && !isFixedAlong(access, axis.depth);
  if (!accessesIn(nest, axis).some(isShared) || fitted(lanes, axis) < lanes) return undefined;
  const tiles = innerTiles(axis, nest, lanes, reassociate);
  if (!tiles) return undefined;
  const vectors = vectorsThatFit(axis, nest);
  const rows = fitted(Math.min(TILE_ROWS, vectors), nest.root);
  const columns = tiles.size > 0 ? 1 : vectors / rows;
  for (const other of others) tiles.set(other, { layout: "lanes", width: lanes });
  tiles.set(axis, { layout: "lanes", width: fitted(lanes * columns, axis) });
  tiles.set(nest.root, { layout: "jammed", width: rows });
  return { lanes, tiles };
}

/** Whether an inner loop touches what it touched in the root's iteration before. */
function reusesRows(nest: LoopNest): boolean {
  const inner = nest.accesses.filter((access) => access.level !== nest.root);
  const places = new Set(inner.map((access) => `${polynomialKey(access.start)} ${motionKey(access)}`));
  return inner.some((access) =>
    places.has(`${polynomialKey(plus(access.start, stepAlong(access, 0)))} ${motionKey(access)}`),
  );
}

/** Stores that walk down a column fill a line of the cache in each row, as it may be gone by the next visit. */
function transposedRows(nest: LoopNest): number {
  const column = nest.accesses.find(
    (access) => isStore(access) && isContiguousAlong(access, 0) && access.steps.slice(1).some((step) => step.size > 0),
  );
  return column ? CACHE_LINE / Number(sizeOf(column)) : JAMMED_ROWS;
}

/** Lanes across the root; or, if its inner loops have lanes of their own, iterations of it that share their rows. */
export function rootTiling(nest: LoopNest, reassociate: boolean): Tiling | undefined {
  const lanes = lanesOf(nest);
  const { root } = nest;
  const tiles = innerTiles(root, nest, lanes, reassociate);
  if (!tiles) return undefined;
  if (root.children.every((child) => tiles.get(child)?.layout === "lanes")) {
    const width = fitted(JAMMED_ROWS, root);
    return width > 1 && reusesRows(nest) ? { lanes, tiles: tiles.set(root, { layout: "jammed", width }) } : undefined;
  }
  // No two vectors share a load here, and each load takes a register too.
  const vectors = Math.ceil(vectorsThatFit(root, nest) / 2);
  const width = fitted(tiles.size > 0 ? Math.max(transposedRows(nest), lanes) : lanes * vectors, root);
  return width < lanes ? undefined : { lanes, tiles: tiles.set(root, { layout: "lanes", width }) };
}
