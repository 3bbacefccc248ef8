// Wrap-around variables (Wolfe): an index that follows a counter one iteration behind, but starts elsewhere. Peeling the
// first iteration makes it a counter too, so that its accesses are affine.
//
//   j = n - 1; for i { f(a[j]); j = i }     =>     f(a[n - 1]); for i from 1 { f(a[i - 1]) }
//
// The loop must be small, innermost and counted.
import { Builder, Flag, I64, I8, type Instruction, intConstant, type Loop } from "@phiddle/ir";
import { constantOf } from "../../analysis/polynomial.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { countedExitOf } from "../../analysis/trip-count.ts";
import { builderBefore, changeLoops, closeLoop, latchOf } from "../../cfg/loop-form.ts";
import { peelIteration } from "../../cfg/peel.ts";
import { Expander } from "../../emit/expander.ts";
import type { Pass } from "../../pass.ts";

/** In instructions. */
const LARGEST_BODY = 100;
/** One variable may follow another. */
const MAX_PEELED = 3;

const isIndex = ({ type, users }: Instruction, loop: Loop): boolean =>
  users.some(
    ({ op, block }) => loop.contains(block) && (type.kind === "ptr" || op === "getelementptr" || op === "sext"),
  );

/** What makes each wrap-around variable a counter, once an iteration is peeled. */
function findRewrites(loop: Loop): (() => void)[] {
  const evolution = new ScalarEvolution(loop);
  const latch = latchOf(loop);
  return loop.header.phis().flatMap((phi) => {
    // A narrow counter counts in 64 bits, so that it is poison no more often than the variable was.
    const isNarrow = phi.type.kind === "int" && phi.type.bits <= 32;
    const followed = isIndex(phi, loop) && evolution.of(phi.incoming(latch), isNarrow ? "signed" : "modular");
    const step = followed && constantOf(followed.step, 64);
    if (!followed || !step || BigInt.asIntN(32, step) !== step || evolution.of(phi)) return [];
    const type = isNarrow ? I64 : phi.type;
    const start = new Expander(builderBefore(loop)).value(followed.start, type);
    return () => {
      const counter = new Builder(loop.header).phi(type, [[start, loop.preheader!]]);
      const [top, end] = [Builder.before(loop.header.firstAfterPhis!), Builder.before(latch.terminator)];
      const next =
        type.kind === "int"
          ? end.binary("add", counter, intConstant(type, step), isNarrow ? Flag.nsw : 0)
          : end.gep(I8, counter, [intConstant(I64, step)]);
      counter.addIncoming(next, latch);
      phi.replaceWith(isNarrow ? top.cast("trunc", counter, phi.type, Flag.nsw) : counter);
    };
  });
}

export const peelWrapArounds: Pass = {
  name: "loop-peel",
  run(fn, context) {
    return changeLoops(fn, (loop) => {
      if (loop.height > 1 || context.finishedLoops.has(loop.header)) return false;
      const exit = loop.instructions().length <= LARGEST_BODY && countedExitOf(new ScalarEvolution(loop))?.exit;
      let peeled = 0;
      for (; exit && peeled < MAX_PEELED; peeled++) {
        const rewrites = findRewrites(loop);
        if (rewrites.length === 0) break;
        if (peeled === 0) closeLoop(loop, exit);
        peelIteration(loop, exit);
        for (const rewrite of rewrites) rewrite();
      }
      return peeled > 0;
    });
  },
};
