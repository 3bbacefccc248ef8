// The run-time checks in front of a reordered nest. Accesses with different bases must have disjoint ranges. For those
// with the same base, `interchangeChecks` and `tileChecks` give polynomials that must not be negative.
import { boolConstant, uniformInt, type Value } from "@phiddle/ir";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import { polynomialKey, type Polynomial } from "../analysis/polynomial.ts";
import type { Expander } from "../emit/expander.ts";
import { emitIsLast } from "../emit/trip-count.ts";
import { byBase, extentsOf, lastIterationOf, type TripCounts } from "./extents.ts";
import { type LoopNest, type NestAccess, strideAlong } from "./nest.ts";

const LARGEST_STEP = 2 ** 30;

function emitBasesApart(nest: LoopNest, trips: TripCounts, aliases: AliasAnalysis, code: Expander): Value[] {
  const groups = byBase(nest.accesses);
  const bounds = new Map<NestAccess[], readonly [Value, Value]>();
  const boundsOf = (group: NestAccess[]): readonly [Value, Value] => {
    if (!bounds.has(group)) {
      const extents = extentsOf(group, 0, trips);
      const outermost = (side: 0 | 1, op: "umin" | "umax"): Value =>
        extents.map((extent) => code.integer(extent[side], code.indexType)).reduce((a, b) => code.binary(op, a, b));
      bounds.set(group, [outermost(0, "umin"), outermost(1, "umax")]);
    }
    return bounds.get(group)!;
  };
  return groups.flatMap((group, index) =>
    groups
      .slice(0, index)
      .filter((other) => group.some((a) => other.some((b) => aliases.mayEverConflict(a.inst, b.inst))))
      .map((other) => {
        const [[low, high], [otherLow, otherHigh]] = [boundsOf(group), boundsOf(other)];
        return code.binary("or", code.compare("ule", high, otherLow), code.compare("ule", otherHigh, low));
      }),
  );
}

/**
 * The assumptions of the other checks: the inner loops are entered, run as often as `trips` says, and have positive
 * steps.
 */
function emitIsRegular(nest: LoopNest, trips: TripCounts, code: Expander): Value[] {
  const guards = [...nest.guards].map(([condition, holds]) => (holds ? condition : code.compare("eq", condition, 0)));
  const counts = nest.levels.flatMap((level) => [
    code.compare("ne", trips.get(level.loop)!, 0),
    emitIsLast(level.counted, lastIterationOf(level, trips), code),
  ]);
  const unknownSteps = nest.accesses.flatMap((access) =>
    access.steps.filter((_, depth) => strideAlong(access, depth) === undefined),
  );
  const steps = [...new Map(unknownSteps.map((step) => [polynomialKey(step), step])).values()];
  const goUp = steps.map((step) => code.compare("ule", code.integer(step, code.indexType), LARGEST_STEP));
  return [...guards, ...counts, ...goUp];
}

/** Emits the condition under which the new nest is legal, or returns `undefined` if it is known to be false. */
export function emitIsIndependent(
  nest: LoopNest,
  checks: readonly Polynomial[],
  trips: TripCounts,
  aliases: AliasAnalysis,
  code: Expander,
): Value | undefined {
  const tests = [
    ...checks.map((check) => code.compare("sge", code.integer(check, code.indexType), 0)),
    ...emitIsRegular(nest, trips, code),
    ...emitBasesApart(nest, trips, aliases, code),
  ];
  if (tests.some((test) => uniformInt(test) === 0n)) return undefined;
  // If a guard fails, the other checks may be computed from poison that the program never uses, so they are frozen.
  return tests
    .filter((test) => test.kind !== "int")
    .map((test) => (nest.guards.size > 0 ? code.builder.unary("freeze", test) : test))
    .reduce<Value>((all, test) => code.binary("and", test, all), boolConstant(true));
}
