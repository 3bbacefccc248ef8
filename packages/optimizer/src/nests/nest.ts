// A nest of counted loops as a tree. Control flow is uniform: every iteration runs the same steps.
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { accessedSize, accessedType, layoutOf } from "../analysis/accesses.ts";
import type { Affine } from "../analysis/affine.ts";
import { constantOf, minus, type Polynomial, polynomialKey, ZERO } from "../analysis/polynomial.ts";
import type { CountedExit } from "../analysis/trip-count.ts";
import { accessPatternOf } from "../target.ts";

/** One loop of a nest. It runs at least once, and its trip count does not depend on the loops around it. */
export interface Level {
  readonly kind: "level";
  readonly loop: Loop;
  readonly counted: CountedExit;
  readonly parent: Level | undefined;
  readonly depth: number;
  readonly children: Level[];
  /** What leads to a store or a result, in order. Addresses and exit tests do not. */
  steps: (Instruction | Level)[];
  /** Its live-outs: the values that are used after it. */
  readonly results: Set<Instruction>;
}

export interface NestAccess extends Affine {
  readonly inst: Instruction;
  readonly level: Level;
  /** The pointer that the address is an offset from. */
  readonly base: Value;
}

export interface LoopNest {
  readonly root: Level;
  /** Each before those within it. */
  readonly levels: Level[];
  readonly accesses: NestAccess[];
  /** The conditions that lead into the inner loops, and the value that each must have. */
  readonly guards: Map<Value, boolean>;
  /** What each phi outside a header is when the guards hold. */
  readonly merges: Map<Instruction, Value>;
}

export const pathTo = (level: Level): Level[] => (level.parent ? [...pathTo(level.parent), level] : [level]);
export const isWithin = (inner: Level, outer: Level): boolean =>
  inner === outer || (inner.parent !== undefined && isWithin(inner.parent, outer));
export const isInnermost = (level: Level): boolean => level.children.length === 0;

export const instructionsOf = (level: Level): Instruction[] => level.steps.filter((step) => step.kind !== "level");

/** The phis that take a value from one iteration to the next. */
export const carriedBy = (level: Level): Instruction[] =>
  instructionsOf(level).filter((inst) => inst.op === "phi" && inst.block === level.loop.header);

export const hasIndependentValues = (level: Level): boolean =>
  carriedBy(level).length === 0 && level.results.size === 0;

/** A load may be a step of several levels, once its loop is distributed. */
export const accessOf = (inst: Instruction, level: Level, nest: LoopNest): NestAccess | undefined =>
  nest.accesses.find((access) => access.inst === inst && access.level === level);

export const accessesIn = (nest: LoopNest, level: Level): NestAccess[] =>
  nest.accesses.filter((access) => isWithin(access.level, level));

export const isStore = (access: NestAccess): boolean => access.inst.op === "store";
export const sizeOf = (access: NestAccess): bigint => BigInt(accessedSize(access.inst));
export const stepAlong = (access: NestAccess, depth: number): Polynomial => access.steps[depth] ?? ZERO;
export const isFixedAlong = (access: NestAccess, depth: number): boolean => stepAlong(access, depth).size === 0;

export const strideAlong = (access: NestAccess, depth: number): bigint | undefined =>
  constantOf(stepAlong(access, depth), layoutOf(access.inst).indexBits());

export const isContiguousAlong = (access: NestAccess, depth: number): boolean =>
  strideAlong(access, depth) === sizeOf(access);

/** The same text for accesses that move alike with the same loops. */
export function motionKey(access: NestAccess): string {
  const moving = pathTo(access.level).filter(({ depth }) => !isFixedAlong(access, depth));
  return moving.map(({ loop, depth }) => `${loop.header.id}:${polynomialKey(stepAlong(access, depth))}`).join(" ");
}

export function isSamePlace(first: NestAccess, second: NestAccess): boolean {
  return (
    accessedType(first.inst) === accessedType(second.inst) &&
    polynomialKey(first.start) === polynomialKey(second.start) &&
    motionKey(first) === motionKey(second)
  );
}

/** The accesses within a level that have the same base as one. */
export const sameBaseAccesses = (access: NestAccess, nest: LoopNest, level: Level): NestAccess[] =>
  accessesIn(nest, level).filter((other) => other.base === access.base);

/** A store for each place that a level updates over and over, and which can stay in a register meanwhile. */
export function accumulatorsOf(level: Level, nest: LoopNest): NestAccess[] {
  const stores = accessesIn(nest, level).filter((access) => {
    if (!isStore(access) || access.steps.slice(level.depth).some((step) => step.size > 0)) return false;
    return sameBaseAccesses(access, nest, level).every((other) => isSamePlace(access, other));
  });
  return [...new Map(stores.map((store) => [store.base, store])).values()];
}

/** The loads of an innermost level that read what the iteration before has stored, each with that store. */
export function forwardingsOf(level: Level, nest: LoopNest): Map<NestAccess, NestAccess> {
  const forwardings = new Map<NestAccess, NestAccess>();
  for (const store of isInnermost(level) ? accessesIn(nest, level).filter(isStore) : []) {
    const sameBase = sameBaseAccesses(store, nest, level);
    if (isFixedAlong(store, level.depth) || sameBase.filter(isStore).length > 1) continue;
    const lastStored = { ...store, start: minus(store.start, stepAlong(store, level.depth)) };
    for (const load of sameBase.slice(0, sameBase.indexOf(store))) {
      if (isSamePlace(load, lastStored)) forwardings.set(load, store);
    }
  }
  return forwardings;
}

/** The accesses of an innermost level that go to memory in each of its iterations. */
export function movingAccessesOf(level: Level, nest: LoopNest): NestAccess[] {
  const forwardings = forwardingsOf(level, nest);
  return accessesIn(nest, level).filter((access) => !isFixedAlong(access, level.depth) && !forwardings.has(access));
}

/** A load of a few neighbouring vectors covers its lanes. */
export function isDenseAlong(access: NestAccess, depth: number): boolean {
  return accessPatternOf(access.inst, strideAlong(access, depth)) === "dense";
}
