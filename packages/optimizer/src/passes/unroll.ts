// Writes out short loops of one block that cannot be vectorised, so that the loop around them may be.
import { Builder, CloneMap, type Loop } from "@phiddle/ir";
import { Aliases } from "../analysis/aliases.ts";
import { Evolution } from "../analysis/evolution.ts";
import { countingOf, smallTripCount } from "../analysis/trip-count.ts";
import { keepOnlyEdge } from "../cfg/edges.ts";
import { changeLoops, latchOf, originOf } from "../cfg/loop-form.ts";
import { copyInstruction } from "../emit/copy.ts";
import type { Pass } from "../pass.ts";
import { readsSmallTable } from "../slp/tree.ts";
import { planVectorization } from "../vectorize/plan.ts";

const USUAL_LIMITS = { trips: 8, size: 256 };
/** Lookups in a small table become swizzles only in straight-line code. */
const LOOKUP_LIMITS = { trips: 32, size: 1024 };

/** Copies all iterations but the last into the preheader. The body itself then runs once. */
function peel(loop: Loop, count: number): void {
  const { header } = loop;
  const preheader = loop.preheader!;
  const builder = Builder.before(preheader.terminator);
  const phis = header.phis();
  const body = header.instructions().slice(phis.length, -1);
  let carried = phis.map((phi) => phi.incoming(preheader));
  for (let iteration = 0; iteration < count; iteration++) {
    const map = new CloneMap();
    phis.forEach((phi, index) => map.values.set(phi, carried[index]!));
    for (const inst of body) copyInstruction(inst, builder, map);
    carried = phis.map((phi) => map.value(phi.incoming(header)));
  }
  phis.forEach((phi, index) => phi.replaceWith(carried[index]!));
}

export const unrollLoops: Pass = {
  name: "loop-unroll",
  run(fn, context) {
    const aliases = new Aliases();
    return changeLoops(fn, (loop) => {
      if (context.settled.has(loop.header)) return false;
      const counting = latchOf(loop) === loop.header ? countingOf(new Evolution(loop)) : undefined;
      const limits = counting && loop.instructions().some(readsSmallTable) ? LOOKUP_LIMITS : USUAL_LIMITS;
      const trips = counting && smallTripCount(counting, limits.trips);
      if (!counting || !trips || trips * loop.instructions().length > limits.size) return false;
      const plan = planVectorization(loop, aliases, context.reassociate);
      if (typeof plan !== "string" && plan.widths.at(-1)! <= trips) return false;
      context.remark("applied", `unrolled, ${trips} ${trips === 1 ? "iteration" : "iterations"}`, originOf(loop));
      peel(loop, trips - 1);
      keepOnlyEdge(loop.header, counting.exit);
      return true;
    });
  },
};
