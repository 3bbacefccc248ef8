// Run-time unrolling, for small scalar loops whose test and branch would take much of their time.
//
//   for i { f(i) }     =>     while (over 4 remain) { f(i); f(i+1); f(i+2); f(i+3); i += 4 }; the original
import { type Loop } from "@phiddle/ir";
import { accessedType } from "../../analysis/accesses.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { isSlow } from "../../analysis/speculation.ts";
import { countedExitOf, smallTripCount } from "../../analysis/trip-count.ts";
import { changeLoops } from "../../cfg/loop-form.ts";
import { emitRounds } from "../../emit/rounds.ts";
import type { Pass } from "../../pass.ts";

const COPIES = 4;
const FEWEST_TRIPS = 16;
/** In instructions. */
const LARGEST_BODY = 16;
/** How many values the pass may add to a function. */
const MAX_GROWTH = 2000;

function isSmallAndScalar(loop: Loop): boolean {
  const instructions = loop.instructions();
  const isPlain = instructions.every(
    (inst) => !isSlow(inst) && inst.op !== "alloca" && accessedType(inst).kind !== "vector",
  );
  return loop.blocks.size === 1 && isPlain && instructions.length <= LARGEST_BODY;
}

export const unrollPartly: Pass = {
  name: "loop-unroll-partly",
  run(fn, context) {
    const mostValues = fn.valueCount + MAX_GROWTH;
    return changeLoops(fn, (loop) => {
      if (loop.height > 1 || fn.valueCount > mostValues || context.finishedLoops.has(loop.header)) return false;
      const counted = isSmallAndScalar(loop) && countedExitOf(new ScalarEvolution(loop));
      if (!counted || smallTripCount(counted, FEWEST_TRIPS - 1)) return false;
      emitRounds(loop, counted, COPIES);
      return true;
    });
  },
};
