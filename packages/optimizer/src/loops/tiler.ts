// Chooses the tile of each loop in a tree, by dynamic programming: the best way to run a loop depends only on the shape
// of the tile around it. Of the tiles that fit in the registers, the cheapest legal one wins, and a larger one must be
// clearly cheaper.
//
// An outer loop is tried in lanes only if an inner one is slow in its own, and jammed only if its iterations share data.
import { laneBits, madeBy } from "@phiddle/ir";
import { isFixedAlong } from "../analysis/affine.ts";
import type { Condition } from "../analysis/conditions.ts";
import { strideAlong } from "../analysis/memory-access.ts";
import { accessPatternOf, COST, VECTOR_BITS } from "../target.ts";
import { bodyCost, entryCost, expectedTripsOf, isReusedAlong, outgrowsCache, packingCost, sum } from "./cost.ts";
import { copiesOf, OUTSIDE, shapeWithin, type Tile, type TileShape } from "./frame.ts";
import { isTransposable, reductionsOf, slopeOf, tailsOf, tileLegality, type Tiling, triangleAt } from "./tiling.ts";
import {
  type Access,
  accessesIn,
  cached,
  constantTripsOf,
  depthOf,
  hasIndependentValues,
  isInnermost,
  isLevel,
  type Level,
  levelsIn,
  type Step,
  stepsIn,
} from "./tree.ts";
import { movingAccessesOf } from "./registers.ts";
import { packingLegality, type Panels, panelsOf } from "./packing.ts";
import { allOf } from "../analysis/dependences.ts";
import { identityOf } from "../vector/cycles/reductions.ts";

/** Of the code in one tile. */
const MAX_COPIES = 8;
/** For each step of a loop, what each doubling of its code must gain. Large code takes long to compile. */
const GAIN_PER_STEP = 0.002;
/** In steps. A smaller loop counts as this large. */
const SMALL_LOOP = 15;
/** Packing must be a clear gain. */
const PACKING_PENALTY = 1.12;
/** A loop that fills fewer vectors than this spends much of its time on getting started. */
const FEW_VECTORS = 4;

export interface Plan extends Tiling {
  readonly inner: ReadonlyMap<Level, Plan>;
  readonly cost: number;
  /** For this level's tile alone. */
  readonly conditions: readonly Condition[];
}

/** What the loops around a level have chosen. */
interface Surroundings {
  readonly shape: TileShape;
  /** In a serial tail, nothing is tiled. */
  readonly isSerial: boolean;
  readonly packed: readonly Access[];
}

const FREE: Surroundings = { shape: OUTSIDE, isSerial: false, packed: [] };

export interface TilerOptions {
  readonly reassociate: boolean;
  /** Whether to plan the code as the loop vectoriser would leave it, for comparison. */
  readonly asWritten: boolean;
}

/** Enough to fill a vector with the narrowest elements that the level moves over. */
const fullLanesOf = cached((level: Level): number => {
  const sizes = accessesIn(level).flatMap((access) =>
    isFixedAlong(access, depthOf(level)) ? [] : [Number(access.size)],
  );
  return VECTOR_BITS / 8 / (sizes.length > 0 ? Math.min(...sizes) : 4);
});

const lanesOf = (level: Level): number =>
  Math.min(fullLanesOf(level), 2 ** Math.floor(Math.log2(constantTripsOf(level) ?? Infinity)));

const isScatteredAlong = (access: Access, depth: number): boolean =>
  accessPatternOf(access.inst, strideAlong(access, depth)) === "scattered";

/** The widths of `least` times a power of two that are worth trying, with room for so many copies. */
function widthsOf(level: Level, least: number, room: number, fewest: number): number[] {
  const most = Math.min(room, 2 ** Math.floor(Math.log2((constantTripsOf(level) ?? Infinity) / least)));
  const counts = [1, 2, 4, 8].filter((copies) => copies <= most && copies >= Math.min(fewest, most));
  return counts.map((copies) => copies * least).filter((width) => width > 1);
}

/** How many whole tiles' worth of time a level takes. What a tile leaves runs in a narrower one, or none, and slower. */
function roundsOf(level: Level, { width, lanes }: Tile): number {
  const [known, trips] = [constantTripsOf(level), expectedTripsOf(level)];
  const leftBy = (count: number): number => (known === undefined ? Math.min(trips, (count - 1) / 2) : known % count);
  const [left, single] = [leftBy(width), lanes > 1 ? leftBy(lanes) : leftBy(width)];
  return (trips - left) / width + ((left - single) / lanes + single) / Math.sqrt(width / lanes);
}

function sizePenaltyOf(level: Level, { width, lanes }: Tile): number {
  const steps = isInnermost(level) ? SMALL_LOOP : Math.max(SMALL_LOOP, stepsIn(level).length);
  return (1 + GAIN_PER_STEP * SMALL_LOOP) * (1 + GAIN_PER_STEP * steps) ** Math.log2(width / lanes);
}

const usesOuterLanes = ({ tile, inner }: Plan): boolean =>
  inner.size === 0 ? tile?.layout !== "lanes" : [...inner.values()].some(usesOuterLanes);

export class Tiler {
  readonly #options: TilerOptions;
  readonly #plans = cached<Level, Map<string, Plan>>(() => new Map());

  constructor(options: TilerOptions) {
    this.#options = options;
  }

  /** The best plan for a level. */
  plan(level: Level, around = FREE): Plan {
    const { shape, isSerial, packed } = around;
    const [plans, key] = [this.#plans(level), `${shape.widths.join()} ${shape.axis} ${isSerial} ${packed.length}`];
    if (!plans.has(key)) plans.set(key, this.#choose(level, around));
    return plans.get(key)!;
  }

  #choose(level: Level, around: Surroundings): Plan {
    const { shape, isSerial } = around;
    const tiles = isSerial ? [] : isInnermost(level) ? this.#innerTiles(level, around) : this.#outerTiles(level, shape);
    const panels = isSerial ? undefined : panelsOf(level, shape);
    const isSlow = (load: Access): boolean =>
      isScatteredAlong(load, shape.axis!) ||
      (isScatteredAlong(load, depthOf(panels!.inner)) && outgrowsCache(load, panels!.inner));
    const packings = panels?.loads.some(isSlow) ? [undefined, panels] : [undefined];
    const plans = [undefined, ...tiles].flatMap((tile) =>
      packings.map((packing) => this.#withTile(level, around, tile, packing)),
    );
    for (const plan of plans.toSorted((a, b) => a.cost - b.cost)) {
      if (plan.tile?.layout === "lanes" && !isInnermost(level) && !usesOuterLanes(plan)) continue;
      const conditions = allOf([
        tileLegality(level, plan),
        plan.panels ? packingLegality(level, plan.panels, shape) : [],
      ]);
      if (conditions) return { ...plan, conditions };
    }
    return plans[0]!;
  }

  #innerTiles(level: Level, { shape: outer, packed }: Surroundings): Tile[] {
    if (packed.length > 0) return [];
    const { axis, lanes } = outer;
    const tiles: Tile[] = [];
    if (axis !== undefined && movingAccessesOf(level).some((access) => isTransposable(access, level, axis, lanes))) {
      tiles.push(...widthsOf(level, lanes, 1, 1).map((width): Tile => ({ layout: "unrolled", width, lanes: 1 })));
    }
    const [own, copies] = [lanesOf(level), copiesOf(outer) * lanes];
    const isFree = axis === undefined ? this.#mayReduce(level, copies > 1) : hasIndependentValues(level);
    if (own === 1 || !isFree || copies > 2 * MAX_COPIES) return tiles;
    const widths = widthsOf(level, own, Math.max(1, MAX_COPIES / 2 / copies), copies === 1 ? 4 : 1);
    return [...tiles, ...widths.map((width): Tile => ({ layout: "lanes", width, lanes: own }))];
  }

  /** Outside a tile a loop is left to the loop vectoriser, which also has ways with selections and with narrow terms. */
  #mayReduce(level: Level, isInTile: boolean): boolean {
    const reductions = reductionsOf(level).filter(({ isOrdered }) => this.#options.reassociate || !isOrdered);
    return level.carried.every(({ phi, next }) => {
      const op = reductions.find((reduction) => reduction.phi === phi)?.op;
      if (!isInTile) return op !== undefined || madeBy(next, "select")?.operands.includes(phi);
      const bits = laneBits(phi.type);
      return op !== undefined && identityOf(op, bits) !== undefined && bits * lanesOf(level) === VECTOR_BITS;
    });
  }

  /** Whether an innermost loop lacks lanes of its own, or gains little from them. */
  #isSlow(level: Level): boolean {
    const alone = { ...OUTSIDE, widths: level.bounds.slice(1).map(() => 1) };
    const isShort = expectedTripsOf(level) < FEW_VECTORS * fullLanesOf(level);
    return (
      isShort ||
      !this.plan(level, { ...FREE, shape: alone }).tile ||
      movingAccessesOf(level).some((access) => isScatteredAlong(access, depthOf(level)))
    );
  }

  readonly #layoutsOf = cached((level: Level): Tile["layout"][] => {
    const depth = depthOf(level);
    const innermost = levelsIn(level).filter(isInnermost);
    const suitsLanes = (inner: Level): boolean =>
      depthOf(inner) <= depth + 2 || !movingAccessesOf(inner).some((access) => isScatteredAlong(access, depth));
    const layouts: Tile["layout"][] = [];
    if (lanesOf(level) > 1 && innermost.some((inner) => suitsLanes(inner) && this.#isSlow(inner)))
      layouts.push("lanes");
    if (innermost.some((inner) => isReusedAlong(inner, depth))) layouts.push("jammed");
    return layouts;
  });

  #outerTiles(level: Level, outer: TileShape): Tile[] {
    const jammed = outer.widths.filter((width, depth) => width > 1 && depth !== outer.axis).length;
    const layouts = this.#options.asWritten ? [] : this.#layoutsOf(level);
    return layouts.flatMap((layout) => {
      if (layout === "lanes" ? outer.axis !== undefined || jammed > 1 : jammed > (outer.axis === undefined ? 1 : 0))
        return [];
      const lanes = layout === "lanes" ? lanesOf(level) : 1;
      const widths = widthsOf(
        level,
        lanes,
        MAX_COPIES / copiesOf(outer),
        layout === "lanes" ? Math.min(2, 8 / lanes) : 4,
      );
      return tailsOf(level).flatMap((tail) => widths.map((width) => ({ layout, width, lanes, tail })));
    });
  }

  #withTile(level: Level, around: Surroundings, tile: Tile | undefined, panels: Panels | undefined): Plan {
    const { shape: outer, isSerial, packed } = around;
    const within = { shape: shapeWithin(outer, tile, tile?.width ?? 1), isSerial, packed: panels?.loads ?? packed };
    const triangle = triangleAt(level, tile?.tail);
    const together = [...level.body.slice(0, tile?.tail), ...(triangle ? [triangle] : [])];
    const inner = new Map(together.filter(isLevel).map((child) => [child, this.plan(child, within)]));
    const once = this.#costOf(level, together, within, tile) + (tile ? this.#tailCost(level, outer, tile) : 0);
    const rounds = tile ? roundsOf(level, tile) * sizePenaltyOf(level, tile) : expectedTripsOf(level);
    const before = entryCost(level, outer, tile) + (panels ? packingCost(panels, outer) : 0);
    return { tile, inner, panels, conditions: [], cost: (before + rounds * once) * (panels ? PACKING_PENALTY : 1) };
  }

  #costOf(level: Level, steps: readonly Step[], within: Surroundings, tile?: Tile): number {
    const loops = steps.filter(isLevel).map((child) => this.plan(child, within).cost);
    return bodyCost(level, steps, { ...within, tile, isShared: !this.#options.asWritten }) + sum(loops);
  }

  #tailCost(level: Level, outer: TileShape, { tail, width }: Tile): number {
    if (tail === undefined) return 0;
    const single = { ...FREE, shape: shapeWithin(outer, undefined, 1), isSerial: true };
    const triangle = triangleAt(level, tail);
    const rest = this.#costOf(level, level.body.slice(tail + (triangle ? 1 : 0)), single);
    const passing = 2 * COST.laneMove * copiesOf(outer);
    if (!triangle) return width * (rest + passing);
    const share =
      (Math.abs(slopeOf(triangle, depthOf(level))) * (width - 1)) / 2 / Math.max(1, expectedTripsOf(triangle));
    return width * (rest + passing + COST.dataBranch + share * this.plan(triangle, single).cost);
  }
}
