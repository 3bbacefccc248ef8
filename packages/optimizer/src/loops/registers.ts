// Scalar replacement (Callahan, Carr and Kennedy): the accesses that need not go to memory while a loop runs.
//
//   for k { c[i] += a[i] * b[k] }          =>     r = c[i]; x = a[i]; for k { r += x * b[k] }; c[i] = r
//   for j { p[j] = p[j - 1] + a[j] }       =>     r = p[-1]; for j { r += a[j]; p[j] = r }
//
// An access counts only if it runs whenever the loop does, so nothing is touched that the program would not touch.
import { groupBy } from "@phiddle/ir";
import { isFixedAlong, isFixedFrom, stepAlong } from "../analysis/affine.ts";
import type { Condition } from "../analysis/conditions.ts";
import { LATER } from "../analysis/dependences.ts";
import { isStore } from "../analysis/memory-access.ts";
import { minus } from "../analysis/polynomial.ts";
import { noDependence, within } from "./legality.ts";
import {
  type Access,
  accessesIn,
  cached,
  depthOf,
  isGuarded,
  isInnermost,
  isLevel,
  type Level,
  placeOf,
  type Step,
} from "./tree.ts";

export interface Registers {
  /** Loads that give the same value throughout. */
  readonly hoisted: readonly Access[];
  /** For each place that is updated over and over, all its accesses. */
  readonly accumulators: readonly (readonly Access[])[];
  /** Loads of what the iteration before has stored, each with that store. */
  readonly forwarded: ReadonlyMap<Access, Access>;
  /** All those that no longer go to memory. */
  readonly held: ReadonlySet<Access>;
  readonly conditions: readonly Condition[];
}

/** The accesses that run in each iteration of a loop with these steps. */
export const certainAccessesOf = (steps: readonly Step[]): Access[] =>
  steps.flatMap((step) => {
    if (isLevel(step)) return step.mayBeEmpty ? [] : certainAccessesOf(step.body);
    return step.kind === "access" && !isGuarded(step) ? [step] : [];
  });

/** The conditions under which a load, in any iteration of a level, reads what was there before the level began. */
export function isUnchanged(load: Access, level: Level): Condition[] | undefined {
  const [all, depth] = [accessesIn(level), depthOf(level)];
  return noDependence(all, [load], (store) => {
    const isAfter = isInnermost(level) && all.indexOf(store) > all.indexOf(load);
    return [isAfter ? within(depth, LATER) : within(depth)];
  });
}

function forwardingsOf(level: Level): Map<Access, Access> {
  const [all, depth] = [accessesIn(level), depthOf(level)];
  const forwarded = new Map<Access, Access>();
  for (const sameBase of isInnermost(level) ? groupBy(all, ({ base }) => base) : []) {
    const [store, ...others] = sameBase.filter(isStore);
    if (!store || others.length > 0 || isFixedAlong(store, depth)) continue;
    const lastStored = placeOf({ ...store, start: minus(store.start, stepAlong(store, depth)) });
    for (const load of sameBase.slice(0, sameBase.indexOf(store))) {
      if (placeOf(load) === lastStored) forwarded.set(load, store);
    }
  }
  return forwarded;
}

export const registersOf: (level: Level) => Registers = cached((level) => {
  const [all, depth] = [accessesIn(level), depthOf(level)];
  const certain = new Set(certainAccessesOf(level.body));
  const hoisted: Access[] = [];
  const accumulators: Access[][] = [];
  const conditions: Condition[] = [];
  for (const place of groupBy(
    all.filter((access) => isFixedFrom(access, depth)),
    placeOf,
  )) {
    const isUpdated = place.some(isStore);
    if (place.some(isGuarded) || !place.some((access) => certain.has(access) && isStore(access) === isUpdated))
      continue;
    const others = all.filter((access) => !place.includes(access));
    const legality = isUpdated ? noDependence(place, others, () => [within(depth)]) : isUnchanged(place.at(-1)!, level);
    if (!legality) continue;
    conditions.push(...legality);
    if (isUpdated) accumulators.push(place);
    else hoisted.push(...place);
  }
  const forwarded = forwardingsOf(level);
  const held = new Set([...hoisted, ...accumulators.flat(), ...forwarded.keys()]);
  return { hoisted, accumulators, forwarded, held, conditions };
});

/** The accesses of an innermost level that go to memory in each iteration. */
export const movingAccessesOf: (level: Level) => Access[] = cached((level) =>
  accessesIn(level).filter((access) => !registersOf(level).held.has(access)),
);
