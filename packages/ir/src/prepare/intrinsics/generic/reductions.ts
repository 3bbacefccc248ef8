// Expansions of `llvm.vector.reduce.*`.
import { reduceByHalves } from "../../../edit/idioms.ts";
import { tabulate } from "../../../support/lists.ts";
import type { Value } from "../../../module.ts";
import { Flag, type Op } from "../../../ops.ts";
import { laneCount } from "../../../types.ts";
import { both, FLOATS, type Intrinsic, INTS, laneOf, RESULT, type TypeRule, VECTOR } from "../intrinsic.ts";

function inAnyOrder(name: string, op: Op, lanes: TypeRule): Intrinsic {
  return {
    name: `vector.reduce.${name}`,
    returns: laneOf(0),
    params: [both(VECTOR, lanes)],
    build: (builder, call) => reduceByHalves(builder, op, call.arg(0)),
  };
}

/** From a start value and lane by lane, unless `reassoc` allows another order. */
function inOrder(op: "fadd" | "fmul"): Intrinsic {
  return {
    name: `vector.reduce.${op}`,
    returns: laneOf(1),
    params: [RESULT, both(VECTOR, FLOATS)],
    build(builder, call) {
      const vector = call.arg(1);
      const terms =
        call.flags & Flag.reassoc
          ? [reduceByHalves(builder, op, vector, call.flags)]
          : tabulate(laneCount(vector.type), (index) => builder.extractElement(vector, index));
      return terms.reduce<Value>((total, term) => builder.binary(op, total, term, call.flags), call.arg(0));
    },
  };
}

export const REDUCTIONS: readonly Intrinsic[] = [
  ...(["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"] as const).map((op) =>
    inAnyOrder(op, op, INTS),
  ),
  inAnyOrder("fmax", "maxnum", FLOATS),
  inAnyOrder("fmin", "minnum", FLOATS),
  inAnyOrder("fmaximum", "maximum", FLOATS),
  inAnyOrder("fminimum", "minimum", FLOATS),
  inOrder("fadd"),
  inOrder("fmul"),
];
