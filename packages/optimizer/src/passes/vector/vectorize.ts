// The loop vectoriser. Its parts are in `vector/`: `flat-loop.ts` turns branches into masks, `cycles/` finds how the
// values that pass between iterations can run in lanes, `plan.ts` decides legality and widths, `skeleton.ts` builds the
// loops, and `body.ts` has the widener write their bodies.
//
//   for i { a[i] = b[i] + 1 }     =>     for i by 16 { a[i..i+16] = b[i..i+16] + 1 }; the same by 4; the original
//
// It takes innermost loops with any branches and exits, with run-time checks where pointers may overlap. If those stay
// scalar and store nothing, it tries the loop around them, whose lanes may then leave them at different times.
import type { Block, Loop } from "@phiddle/ir";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { type CountedExit, countedExitFrom } from "../../analysis/trip-count.ts";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import type { MissedReason, Pass, PassContext } from "../../pass.ts";
import { FlatLoop, whyCannotFlatten } from "../../vector/flat-loop.ts";
import { planVectorization, type VectorPlan } from "../../vector/plan.ts";
import { type CountedExits, emitVectorLoops } from "../../vector/skeleton.ts";

/** In values. Each vectorised loop makes about a hundred, and browsers are slow to optimise large functions. */
const MAX_GROWTH = 12_000;
/** In instructions. */
const LARGEST_BODY = 1500;

function summarize({ widths, flat, cycles, conditions }: VectorPlan, lanes: number): string {
  const perVector = widths.at(-1)!;
  const parts = new Set([
    lanes > perVector ? `${perVector} lanes x ${lanes / perVector}` : `${lanes} lanes`,
    ...cycles.map(({ description }) => description),
    flat.leaves && "up to the iteration that leaves",
    flat.innerLoops.length > 0 && "which leave its inner loops each in its own time",
    conditions.length > 0 && "behind a run-time check that its pointers do not overlap",
  ]);
  return ["vectorised", ...parts].filter(Boolean).join(", ");
}

function countedExitsOf(evolution: ScalarEvolution): CountedExits {
  const counted = new Map<Block, CountedExit>();
  for (const { from } of evolution.loop.exits()) {
    const exit = countedExitFrom(from, evolution);
    if (exit) counted.set(from, exit);
  }
  return counted;
}

/** Returns how many values it added. */
function vectorize(loop: Loop, aliases: AliasAnalysis, context: PassContext): number | MissedReason {
  const refusal = loop.instructions().length > LARGEST_BODY ? "it is too large" : whyCannotFlatten(loop);
  if (refusal) return refusal;
  const { fn } = loop.header;
  const evolution = new ScalarEvolution(loop);
  const counted = countedExitsOf(evolution);
  const flat = new FlatLoop(evolution, new Set(counted.keys()));
  const valuesBefore = fn.valueCount;
  const plan = planVectorization(flat, aliases, context.reassociate);
  const [lanes] = typeof plan === "string" ? [] : emitVectorLoops(plan, evolution, counted);
  flat.discard();
  if (typeof plan === "string") return plan;
  if (!lanes) return "it has too few iterations";
  context.remark("applied", summarize(plan, lanes), originOf(loop));
  for (const { header } of [loop, ...loop.children]) context.finishedLoops.add(header);
  return fn.valueCount - valuesBefore;
}

export const vectorizeLoops: Pass = {
  name: "loop-vectorize",
  vectorizes: true,
  run(fn, context) {
    const aliases = new AliasAnalysis();
    let growth = 0;
    return changeLoops(fn, (loop) => {
      if (loop.height > 2 || [loop, ...loop.children].some(({ header }) => context.finishedLoops.has(header)))
        return false;
      const outcome = growth <= MAX_GROWTH ? vectorize(loop, aliases, context) : "the function has grown too large";
      if (typeof outcome === "number") growth += outcome;
      else if (loop.height === 1) context.remark("missed", `not vectorised: ${outcome}`, originOf(loop));
      return typeof outcome === "number";
    });
  },
};
