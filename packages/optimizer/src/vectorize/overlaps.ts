// The run-time overlap checks in front of a vector loop.
import { boolConstant, type Value } from "@phiddle/ir";
import { type Dependence, harmfulDistances, type StridedAccess } from "../analysis/strided-accesses.ts";
import { valueAt } from "../analysis/scalar-evolution.ts";
import { constant, minus, type Polynomial } from "../analysis/polynomial.ts";
import type { Expander } from "../emit/expander.ts";

/** The first byte that an access touches over the whole loop, and the one after its last. */
function emitBounds(
  { address, size, stride }: StridedAccess,
  lastIteration: Polynomial,
  code: Expander,
): [Value, Value] {
  const first = code.integer(address.start, code.indexType);
  const last = code.integer(valueAt(address, lastIteration), code.indexType);
  if (stride === undefined) {
    return [code.binary("umin", first, last), code.binary("add", code.binary("umax", first, last), size)];
  }
  return stride < 0n ? [last, code.binary("add", first, size)] : [first, code.binary("add", last, size)];
}

function emitIsHarmless(dependence: Dependence, lanes: number, lastIteration: Polynomial, code: Expander): Value {
  if (dependence.distance) {
    const [least, greatest] = harmfulDistances(dependence, lanes);
    const pastLeast = code.integer(minus(dependence.distance, constant(least)), code.indexType);
    return code.compare("ugt", pastLeast, greatest - least);
  }
  const [earlierStart, earlierEnd] = emitBounds(dependence.earlier, lastIteration, code);
  const [laterStart, laterEnd] = emitBounds(dependence.later, lastIteration, code);
  return code.binary("or", code.compare("ule", earlierEnd, laterStart), code.compare("ule", laterEnd, earlierStart));
}

export function emitOverlapCheck(
  overlaps: readonly Dependence[],
  lanes: number,
  lastIteration: Polynomial,
  code: Expander,
): Value {
  return overlaps.reduce<Value>(
    (isSafe, dependence) => code.binary("and", emitIsHarmless(dependence, lanes, lastIteration, code), isSafe),
    boolConstant(true),
  );
}
