// Full unrolling of single-block loops with a small constant trip count, so that the loop around them becomes innermost
// and can be vectorised. A loop that is better vectorised itself is left alone.
import { Builder, type Loop } from "@phiddle/ir";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { countedExitOf, smallTripCount } from "../../analysis/trip-count.ts";
import { keepOnlyEdge } from "../../cfg/edges.ts";
import { changeLoops, latchOf, originOf } from "../../cfg/loop-form.ts";
import { copyIterations } from "../../emit/copy.ts";
import { MAX_TAPS } from "../../nests/filters.ts";
import type { Pass } from "../../pass.ts";
import { readsSmallTable } from "../../slp/tree.ts";
import { planVectorization, type VectorPlan } from "../../vectorize/plan.ts";

const USUAL_LIMITS = { trips: 8, size: 256 };
/** Lookups in a small table become swizzles only in straight-line code. */
const LOOKUP_LIMITS = { trips: 32, size: 1024 };

/** Copies all iterations but the last into the preheader. The body itself then runs once. */
function peel(loop: Loop, count: number): void {
  const { header } = loop;
  const preheader = loop.preheader!;
  const phis = header.phis();
  const firsts = phis.map((phi) => phi.incoming(preheader));
  const carried = copyIterations(header, firsts, count, Builder.before(preheader.terminator));
  phis.forEach((phi, index) => phi.replaceWith(carried[index]!));
}

/**
 * Whether to leave the loop to the vectoriser. A short reduction in an outer loop gains nothing from lanes of its own.
 */
function isBetterInLanes({ widths, reductions, evolution }: VectorPlan, trips: number): boolean {
  const isShortSum = reductions.length > 0 && trips <= MAX_TAPS && evolution.loop.parent !== undefined;
  return widths.at(-1)! <= trips && !isShortSum;
}

export const unrollLoops: Pass = {
  name: "loop-unroll",
  run(fn, context) {
    const aliases = new AliasAnalysis();
    return changeLoops(fn, (loop) => {
      if (context.finishedLoops.has(loop.header)) return false;
      const counted = latchOf(loop) === loop.header ? countedExitOf(new ScalarEvolution(loop)) : undefined;
      const limits = counted && loop.instructions().some(readsSmallTable) ? LOOKUP_LIMITS : USUAL_LIMITS;
      const trips = counted && smallTripCount(counted, limits.trips);
      if (!counted || !trips || trips * loop.instructions().length > limits.size) return false;
      const plan = planVectorization(loop, aliases, context.reassociate);
      if (typeof plan !== "string" && isBetterInLanes(plan, trips)) return false;
      context.remark("applied", `unrolled, ${trips} ${trips === 1 ? "iteration" : "iterations"}`, originOf(loop));
      peel(loop, trips - 1);
      keepOnlyEdge(loop.header, counted.exit);
      return true;
    });
  },
};
