// The time that a tile takes, in the units of `target.ts`. It is the greater of two bounds: the throughput of its
// instructions, cache lines and spills; and the latency of what one iteration hands to the next.
//
// Copies in a tile share what does not differ between them, which is what tiles gain. To see which accesses coincide,
// each unknown in an address is given an arbitrary value.
import { laneBits, type Value } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import { type Affine, extremesOf, isFixedAlong } from "../analysis/affine.ts";
import { isStore, strideAlong } from "../analysis/memory-access.ts";
import { constantOf, type Polynomial } from "../analysis/polynomial.ts";
import {
  accessCost,
  accessPatternOf,
  CACHE,
  COST,
  latencyOf,
  scalarCost,
  VECTOR_REGISTERS,
  vectorCost,
  vectorsFor,
} from "../target.ts";
import { copiesOf, type Tile, type TileShape } from "./frame.ts";
import { movingAccessesOf, registersOf } from "./registers.ts";
import { isTransposable } from "./tiling.ts";
import {
  type Access,
  cached,
  depthOf,
  isGuarded,
  isInnermost,
  isLevel,
  lastOf,
  type Level,
  operandsOf,
  type Statement,
  type Step,
} from "./tree.ts";
import { type Panels } from "./packing.ts";

/** What a loop is taken to run, if its bounds are unknown. */
const USUAL_TRIPS = 200;
/** The processor overlaps the runs of a loop that is shorter than this. */
const OVERLAPPED_TRIPS = 32;
const SPILL = 2;
const MAX_DEPTH = 32;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** How often a level runs on average. */
export const expectedTripsOf: (level: Level) => number = cached((level) => {
  const limits = extremesOf(lastOf(level), level.bounds.slice(0, -1), () => {}).map((last) => constantOf(last, 64));
  return sum(limits.map((last) => (last === undefined ? USUAL_TRIPS : Math.max(0, Number(last) + 1)))) / 2;
});

function sampleOf(polynomial: Polynomial): number {
  let sample = 0;
  for (const { coefficient, atoms } of polynomial.values()) {
    const factors = atoms.map(({ value }) =>
      value.type.kind === "ptr" ? 2 ** 32 * value.id : CACHE.line * (16 + (value.id % 251)),
    );
    sample += factors.reduce((product, factor) => product * factor, Number(coefficient));
  }
  return sample;
}

const samplesOf = cached(({ start, steps }: Affine) => ({ start: sampleOf(start), steps: steps.map(sampleOf) }));

/** The distinct addresses of an access's copies. With `everyLane`, those of all their lanes. */
function addressesOf(access: Access, shape: TileShape, everyLane = false): number[] {
  const { start, steps } = samplesOf(access);
  const addresses = [start];
  shape.widths.forEach((width, depth) => {
    const gap = depth === shape.axis && !everyLane ? shape.lanes : 1;
    const known = steps[depth] ? addresses.length : 0;
    for (let offset = gap; offset < width; offset += gap) {
      for (let at = 0; at < known; at++) addresses.push(addresses[at]! + offset * steps[depth]!);
    }
  });
  return addresses;
}

/** Whether an innermost loop touches much of what it touched in the iteration before of the loop at `depth`. */
export function isReusedAlong(level: Level, depth: number): boolean {
  const samples = movingAccessesOf(level).map(samplesOf);
  const starts = new Set(samples.map(({ start }) => start));
  return samples.some(({ start, steps }) => starts.has(start + (steps[depth] ?? 0)));
}

/** A bit for each loop along which the value may differ. */
const loopsOf = cached(({ steps }: Affine) => sum(steps.map((step, depth) => (step.size > 0 ? 1 << depth : 0))));

/** The same for each statement of a level's own. */
const variationOf: (level: Level) => ReadonlyMap<Value, number> = cached((level) => {
  const all = (2 << depthOf(level)) - 1;
  const updated = registersOf(level).accumulators.flat();
  const variation = new Map<Value, number>(
    [...level.carried.map(({ phi }) => phi), ...level.body.filter(isLevel).flatMap(({ results }) => results)].map(
      (value) => [value, all],
    ),
  );
  const outer = (value: Value): number => (value.kind === "instruction" ? all >> 1 : 0);
  for (const step of level.body) {
    if (isLevel(step)) continue;
    if (step.kind === "access") variation.set(step.inst, updated.includes(step) ? all : loopsOf(step));
    else if (step.kind === "induction") variation.set(step.inst, loopsOf(step.value));
    else
      variation.set(
        step.inst,
        operandsOf(step).reduce((loops, value) => loops | (variation.get(value) ?? outer(value)), 0),
      );
  }
  return variation;
});

/** The latency of the longest path from what an iteration is handed to what it hands on. */
const recurrenceOf: (level: Level) => number = cached((level) => {
  const { accumulators, forwarded } = registersOf(level);
  const ready = new Map<Value, number>(
    [...level.carried.map(({ phi }) => phi), ...[...forwarded.keys()].map(({ inst }) => inst)].map((value) => [
      value,
      0,
    ]),
  );
  const stored = new Map<readonly Access[], number>();
  for (const step of level.body) {
    if (isLevel(step)) continue;
    const place = accumulators.find((accesses) => accesses.some((access) => access === step));
    const time = Math.max(...operandsOf(step).map((value) => ready.get(value) ?? -Infinity));
    if (place && step.inst.op === "store") stored.set(place, time);
    else ready.set(step.inst, place ? (stored.get(place) ?? 0) : time + latencyOf(step.inst));
  }
  const nexts = [
    ...level.carried.map(({ next }) => next),
    ...[...forwarded.values()].map(({ inst }) => inst.operand(0)),
  ];
  return Math.max(0, ...stored.values(), ...nexts.map((next) => ready.get(next) ?? 0));
});

const costsOf = cached<Statement, Map<number, number>>(() => new Map());

/** Of one copy, with no regard to the cache. */
function costOf(statement: Statement, { axis, lanes }: TileShape): number {
  const [costs, key] = [costsOf(statement), axis === undefined ? 0 : lanes * MAX_DEPTH + axis];
  if (!costs.has(key))
    costs.set(key, axis === undefined ? scalarCost(statement.inst) : costInLanes(statement, axis, lanes));
  return costs.get(key)!;
}

function costInLanes(statement: Statement, axis: number, lanes: number): number {
  const { inst } = statement;
  if (statement.kind === "computation") return vectorCost(inst, lanes);
  if (statement.kind !== "access") return 2 * vectorsFor(lanes, laneBits(inst.type));
  const stride = strideAlong(statement, axis);
  return accessCost(inst, lanes, isGuarded(statement) ? "scattered" : accessPatternOf(inst, stride), stride);
}

/** Whether the lines that an innermost loop jumps over may be gone by the time that an outer loop comes back to them. */
export function outgrowsCache(access: Access, level: Level): boolean {
  const stride = strideAlong(access, depthOf(level));
  return stride === undefined || Math.abs(Number(stride)) * expectedTripsOf(level) > CACHE.level2;
}

/** The accesses of one run of a tile's body. Those that coincide count once. */
class Traffic {
  cost = 0;
  #packed = 0;
  readonly #loaded = new Set<number>();
  readonly #stored = new Set<number>();
  readonly #lines = new Set<number>();

  /** How many loads are live at once. V8 issues them as they come, and computes only when a store needs it. */
  get pending(): number {
    return (this.#loaded.size + this.#packed) / Math.max(1, this.#stored.size);
  }

  add(access: Access, level: Level, shape: TileShape, move: number): void {
    const jumps = Math.abs(samplesOf(access).steps[depthOf(level)] ?? 0) >= CACHE.line;
    const [addresses, known] = [addressesOf(access, shape), this.#loaded.size + this.#stored.size];
    for (const address of addresses) {
      if (isStore(access)) this.#stored.add(address);
      else if (!this.#stored.has(address)) this.#loaded.add(address);
    }
    this.cost += move * (this.#loaded.size + this.#stored.size - known);

    // A loop that walks along a row pays for the part of a line that it uses, and one that jumps for all of it.
    const lanes = shape.axis === undefined || isFixedAlong(access, shape.axis) ? 1 : shape.lanes;
    const [part, lines] = [jumps ? CACHE.line : Number(access.size) * lanes, this.#lines.size];
    for (const address of jumps ? addressesOf(access, shape, true) : addresses)
      this.#lines.add(address - (address % part));
    const isNear =
      !jumps || (access.bounds.some((_, depth) => isFixedAlong(access, depth)) && !outgrowsCache(access, level));
    this.cost += ((this.#lines.size - lines) * (isNear ? COST.line : COST.distantLine) * part) / CACHE.line;
  }

  /** A load from a packed panel. */
  addPacked(access: Access, shape: TileShape): void {
    const vectors = copiesOf(shape, loopsOf(access));
    this.cost += vectors * accessCost(access.inst, shape.lanes, "contiguous");
    this.#packed += vectors;
  }
}

/** The width in bits of each value that a level hands from one iteration to the next. */
const handedBy = cached((level: Level): number[] => {
  const { accumulators, forwarded } = registersOf(level);
  const accesses = [...accumulators.map(([first]) => first!), ...forwarded.keys()];
  return [...level.carried.map(({ phi }) => phi), ...accesses.map(({ inst }) => inst)].map((inst) =>
    laneBits(accessedType(inst)),
  );
});

/** How many registers a level keeps throughout. `shape` is that of its body. */
function registersKept(level: Level, shape: TileShape): { updated: number; hoisted: number } {
  const { hoisted } = registersOf(level);
  const copies = copiesOf(shape, shape.axis === depthOf(level) ? -1 : ~(1 << depthOf(level)));
  return {
    updated: copies * sum(handedBy(level).map((bits) => vectorsFor(shape.lanes, bits))),
    hoisted: sum(hoisted.map((load) => copiesOf(shape, loopsOf(load)))),
  };
}

/** How a level's body is run. */
export interface Setting {
  readonly shape: TileShape;
  readonly tile: Tile | undefined;
  readonly packed: readonly Access[];
  /** Whether accesses to one place are merged even where a store lies between them. */
  readonly isShared: boolean;
}

/** One run of some statements of a level's body. */
export function bodyCost(level: Level, steps: readonly Step[], { shape, tile, packed, isShared }: Setting): number {
  const depth = depthOf(level);
  const [{ held }, variation] = [registersOf(level), variationOf(level)];
  const isUnrolled = tile?.layout === "unrolled" && shape.widths[depth]! > 1;
  let [cost, traffic] = [COST.loop, new Traffic()];
  for (const step of steps) {
    if (isLevel(step)) continue;
    if (step.kind !== "access") {
      const loops = variation.get(step.inst)!;
      if (loops & (1 << depth)) cost += costOf(step, shape) * copiesOf(shape, loops);
    } else if (packed.includes(step)) traffic.addPacked(step, shape);
    else if (!held.has(step)) {
      const isTransposed = isUnrolled && isTransposable(step, level, shape.axis!, shape.lanes);
      traffic.add(
        step,
        level,
        shape,
        isTransposed ? accessCost(step.inst, shape.lanes, "transposed") : costOf(step, shape),
      );
      if (!isShared && isStore(step)) [cost, traffic] = [cost + traffic.cost, new Traffic()];
    }
  }
  if (!isInnermost(level)) return cost + traffic.cost;
  const { updated, hoisted } = registersKept(level, shape);
  const live = updated + traffic.pending;
  const spills =
    Math.max(0, live - VECTOR_REGISTERS - 2) + Math.min(hoisted, Math.max(0, updated + hoisted - VECTOR_REGISTERS)) / 2;
  const overlap = Math.min(1, expectedTripsOf(level) / OVERLAPPED_TRIPS);
  const latency = recurrenceOf(level) * (isUnrolled ? tile.width : 1) * overlap;
  return Math.max(cost + traffic.cost + SPILL * spills, latency);
}

/** What a level costs besides its iterations, in a tile of the shape `outer`. */
export function entryCost(level: Level, outer: TileShape, tile: Tile | undefined): number {
  const { accumulators, hoisted } = registersOf(level);
  const moves = [...accumulators.flatMap(([first]) => [first!, first!]), ...hoisted];
  const folds =
    tile?.layout === "lanes" && isInnermost(level) ? level.carried.length * copiesOf(outer) * Math.log2(tile.width) : 0;
  const parts = tile ? 3 : 1;
  return (
    parts * 2 * COST.loop +
    folds * 3 * COST.shuffle +
    sum(moves.map((access) => costOf(access, outer) * copiesOf(outer, loopsOf(access))))
  );
}

/** Copying the panels of a level, in a tile of the shape `outer`. */
export function packingCost({ inner, loads }: Panels, outer: TileShape): number {
  const vectors = copiesOf(outer, 1 << outer.axis!);
  return expectedTripsOf(inner) * sum(loads.map((load) => vectors * (costOf(load, outer) + SPILL) + COST.distantLine));
}
