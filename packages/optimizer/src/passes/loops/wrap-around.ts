// Wrap-around variables (Wolfe): an index that follows a counter one iteration behind. It becomes a counter too, so that
// its accesses are affine. If it starts elsewhere, the first iteration is peeled for that, in a small counted loop.
//
//   j = n - 1; for i { f(a[j]); j = i }     =>     f(a[n - 1]); for i from 1 { f(a[i - 1]) }
//
// Rust's ranges come in this form, with a counter that steps only if the loop goes on: `next += next < end`.
import {
  boolConstant,
  Builder,
  Flag,
  I64,
  I8,
  type Instruction,
  intConstant,
  type Loop,
  replaceUses,
} from "@phiddle/ir";
import { layoutOf } from "../../analysis/accesses.ts";
import { constantOf, minus, type Polynomial } from "../../analysis/polynomial.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { countedExitOf } from "../../analysis/trip-count.ts";
import { builderBefore, changeLoops, closeLoop, latchOf } from "../../cfg/loop-form.ts";
import { peelIteration } from "../../cfg/peel.ts";
import { Expander } from "../../emit/expander.ts";
import { type Pass } from "../../pass.ts";

/** In instructions. */
const LARGEST_PEELED = 100;
/** One variable may follow another. */
const MAX_PEELED = 3;

/** What only the next iteration sees may take the latch's condition as known. */
function assumeLoopGoesOn(loop: Loop): boolean {
  const { op, operands, targets } = latchOf(loop).terminator;
  const [condition] = operands;
  if (op !== "br" || !condition || !loop.defines(condition) || targets[0] === targets[1]) return false;
  const onlyGoesRound = ({ users }: Instruction): boolean =>
    users.every((user) => user.op === "phi" && user.block === loop.header);
  const steps = condition.users.filter(
    (user) => user.op === "zext" && user.users.every((sum) => sum.op === "add" && onlyGoesRound(sum)),
  );
  replaceUses(condition, boolConstant(targets[0] === loop.header), (user) => steps.includes(user));
  return steps.length > 0;
}

interface Follower {
  readonly phi: Instruction;
  /** Its values in the first iteration, if it were a counter, and in the second. */
  readonly first: Polynomial;
  readonly second: Polynomial;
  readonly step: bigint;
  readonly isSigned: boolean;
  readonly startsElsewhere: boolean;
}

const isNarrow = ({ type }: Instruction): boolean => type.kind === "int" && type.bits <= 32;

function followersIn(loop: Loop): Follower[] {
  const evolution = new ScalarEvolution(loop);
  return loop.header.phis().flatMap((phi) => {
    const next = phi.incoming(latchOf(loop));
    if (evolution.of(phi)) return [];
    const signedness = !isNarrow(phi) ? "modular" : evolution.of(next, "signed") ? "signed" : "unsigned";
    const followed = evolution.of(next, signedness);
    const step = followed && constantOf(followed.step, Math.max(64, layoutOf(phi).bitSize(phi.type)));
    if (!followed || !step || BigInt.asIntN(32, step) !== step) return [];
    const first = minus(followed.start, followed.step);
    const startsElsewhere = minus(first, evolution.of(phi.incoming(loop.preheader!), signedness)!.start).size > 0;
    return { phi, first, second: followed.start, step, isSigned: signedness === "signed", startsElsewhere };
  });
}

/** A narrow counter counts in 64 bits, so that it is poison no more often than the variable was. */
function makeCounter({ phi, step, isSigned }: Follower, start: Polynomial, loop: Loop): void {
  const [type, flags] = isNarrow(phi) ? [I64, Flag.nsw] : [phi.type, 0];
  const before = builderBefore(loop);
  const counter = new Builder(loop.header).phi(type, [[new Expander(before).value(start, type), before.block]]);
  const [top, end] = [Builder.before(loop.header.firstAfterPhis!), Builder.before(latchOf(loop).terminator)];
  const next =
    type.kind === "int"
      ? end.binary("add", counter, intConstant(type, step), flags)
      : end.gep(I8, counter, [intConstant(I64, step)]);
  counter.addIncoming(next, end.block);
  phi.replaceWith(isNarrow(phi) ? top.cast("trunc", counter, phi.type, isSigned ? Flag.nsw : Flag.nuw) : counter);
}

const isIndex = ({ type, users }: Instruction, loop: Loop): boolean =>
  users.some(
    ({ op, block }) => loop.contains(block) && (type.kind === "ptr" || op === "getelementptr" || op === "sext"),
  );

function peelForIndices(loop: Loop): boolean {
  const isSmall = loop.height === 1 && loop.instructions().length <= LARGEST_PEELED;
  const exit = isSmall && countedExitOf(new ScalarEvolution(loop))?.exit;
  let peeled = 0;
  for (; exit && peeled < MAX_PEELED; peeled++) {
    const indices = followersIn(loop).filter(({ phi }) => isIndex(phi, loop));
    if (indices.length === 0) break;
    if (peeled === 0) closeLoop(loop, exit);
    peelIteration(loop, exit);
    for (const index of indices) makeCounter(index, index.second, loop);
  }
  return peeled > 0;
}

export const countWrapArounds: Pass = {
  name: "loop-wrap-around",
  run: (fn) =>
    changeLoops(fn, (loop) => {
      const isSimpler = assumeLoopGoesOn(loop);
      const followers = followersIn(loop);
      const inStep = followers.filter(({ startsElsewhere }) => !startsElsewhere);
      for (const follower of inStep) makeCounter(follower, follower.first, loop);
      return (inStep.length < followers.length && peelForIndices(loop)) || inStep.length > 0 || isSimpler;
    }),
};
