// The test, before a nest, that running its iterations in another order changes nothing that they read or write.
// Accesses with different bases must stay apart altogether. For those with the same base, it is given margins.
import { boolConstant, uniformInt, type Value } from "@phiddle/ir";
import type { Aliases } from "../analysis/aliases.ts";
import { polynomialKey, type Polynomial } from "../analysis/polynomial.ts";
import type { Expander } from "../emit/expander.ts";
import { emitIsLast } from "../emit/trip-count.ts";
import { byBase, extentsOf, lastIterationOf, type Trips } from "./extents.ts";
import { strideAlong, type Access, type Nest } from "./nest.ts";

const LARGEST_STEP = 2 ** 30;

function emitBasesApart(nest: Nest, trips: Trips, aliases: Aliases, code: Expander): Value[] {
  const groups = byBase(nest.accesses);
  const bounds = new Map<Access[], readonly [Value, Value]>();
  const boundsOf = (group: Access[]): readonly [Value, Value] => {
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

/** That the inner loops are entered, run as often as `trips` says, and take their unknown steps upwards. */
function emitIsRegular(nest: Nest, trips: Trips, code: Expander): Value[] {
  const guards = [...nest.guards].map(([condition, holds]) => (holds ? condition : code.compare("eq", condition, 0)));
  const counts = nest.levels.flatMap((level) => [
    code.compare("ne", trips.get(level.loop)!, 0),
    emitIsLast(level.counting, lastIterationOf(level, trips), code),
  ]);
  const unknownSteps = nest.accesses.flatMap((access) =>
    access.steps.filter((_, depth) => strideAlong(access, depth) === undefined),
  );
  const steps = [...new Map(unknownSteps.map((step) => [polynomialKey(step), step])).values()];
  const goUp = steps.map((step) => code.compare("ule", code.integer(step, code.indexType), LARGEST_STEP));
  return [...guards, ...counts, ...goUp];
}

/** That no margin is negative, and all that the margins take for granted. Nothing if the test could never pass. */
export function emitIsIndependent(
  nest: Nest,
  margins: readonly Polynomial[],
  trips: Trips,
  aliases: Aliases,
  code: Expander,
): Value | undefined {
  const tests = [
    ...margins.map((margin) => code.compare("sge", code.integer(margin, code.indexType), 0)),
    ...emitIsRegular(nest, trips, code),
    ...emitBasesApart(nest, trips, aliases, code),
  ];
  if (tests.some((test) => uniformInt(test) === 0n)) return undefined;
  // Where a guard fails, the program never looks at what the other tests are made of, and that may be poison.
  return tests
    .filter((test) => test.kind !== "int")
    .map((test) => (nest.guards.size > 0 ? code.builder.unary("freeze", test) : test))
    .reduce<Value>((all, test) => code.binary("and", test, all), boolConstant(true));
}
