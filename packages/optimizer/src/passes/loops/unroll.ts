// Full unrolling of loops with a small constant trip count, so that the loop around them becomes innermost and can be
// vectorised. Conditions on the counter then fold away.
//
//   for d in -1..1 { if (d != 0) s += a[i + d] }     =>     s += a[i - 1]; s += a[i + 1]
//
// The loop must be innermost, and leave only from its latch.
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { countedExitOf, smallTripCount } from "../../analysis/trip-count.ts";
import { keepOnlyEdge } from "../../cfg/edges.ts";
import { changeLoops, exitTestOf, latchOf, originOf } from "../../cfg/loop-form.ts";
import { peelIteration } from "../../cfg/peel.ts";
import type { Pass } from "../../pass.ts";
import { readsSmallTable } from "../../slp/tree.ts";

const USUAL_LIMITS = { trips: 8, size: 256 };
/** Lookups in a small table become swizzles only in straight-line code. */
const LOOKUP_LIMITS = { trips: 32, size: 1024 };

export const unrollLoops: Pass = {
  name: "loop-unroll",
  run(fn, context) {
    return changeLoops(fn, (loop) => {
      if (loop.height > 1 || context.finishedLoops.has(loop.header)) return false;
      const counted = countedExitOf(new ScalarEvolution(loop));
      const limits = counted && loop.instructions().some(readsSmallTable) ? LOOKUP_LIMITS : USUAL_LIMITS;
      const trips = counted && smallTripCount(counted, limits.trips);
      if (!counted || !trips || trips * loop.instructions().length > limits.size) return false;
      context.remark("applied", `unrolled, ${trips} ${trips === 1 ? "iteration" : "iterations"}`, originOf(loop));
      for (let trip = 1; trip < trips; trip++) keepOnlyEdge(peelIteration(loop, counted.exit), loop.preheader!);
      keepOnlyEdge(latchOf(loop), counted.exit);
      return true;
    });
  },
};

/** A short loop that has been vectorised often goes round just once. */
export const openSingleTrips: Pass = {
  name: "loop-single-trip",
  run(fn) {
    return changeLoops(fn, (loop) => {
      const mayBe = loop.blocks.size === 1 && exitTestOf(loop)?.bound.kind === "int";
      const counted = mayBe && countedExitOf(new ScalarEvolution(loop));
      if (!counted || !smallTripCount(counted, 1)) return false;
      keepOnlyEdge(latchOf(loop), counted.exit);
      return true;
    });
  },
};
