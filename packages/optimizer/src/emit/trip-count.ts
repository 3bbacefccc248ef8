// Code that asks how far a counting loop gets.
import { I32, intType, type Value } from "@phiddle/ir";
import { valueAt } from "../analysis/evolution.ts";
import { invertPredicate } from "../analysis/operators.ts";
import type { Polynomial } from "../analysis/polynomial.ts";
import type { Counting } from "../analysis/trip-count.ts";
import type { Expander } from "./expander.ts";

const LARGEST_I32 = 2 ** 31 - 1;

/**
 * How many iterations are sure to run, as an `i32` that is not negative. That is all of them, unless the counter
 * wraps or there are more than fit; so ask `emitIsLast` before leaving the loop out.
 */
export function emitSureTrips({ recurrence, step, bits, predicate, bound }: Counting, code: Expander): Value {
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

/** Whether the loop leaves at the end of an iteration that it reaches. */
export function emitIsLast(
  { recurrence, counter, predicate, bound }: Counting,
  iteration: Polynomial,
  code: Expander,
): Value {
  return code.compare(invertPredicate(predicate), code.value(valueAt(recurrence, iteration), counter.type), bound);
}
