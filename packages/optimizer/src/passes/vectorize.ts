// The loop vectoriser. It takes innermost loops, and emits vectors of any length, which the back end splits.
import type { Loop } from "@phiddle/ir";
import { Aliases } from "../analysis/aliases.ts";
import { changeLoops, originOf } from "../cfg/loop-form.ts";
import type { Pass, PassContext } from "../pass.ts";
import { planVectorization, type Plan } from "../vectorize/plan.ts";
import { emitVectorLoops } from "../vectorize/skeleton.ts";

/** In values. Each vectorised loop makes about a hundred, and browsers are slow to optimise large functions. */
const MOST_GROWTH = 12_000;

function summarize(plan: Plan, lanes: number): string {
  const perVector = plan.widths.at(-1)!;
  const shape = lanes > perVector ? `${perVector} lanes x ${lanes / perVector}` : `${lanes} lanes`;
  return `vectorised, ${shape}${plan.overlaps.length > 0 ? ", behind a test that its pointers do not overlap" : ""}`;
}

function vectorize(loop: Loop, aliases: Aliases, context: PassContext): boolean {
  const origin = originOf(loop);
  const plan = planVectorization(loop, aliases, context.reassociate);
  if (typeof plan === "string") {
    context.remark("missed", `not vectorised: ${plan}`, origin);
    return false;
  }
  const [lanes] = emitVectorLoops(plan);
  if (lanes) context.settled.add(loop.header);
  if (lanes) context.remark("applied", summarize(plan, lanes), origin);
  else context.remark("missed", "not vectorised: it has too few iterations", origin);
  return true;
}

export const vectorizeLoops: Pass = {
  name: "loop-vectorize",
  vectorizes: true,
  run(fn, context) {
    const aliases = new Aliases();
    const mostValues = fn.valueCount + MOST_GROWTH;
    return changeLoops(fn, (loop) => {
      if (loop.children.length > 0 || context.settled.has(loop.header)) return false;
      if (fn.valueCount <= mostValues) return vectorize(loop, aliases, context);
      context.remark("missed", "not vectorised: the function has grown too large", originOf(loop));
      return false;
    });
  },
};
