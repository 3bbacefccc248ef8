import type { Dialect } from "../dialect.ts";
import { yieldTo } from "../yield.ts";
import { executeRegion, ifOp, indexSwitch } from "./branches.ts";
import { forall, inParallel } from "./forall.ts";
import { condition, forOp, whileOp } from "./loops.ts";
import { parallel, reduce, reduceReturn } from "./parallel.ts";

export const scf: Dialect = {
  name: "scf",
  ops: {
    for: forOp,
    while: whileOp,
    condition,
    if: ifOp,
    index_switch: indexSwitch,
    execute_region: executeRegion,
    parallel,
    reduce,
    "reduce.return": reduceReturn,
    forall,
    "forall.in_parallel": inParallel,
    yield: yieldTo("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"),
  },
  spellings: {
    "loop.for": "for",
    "loop.if": "if",
    "loop.parallel": "parallel",
    "loop.reduce": "reduce",
    "loop.reduce.return": "reduce.return",
    "loop.yield": "yield",
    "loop.terminator": "yield",
    "scf.foreach_thread": "forall",
    "scf.foreach_thread.perform_concurrently": "forall.in_parallel",
  },
};
