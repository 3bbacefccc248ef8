// The comparison at the latch that decides whether a loop goes round again.
import { madeBy, type Block, type Loop, type Predicate, type Value } from "@phiddle/ir";
import { latchOf } from "../cfg/loop-form.ts";
import { invertPredicate, swapPredicate } from "./operators.ts";

/** The latch goes round again while `counter predicate bound` holds. The bound is made outside the loop. */
export interface ExitTest {
  readonly counter: Value;
  readonly predicate: Predicate;
  readonly bound: Value;
  readonly exit: Block;
}

export function exitTestOf(loop: Loop): ExitTest | undefined {
  const branch = latchOf(loop).terminator;
  const exit = branch.targets.find((target) => !loop.contains(target));
  const comparison = exit && branch.op === "br" ? madeBy(branch.operand(0), "icmp") : undefined;
  if (!exit || !comparison) return undefined;
  const predicate = branch.target(0) === exit ? invertPredicate(comparison.predicate) : comparison.predicate;
  const [left, right] = comparison.operands as [Value, Value];
  if (!loop.defines(right)) return { counter: left, predicate, bound: right, exit };
  return loop.defines(left) ? undefined : { counter: right, predicate: swapPredicate(predicate), bound: left, exit };
}
