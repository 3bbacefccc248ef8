// Index-set splitting (Griebl, Feautrier and Lengauer). A loop that reads one fixed element of the array it walks over
// has a dependence only from the iteration that writes that element. It is split there, and each part has none.
//
//   for j < n { d[j] = f(d[j], d[k]) }     =>     for j <= k { the same }  for k < j < n { the same }
//
// That iteration must be known to lie within the loop.
import {
  type Affine,
  differenceOf,
  domainOf,
  follows,
  isFixedAlong,
  iterationAt,
  offsetBy,
  sumOf,
  withIteration,
} from "../analysis/affine.ts";
import { isStore, strideAlong } from "../analysis/memory-access.ts";
import { constant, divide } from "../analysis/polynomial.ts";
import { mayConflict } from "./legality.ts";
import { registersOf } from "./registers.ts";
import {
  type Access,
  accessesIn,
  depthOf,
  hasIndependentValues,
  isInnermost,
  lastOf,
  type Level,
  moveInto,
  type Rewrite,
} from "./tree.ts";

/** The iteration in which a store reaches the address of a load that stays put. */
function crossingOf(store: Access, load: Access, depth: number): Affine | undefined {
  const stride = strideAlong(store, depth);
  if (!stride) return undefined;
  const { start, steps } = differenceOf(load, store);
  const [first, ...rest] = [start, ...steps.slice(0, depth)].map((part) => divide(part, constant(stride)));
  const isWhole = [first!, ...rest].every(({ remainder }) => remainder.size === 0);
  return isWhole ? { start: first!.quotient, steps: rest.map(({ quotient }) => quotient) } : undefined;
}

function splitAfter(level: Level, crossing: Affine): Rewrite {
  const depth = depthOf(level);
  const resumed = offsetBy(crossing, 1);
  const part = (last: Affine, rewrite: (affine: Affine) => Affine): Level => {
    const bounds = level.bounds.with(depth, last);
    return { ...level, bounds, body: moveInto(bounds, level.body, rewrite) };
  };
  const head = part(crossing, (affine) => affine);
  const tail = part(differenceOf(lastOf(level), resumed), (affine) =>
    withIteration(affine, depth, sumOf(iterationAt(depth), resumed)),
  );
  return {
    steps: [head, { ...tail, mayBeEmpty: true }],
    remark: ["split at the iteration that changes an element which all of them read", level.loop],
    legality: () => [],
  };
}

export function splitsOf(level: Level): Rewrite[] {
  if (!isInnermost(level) || !hasIndependentValues(level)) return [];
  const [all, depth] = [accessesIn(level), depthOf(level)];
  const domain = domainOf(level.bounds.slice(0, depth));
  const stuck = all.filter(
    (access) => !isStore(access) && isFixedAlong(access, depth) && !registersOf(level).held.has(access),
  );
  return stuck
    .flatMap((load) =>
      all.filter((store) => mayConflict(store, load)).flatMap((store) => crossingOf(store, load, depth) ?? []),
    )
    .filter((crossing) => follows(crossing, domain) && follows(differenceOf(lastOf(level), crossing), domain))
    .map((crossing) => splitAfter(level, crossing));
}
