// Run-time unrolling, for small scalar loops whose test and branch would take much of their time.
//
//   for i { f(i) }     =>     while (over 4 remain) { f(i); f(i+1); f(i+2); f(i+3); i += 4 }; the original
//
// The original loop always runs the last iteration, so the code after it needs no change.
import { I32, intConstant, type Loop } from "@phiddle/ir";
import { accessedType } from "../../analysis/accesses.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { type CountedExit, countedExitOf, smallTripCount } from "../../analysis/trip-count.ts";
import { builderBefore, changeLoops } from "../../cfg/loop-form.ts";
import { copyIterations } from "../../emit/copy.ts";
import { Expander } from "../../emit/expander.ts";
import { emitMinTripCount } from "../../emit/trip-count.ts";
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
    (inst) => inst.op !== "call" && inst.op !== "alloca" && accessedType(inst).kind !== "vector",
  );
  return loop.blocks.size === 1 && isPlain && instructions.length <= LARGEST_BODY;
}

function emitRounds(loop: Loop, counted: CountedExit): void {
  const { header } = loop;
  const preheader = loop.preheader!;
  const entry = preheader.terminator;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const beforeLast = code.binary("add", emitMinTripCount(counted, code), -1);
  const rounds = code.binary("ashr", beforeLast, Math.log2(COPIES));
  const [body, resume] = [builder.fn.addBlock("unrolled"), builder.fn.addBlock("unrolled.done")];
  builder.branch(code.compare("sgt", rounds, 0), body, resume);
  entry.erase();

  const phis = header.phis();
  const left = builder.moveTo(body).phi(I32, [[rounds, preheader]]);
  const firsts = phis.map((phi) => builder.phi(phi.type, [[phi.incoming(preheader), preheader]]));
  const nexts = copyIterations(header, firsts, COPIES, builder);
  firsts.forEach((first, index) => first.addIncoming(nexts[index]!, body));
  const fewer = builder.binary("add", left, intConstant(I32, -1));
  left.addIncoming(fewer, body);
  builder.branch(builder.compare("ne", fewer, intConstant(I32, 0)), body, resume);

  builder.moveTo(resume);
  phis.forEach((phi, index) => {
    const start = builder.phi(phi.type, [[phi.incoming(preheader), preheader]]);
    start.addIncoming(nexts[index]!, body);
    phi.removeIncoming(preheader);
    phi.addIncoming(start, resume);
  });
  builder.jump(header);
}

export const unrollPartly: Pass = {
  name: "loop-unroll-partly",
  run(fn, context) {
    const mostValues = fn.valueCount + MAX_GROWTH;
    return changeLoops(fn, (loop) => {
      if (loop.height > 1 || fn.valueCount > mostValues || context.finishedLoops.has(loop.header)) return false;
      const counted = isSmallAndScalar(loop) && countedExitOf(new ScalarEvolution(loop));
      if (!counted || smallTripCount(counted, FEWEST_TRIPS - 1)) return false;
      emitRounds(loop, counted);
      return true;
    });
  },
};
