// A nest of counting loops as a tree, in which every iteration runs the same steps.
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { accessedSize, accessedType, layoutOf } from "../analysis/accesses.ts";
import type { Affine } from "../analysis/affine.ts";
import { constantOf, minus, polynomialKey, ZERO, type Polynomial } from "../analysis/polynomial.ts";
import type { Counting } from "../analysis/trip-count.ts";
import { isDense } from "../emit/strided-load.ts";

/** One loop of a nest. It runs at least once, and as often whatever the iterations of the loops around it. */
export interface Level {
  readonly kind: "level";
  readonly loop: Loop;
  readonly counting: Counting;
  readonly parent: Level | undefined;
  readonly depth: number;
  readonly children: Level[];
  /** What leads to a store or a result, in order. Addresses and exit tests do not. */
  steps: (Instruction | Level)[];
  /** What it computes that is used after it. */
  readonly results: Set<Instruction>;
}

export interface Access extends Affine {
  readonly inst: Instruction;
  readonly level: Level;
  /** The pointer that the address is an offset from. */
  readonly base: Value;
}

export interface Nest {
  readonly root: Level;
  /** Each before those within it. */
  readonly levels: Level[];
  readonly accesses: Access[];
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
export const accessOf = (inst: Instruction, level: Level, nest: Nest): Access | undefined =>
  nest.accesses.find((access) => access.inst === inst && access.level === level);

export const accessesIn = (nest: Nest, level: Level): Access[] =>
  nest.accesses.filter((access) => isWithin(access.level, level));

export const isStore = (access: Access): boolean => access.inst.op === "store";
export const sizeOf = (access: Access): bigint => BigInt(accessedSize(access.inst));
export const stepAlong = (access: Access, depth: number): Polynomial => access.steps[depth] ?? ZERO;
export const isFixedAlong = (access: Access, depth: number): boolean => stepAlong(access, depth).size === 0;

export const strideAlong = (access: Access, depth: number): bigint | undefined =>
  constantOf(stepAlong(access, depth), layoutOf(access.inst).indexBits());

export const isContiguousAlong = (access: Access, depth: number): boolean =>
  strideAlong(access, depth) === sizeOf(access);

/** The same text for accesses that move alike with the same loops. */
export function motionKey(access: Access): string {
  const moving = pathTo(access.level).filter(({ depth }) => !isFixedAlong(access, depth));
  return moving.map(({ loop, depth }) => `${loop.header.id}:${polynomialKey(stepAlong(access, depth))}`).join(" ");
}

export function isSamePlace(first: Access, second: Access): boolean {
  return (
    accessedType(first.inst) === accessedType(second.inst) &&
    polynomialKey(first.start) === polynomialKey(second.start) &&
    motionKey(first) === motionKey(second)
  );
}

/** The accesses within a level that have the same base as one. */
export const relativesOf = (access: Access, nest: Nest, level: Level): Access[] =>
  accessesIn(nest, level).filter((other) => other.base === access.base);

/** A store for each place that a level updates over and over, and which can stay in a register meanwhile. */
export function accumulatorsOf(level: Level, nest: Nest): Access[] {
  const stores = accessesIn(nest, level).filter((access) => {
    if (!isStore(access) || access.steps.slice(level.depth).some((step) => step.size > 0)) return false;
    return relativesOf(access, nest, level).every((other) => isSamePlace(access, other));
  });
  return [...new Map(stores.map((store) => [store.base, store])).values()];
}

/** The loads of an innermost level that read what the iteration before has stored, each with that store. */
export function forwardingsOf(level: Level, nest: Nest): Map<Access, Access> {
  const forwardings = new Map<Access, Access>();
  for (const store of isInnermost(level) ? accessesIn(nest, level).filter(isStore) : []) {
    const relatives = relativesOf(store, nest, level);
    if (isFixedAlong(store, level.depth) || relatives.filter(isStore).length > 1) continue;
    const lastStored = { ...store, start: minus(store.start, stepAlong(store, level.depth)) };
    for (const load of relatives.slice(0, relatives.indexOf(store))) {
      if (isSamePlace(load, lastStored)) forwardings.set(load, store);
    }
  }
  return forwardings;
}

/** The accesses of an innermost level that go to memory in each of its iterations. */
export function movingAccessesOf(level: Level, nest: Nest): Access[] {
  const forwardings = forwardingsOf(level, nest);
  return accessesIn(nest, level).filter((access) => !isFixedAlong(access, level.depth) && !forwardings.has(access));
}

/** A load of a few neighbouring vectors covers its lanes. */
export function isDenseAlong(access: Access, depth: number): boolean {
  return !isStore(access) && isDense(strideAlong(access, depth), sizeOf(access));
}
