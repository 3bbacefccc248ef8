// A reduction in lanes: each lane folds its own iterations, and the lanes are folded after the loop.
import { I1, I32, laneBits, laneCount, madeBy, numberOf, tabulate, vectorType } from "@phiddle/ir";
import type { Builder, Op, Value } from "@phiddle/ir";
import type { Reduction } from "../analysis/reductions.ts";
import { isSignedShort, isWidened } from "./shorts.ts";

/** A vector loop under construction. */
export interface VectorLoop {
  readonly lanes: number;
  /** Builds what runs once, before the loop. */
  readonly entry: Builder;
  readonly body: Builder;
  /** The scalar iteration of the first lane: on entry, and as it goes round. */
  readonly firstIteration: Value;
  readonly iteration: Value;
  /** The value that the source of each first-order recurrence had just before the first iteration. */
  readonly latest: ReadonlyMap<Value, Value>;
}

export interface Accumulator {
  /** What stands for the reduction's phi. */
  readonly phi: Value;
  /**
   * Closes the phi's cycle once the body is emitted, and reduces the lanes. The total is right unless one of
   * `redoConditions` is true.
   */
  finish(vectorOf: (value: Value) => Value, after: Builder): { total: Value; redoConditions: Value[] };
}

/**
 * The identity of each operator that needs one. The others are idempotent, so every lane can start from the initial
 * value.
 */
const NEUTRAL: Partial<Record<Op, number>> = { add: 0, xor: 0, mul: 1, fadd: -0, fmul: 1 };

function emitFirstLanes(reduction: Reduction, initial: Value, loopLanes: number, builder: Builder): Value {
  const { op } = reduction;
  const lanes = pairedTermOf(reduction, loopLanes) ? loopLanes / 2 : loopLanes;
  const neutral = NEUTRAL[op];
  if (neutral === undefined) return builder.splat(initial, lanes);
  return builder.insertElement(numberOf(vectorType(lanes, initial.type), neutral), initial, 0);
}

/** Folds the upper half onto the lower until one lane is left. */
export function foldLanes(vector: Value, combine: (left: Value, right: Value) => Value, builder: Builder): Value {
  const half = laneCount(vector.type) / 2;
  if (half === 1) return combine(builder.extractElement(vector, 0), builder.extractElement(vector, 1));
  const halfFrom = (first: number): Value => {
    const lanes = tabulate(half, (lane) => first + lane);
    return builder.shuffle(vector, undefined, lanes);
  };
  return foldLanes(combine(halfFrom(0), halfFrom(half)), combine, builder);
}

export function exactAccumulator(
  reduction: Reduction,
  initial: Value,
  { lanes, entry, body }: VectorLoop,
): Accumulator {
  const first = emitFirstLanes(reduction, initial, lanes, entry);
  const phi = body.phi(first.type, [[first, entry.block]]);
  return {
    phi,
    finish(vectorOf, after) {
      const next = vectorOf(reduction.result);
      phi.addIncoming(next, body.block);
      return {
        total: foldLanes(next, (left, right) => after.binary(reduction.op, left, right), after),
        redoConditions: [],
      };
    },
  };
}

/**
 * Whether a condition's mask has lanes of 16 bits or fewer. A wider mask is cheaper to subtract from the count
 * directly.
 */
function isNarrowTest(truth: Value): boolean {
  const tests = madeBy(truth, "and", "or", "xor", "select")?.operands ?? [truth];
  return tests.some((test) => laneBits(madeBy(test, "icmp")?.operand(0).type ?? I32) <= 16);
}

/**
 * What a sum adds, if that is a narrow value or a product of two: one instruction widens those and adds them in pairs.
 */
export function pairedTermOf({ op, phi, chain, result }: Reduction, lanes: number): Value | undefined {
  if (op !== "add" || result.op !== "add" || result.type !== I32 || chain.size !== 2 || lanes < 8) return undefined;
  const term = result.operands.find((operand) => operand !== phi)!;
  const truth = madeBy(term, "zext", "sext")?.operand(0);
  if (truth?.type === I1) return isNarrowTest(truth) ? term : undefined;
  const factors = madeBy(term, "mul")?.operands ?? [term];
  return factors.every((factor) => isWidened(factor) || isSignedShort(factor)) ? term : undefined;
}
