// The loop vectoriser, for innermost counted loops of one block. `vectorize/plan.ts` decides legality and widths,
// `skeleton.ts` builds the loops, and `widen.ts` their bodies.
//
//   for i { a[i] = b[i] + 1 }     =>     for i by 16 { a[i..i+16] = b[i..i+16] + 1 }; the same by 4; the original
//
// It handles inductions, reductions, first-order recurrences, interleave groups and masked stores, with run-time checks
// where pointers may overlap. It has no gathers or early exits. Vectors may have any length, as the back end splits
// them.
import type { Loop } from "@phiddle/ir";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import type { Pass, PassContext } from "../../pass.ts";
import { planVectorization, type VectorPlan } from "../../vectorize/plan.ts";
import { emitVectorLoops } from "../../vectorize/skeleton.ts";

/** In values. Each vectorised loop makes about a hundred, and browsers are slow to optimise large functions. */
const MAX_GROWTH = 12_000;

function summarize(plan: VectorPlan, lanes: number): string {
  const perVector = plan.widths.at(-1)!;
  const shape = lanes > perVector ? `${perVector} lanes x ${lanes / perVector}` : `${lanes} lanes`;
  return `vectorised, ${shape}${plan.overlaps.length > 0 ? ", behind a run-time check that its pointers do not overlap" : ""}`;
}

function vectorize(loop: Loop, aliases: AliasAnalysis, context: PassContext): boolean {
  const origin = originOf(loop);
  const plan = planVectorization(loop, aliases, context.reassociate);
  if (typeof plan === "string") {
    context.remark("missed", `not vectorised: ${plan}`, origin);
    return false;
  }
  const [lanes] = emitVectorLoops(plan);
  if (lanes) context.finishedLoops.add(loop.header);
  if (lanes) context.remark("applied", summarize(plan, lanes), origin);
  else context.remark("missed", "not vectorised: it has too few iterations", origin);
  return true;
}

export const vectorizeLoops: Pass = {
  name: "loop-vectorize",
  vectorizes: true,
  run(fn, context) {
    const aliases = new AliasAnalysis();
    const mostValues = fn.valueCount + MAX_GROWTH;
    return changeLoops(fn, (loop) => {
      if (loop.children.length > 0 || context.finishedLoops.has(loop.header)) return false;
      if (fn.valueCount <= mostValues) return vectorize(loop, aliases, context);
      context.remark("missed", "not vectorised: the function has grown too large", originOf(loop));
      return false;
    });
  },
};
