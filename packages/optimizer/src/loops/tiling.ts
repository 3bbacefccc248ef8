// Register tiling: several iterations of a loop run at once, and share its inner loops. With the iterations as copies
// that is unroll-and-jam (Callahan, Cocke and Kennedy), and with them in lanes it is outer-loop vectorisation.
//
//   for j { s = b[j]; for k < j { s -= l[j][k] * x[k] }; x[j] = s / l[j][j] }
//   =>  for j by 8 { s[0..8] = b[j..j+8];  for k < j { s[0..8] -= l[j..j+8][k] * x[k] };
//                    for p < 8 { for j <= k < j + p { s[p] -= l[j + p][k] * x[k] };  x[j + p] = s[p] / l[j + p][j + p] } }
//
// As there, a tile may end in a *serial tail*, which its iterations run one after another. That takes whatever needs the
// iteration before, and the part of a triangular loop that they do not all have. Each value is still computed by the
// same operations in the same order, so floats stay exact.
import { tabulate } from "@phiddle/ir";
import { type Affine, differenceOf, iterationAt, stepAlong } from "../analysis/affine.ts";
import type { Condition } from "../analysis/conditions.ts";
import { allOf, ANY, type Distance, EARLIER, LATER } from "../analysis/dependences.ts";
import { isContiguousAlong, isStore, strideAlong } from "../analysis/memory-access.ts";
import { constantOf } from "../analysis/polynomial.ts";
import { reductionOf } from "../analysis/reductions.ts";
import { accessPatternOf, VECTOR_BITS } from "../target.ts";
import { noDependence, within } from "./legality.ts";
import { movingAccessesOf, registersOf } from "./registers.ts";
import {
  type Access,
  accessesIn,
  cached,
  depthOf,
  inputsOf,
  isInnermost,
  isLevel,
  isUnevenAlong,
  lastOf,
  type Level,
  placeOf,
  type Step,
} from "./tree.ts";
import { type Panels } from "./packing.ts";
import { type Tile } from "./frame.ts";

const MAX_TRANSPOSED_LANES = 8;

/** How a level runs. Without a tile, it takes one iteration at a time. */
export interface Tiling {
  readonly tile?: Tile;
  /** For the levels of its body. Those in a serial tail have none. */
  readonly inner: ReadonlyMap<Level, Tiling>;
  /** What is packed before the level starts. */
  readonly panels?: Panels;
}

export const UNTILED: Tiling = { inner: new Map() };

const usesCarried = (step: Step, { carried }: Level): boolean =>
  inputsOf(step).some((input) => carried.some(({ phi }) => phi === input));

/** How many more iterations an inner loop has in each iteration of the loop at `depth`. */
export const slopeOf = (inner: Level, depth: number): number => Number(constantOf(stepAlong(lastOf(inner), depth), 64));

/** The triangular loop that begins a tail, if the tile can run at once the iterations that all of its own have. */
export function triangleAt(level: Level, tail: number | undefined): Level | undefined {
  const [inner, depth] = [level.body[tail ?? -1], depthOf(level)];
  if (!inner || !isLevel(inner) || !slopeOf(inner, depth) || usesCarried(inner, level)) return undefined;
  return inner.body.some((step) => isUnevenAlong(step, depth)) ? undefined : inner;
}

/** Where the tail of an outer loop's tile may begin, latest first. Some inner loop must be left to share. */
export const tailsOf: (level: Level) => (number | undefined)[] = cached((level) => {
  const { body, carried } = level;
  const serial = body.findIndex((step) => isUnevenAlong(step, depthOf(level)) || usesCarried(step, level));
  const latest = serial >= 0 ? serial : carried.length > 0 ? body.length : undefined;
  const afterLoops = body.findLastIndex(isLevel) + 1;
  const tails = afterLoops < (latest ?? body.length) ? [latest, afterLoops] : [latest];
  return tails.filter((tail) => body.slice(0, tail).some(isLevel) || triangleAt(level, tail));
});

/** Those of the values that an innermost loop carries which are sums or the like. */
export const reductionsOf = cached(({ carried, loop }: Level) =>
  carried.flatMap(({ phi }) => (phi.block === loop.header && reductionOf(phi, loop)) || []),
);

/** Whether a square of the access's elements can move as vectors along its own loop, and be turned to lie along `axis`. */
export function isTransposable(access: Access, level: Level, axis: number, lanes: number): boolean {
  const fillsVector = Number(access.size) * 8 * lanes === VECTOR_BITS && lanes <= MAX_TRANSPOSED_LANES;
  if (!fillsVector || !isInnermost(level) || !isContiguousAlong(access, depthOf(level))) return false;
  if (accessPatternOf(access.inst, strideAlong(access, axis)) !== "scattered") return false;
  const sameBase = movingAccessesOf(level).filter(({ base }) => base === access.base);
  const store = sameBase.find(isStore);
  // A square is loaded before its first column is stored, and stored after its last is loaded.
  return !store || (store === sameBase.at(-1) && sameBase.every((other) => placeOf(other) === placeOf(store)));
}

/**
 * The loops within `step` that hold both accesses, if a tile around it runs its iterations in order whenever those loops
 * stand still.
 */
function orderedLoops(
  step: Step,
  pair: readonly Access[],
  { tile, inner, panels }: Tiling,
  inLanes: boolean,
): number | undefined {
  if (!isLevel(step) || panels || tile?.tail !== undefined || pair.some((access) => registersOf(step).held.has(access)))
    return undefined;
  if (isInnermost(step)) return (inLanes ? tile?.layout === "lanes" : tile?.layout !== "unrolled") ? 1 : undefined;
  const child = step.body.filter(isLevel).find((level) => pair.every((access) => accessesIn(level).includes(access)));
  const count = child && orderedLoops(child, pair, inner.get(child)!, inLanes);
  return count && count + 1;
}

/** That the shared part of a tile's triangle does not depend on the tail of an earlier iteration, for any width. */
const triangleLegality = cached((level: Level): Condition[] | undefined => {
  const [depth, tail] = [depthOf(level), tailsOf(level)[0]];
  const triangle = triangleAt(level, tail)!;
  const sources = level.body.slice(tail).flatMap(accessesIn);
  if (slopeOf(triangle, depth) < 0) return noDependence(sources, accessesIn(triangle), () => [within(depth, LATER)]);
  // The loop becomes two: one over the starts of tiles, and one from there on. The first alone bounds the shared part.
  const stripMined = ({ start, steps }: Affine): Affine => ({
    start,
    steps: steps.length > depth ? steps.toSpliced(depth, 0, steps[depth]!) : steps,
  });
  const inTile = (access: Access): Access => {
    const strips = [lastOf(level), differenceOf(lastOf(level), iterationAt(depth))];
    return { ...access, ...stripMined(access), bounds: access.bounds.map(stripMined).toSpliced(depth, 1, ...strips) };
  };
  const shared = accessesIn(triangle)
    .map(inTile)
    .map((access) => ({ ...access, bounds: access.bounds.with(depth + 2, lastOf(triangle)) }));
  return noDependence(sources.map(inTile), shared, () => [within(depth + 1, LATER)]);
});

/** The conditions under which a level's tile keeps the order of every dependence, or `undefined` if it may not. */
export function tileLegality(level: Level, { tile, inner }: Tiling): Condition[] | undefined {
  if (!tile || tile.layout === "unrolled") return [];
  const { body } = level;
  // Only in an innermost loop is a dependence likely to reach past a tile.
  const inTile = within(depthOf(level), isInnermost(level) ? [1, tile.width - 1] : LATER);
  const positions = new Map(body.flatMap((step, at) => accessesIn(step).map((access) => [access, at] as const)));
  const harmful = (source: Access, sink: Access): Distance[][] => {
    const [from, to] = [positions.get(source)!, positions.get(sink)!];
    if (from < to) return [];
    const step = body[to]!;
    const loops =
      from === to && isLevel(step) && orderedLoops(step, [source, sink], inner.get(step)!, tile.layout === "lanes");
    return loops ? tabulate(loops, (outer) => [...inTile, ...tabulate(outer, () => ANY), EARLIER]) : [inTile];
  };
  const together = noDependence(accessesIn(level), body.slice(0, tile.tail).flatMap(accessesIn), harmful);
  return together && triangleAt(level, tile.tail) ? allOf([together, triangleLegality(level)]) : together;
}
