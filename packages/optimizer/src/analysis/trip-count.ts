// Trip counts of counted loops: those whose only exit compares an induction variable, with a constant step, to a
// loop-invariant bound.
import { type Block, compareInts, intConstant, signedValue } from "@phiddle/ir";
import { type ExitTest, exitTestOf, latchOf } from "../cfg/loop-form.ts";
import type { AddRecurrence, ScalarEvolution } from "./scalar-evolution.ts";
import { constantOf } from "./polynomial.ts";

export interface CountedExit extends ExitTest {
  /** Of the counter, as the exit test sees it. */
  readonly recurrence: AddRecurrence;
  readonly step: bigint;
  readonly bits: number;
}

/** LLVM writes `i + 1 < 2` as `i == 0`. */
function countingToTwo(counted: CountedExit): CountedExit | undefined {
  const { bound, recurrence, step, bits } = counted;
  if (bound.kind !== "int" || constantOf(recurrence.start, bits) !== signedValue(bound)) return undefined;
  return { ...counted, predicate: "ne", bound: intConstant(bound.type, bound.value + step) };
}

/** `undefined` unless the latch is the loop's only exit, and is counted. */
export function countedExitOf(evolution: ScalarEvolution): CountedExit | undefined {
  const counted = countedExitFrom(latchOf(evolution.loop), evolution);
  return counted && evolution.loop.exits().length === 1 ? counted : undefined;
}

/** The exit from a block, if it tests a counter that moves towards its bound. The loop may have other exits. */
export function countedExitFrom(exiting: Block, evolution: ScalarEvolution): CountedExit | undefined {
  const { loop } = evolution;
  const test = exitTestOf(loop, exiting);
  const recurrence = test && evolution.of(test.counter);
  if (!test || !recurrence) return undefined;
  const { layout } = loop.header.fn.module;
  const bits = layout.bitSize(test.counter.type);
  const step = constantOf(recurrence.step, bits);
  if (!step || (test.counter.type.kind === "ptr" && bits !== layout.indexBits())) return undefined;
  if (test.predicate === "eq") return countingToTwo({ ...test, recurrence, step, bits });
  const approachesBound = test.predicate === "ne" || test.predicate[1] === (step > 0n ? "l" : "g");
  return approachesBound ? { ...test, recurrence, step, bits } : undefined;
}

/** How many times the body runs, if that is a constant and the counter does not wrap on the way. */
export function constantTripCount({ recurrence, step, bits, predicate, bound }: CountedExit): bigint | undefined {
  const first = constantOf(recurrence.start, bits);
  if (first === undefined || bound.kind !== "int") return undefined;
  const read = (value: bigint): bigint =>
    predicate[0] === "u" ? BigInt.asUintN(bits, value) : BigInt.asIntN(bits, value);
  const start = read(first);
  const goesOn = (backEdges: bigint): boolean =>
    compareInts(predicate, bits, BigInt.asUintN(bits, start + step * backEdges), bound.value);
  if (!goesOn(0n)) return 1n;
  const whole = (read(bound.value) - start) / step;
  const backEdges = goesOn(whole) ? whole + 1n : whole;
  const last = start + step * backEdges;
  return backEdges > 0n && read(last) === last && !goesOn(backEdges) ? backEdges + 1n : undefined;
}

/** The same, if it is no greater than `most`. */
export function smallTripCount(counted: CountedExit, most: number): number | undefined {
  const trips = constantTripCount(counted);
  return trips !== undefined && trips <= most ? Number(trips) : undefined;
}
