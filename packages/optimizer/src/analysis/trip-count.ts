// Loops that count towards a bound in equal steps.
import { compareInts } from "@phiddle/ir";
import type { Evolution, Recurrence } from "./evolution.ts";
import { exitTestOf, type ExitTest } from "./exit-test.ts";
import { constantOf } from "./polynomial.ts";

export interface Counting extends ExitTest {
  /** Of the counter, as the exit test sees it. */
  readonly recurrence: Recurrence;
  readonly step: bigint;
  readonly bits: number;
}

/** Nothing unless the test at the latch is the loop's only way out. */
export function countingOf(evolution: Evolution): Counting | undefined {
  const { loop } = evolution;
  const test = exitTestOf(loop);
  const recurrence = test && evolution.of(test.counter);
  if (!test || !recurrence || loop.exits().length !== 1) return undefined;
  const { layout } = loop.header.fn.module;
  const bits = layout.bitSize(test.counter.type);
  const step = constantOf(recurrence.step, bits);
  if (!step || (test.counter.type.kind === "ptr" && bits !== layout.indexBits())) return undefined;
  const approachesBound = test.predicate === "ne" || test.predicate[1] === (step > 0n ? "l" : "g");
  return approachesBound ? { ...test, recurrence, step, bits } : undefined;
}

/** How many times the body runs, if that is a constant no greater than `most`. */
export function smallTripCount(
  { recurrence, step, bits, predicate, bound }: Counting,
  most: number,
): number | undefined {
  const start = constantOf(recurrence.start, bits);
  if (start === undefined || bound.kind !== "int") return undefined;
  for (let trips = 1; trips <= most; trips++) {
    const counter = BigInt.asUintN(bits, start + step * BigInt(trips - 1));
    if (!compareInts(predicate, bits, counter, bound.value)) return trips;
  }
  return undefined;
}
