// Chooses a nest's schedule: a tree that rewrites lead to, and a tile for each of its loops. The search is greedy. Each
// round tries every rewrite at every loop, tiles the results, and keeps the cheapest legal one if it is a clear gain.
import type { Condition } from "../analysis/conditions.ts";
import { sum } from "./cost.ts";
import { distributionsOf } from "./distribution.ts";
import { fusionsOf } from "./fusion.ts";
import { interchangesOf } from "./interchange.ts";
import { registersOf } from "./registers.ts";
import { splitsOf } from "./splitting.ts";
import { type Plan, Tiler } from "./tiler.ts";
import { isLevel, type Level, levelsIn, type Rewrite, type Step } from "./tree.ts";

const MAX_ROUNDS = 4;
/** A rewrite, and a schedule as a whole, must bring the cost down to this share. */
const CLEAR_GAIN = 0.9;

export interface Schedule {
  readonly steps: readonly Step[];
  /** For each loop among the steps. */
  readonly plans: ReadonlyMap<Level, Plan>;
  readonly remarks: readonly Rewrite["remark"][];
  readonly conditions: readonly Condition[];
}

/** Each rewrite is of all the steps. */
function rewritesOf(steps: readonly Step[], parent?: Level): Rewrite[] {
  const ofLoops = steps.flatMap((step, at) => {
    if (!isLevel(step)) return [];
    const inner = rewritesOf(step.body, step).map((rewrite) => ({
      ...rewrite,
      steps: [{ ...step, body: rewrite.steps }],
    }));
    const rewrites = [...interchangesOf(step, parent), ...distributionsOf(step), ...splitsOf(step), ...inner];
    return rewrites.map((rewrite) => ({ ...rewrite, steps: steps.toSpliced(at, 1, ...rewrite.steps) }));
  });
  return [...ofLoops, ...fusionsOf(steps)];
}

const costOf = (steps: readonly Step[], tiler: Tiler): number =>
  sum(steps.filter(isLevel).map((level) => tiler.plan(level).cost));

const conditionsOf = ({ conditions, inner }: Plan): Condition[] => [
  ...conditions,
  ...[...inner.values()].flatMap(conditionsOf),
];

function keepsStoresInRegisters(level: Level): boolean {
  const { accumulators, forwarded } = registersOf(level);
  return accumulators.length + forwarded.size > 0;
}

/** `undefined` if the nest is best left as it is. */
export function scheduleOf(roots: readonly Step[], reassociate: boolean): Schedule | undefined {
  const tiler = new Tiler({ reassociate, asWritten: false });
  let steps = roots;
  const remarks: Rewrite["remark"][] = [];
  const conditions: Condition[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const limit = CLEAR_GAIN * costOf(steps, tiler);
    const legal = rewritesOf(steps).filter((rewrite) => rewrite.legality());
    const [best] = legal.toSorted((a, b) => costOf(a.steps, tiler) - costOf(b.steps, tiler));
    if (!best || costOf(best.steps, tiler) >= limit) break;
    steps = best.steps;
    remarks.push(best.remark);
    conditions.push(...best.legality()!);
  }
  const isFaster = costOf(steps, tiler) < CLEAR_GAIN * costOf(roots, new Tiler({ reassociate, asWritten: true }));
  const levels = steps.flatMap(levelsIn);
  if (!isFaster && !levels.some(keepsStoresInRegisters)) return undefined;
  const plans = new Map(steps.filter(isLevel).map((level) => [level, tiler.plan(level)]));
  conditions.push(
    ...[...plans.values()].flatMap(conditionsOf),
    ...levels.flatMap((level) => registersOf(level).conditions),
  );
  return { steps, plans, remarks, conditions };
}
