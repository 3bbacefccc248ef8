// Emits code that computes a counted loop's trip count at run time.
import { I32, intType, type Value } from "@phiddle/ir";
import { valueAt } from "../analysis/scalar-evolution.ts";
import { invertPredicate } from "../analysis/operators.ts";
import type { Polynomial } from "../analysis/polynomial.ts";
import type { CountedExit } from "../analysis/trip-count.ts";
import type { Expander } from "./expander.ts";

const LARGEST_I32 = 2 ** 31 - 1;

/**
 * A lower bound on the trip count, as an `i32` that is not negative. It is exact unless the counter wraps or the count
 * does not fit, so check `emitIsLast` before skipping the original loop.
 */
export function emitMinTripCount({ recurrence, step, bits, predicate, bound }: CountedExit, code: Expander): Value {
  const type = intType(bits);
  const [start, end] = [code.integer(recurrence.start, type), code.resize(bound, type)];
  const distance = step > 0n ? code.binary("sub", end, start) : code.binary("sub", start, end);
  const stepsIn = (length: Value): Value => code.binary("udiv", length, step > 0n ? step : -step);
  let backEdges: Value;
  if (predicate === "ne") backEdges = stepsIn(distance);
  else {
    const farthest = predicate.endsWith("e") ? distance : code.binary("add", distance, -1);
    backEdges = code.onlyIf(code.compare(predicate, start, end), code.binary("add", stepsIn(farthest), 1));
  }
  return code.binary("and", code.binary("add", code.resize(backEdges, I32), 1), LARGEST_I32);
}

/** Whether the loop exits at the end of this iteration, assuming that it gets there. */
export function emitIsLast(
  { recurrence, counter, predicate, bound }: CountedExit,
  iteration: Polynomial,
  code: Expander,
): Value {
  return code.compare(invertPredicate(predicate), code.value(valueAt(recurrence, iteration), counter.type), bound);
}
