// The passes, in the order in which they feed the WebAssembly back end.
import { Fault } from "@phiddle/ir";
import type { Pass } from "./pass.ts";
import { carryElements } from "./passes/loops/carry-elements.ts";
import { hoistInvariants } from "./passes/loops/licm.ts";
import { narrowCounters } from "./passes/loops/narrow-counters.ts";
import { predicateLoops } from "./passes/loops/predicate.ts";
import { reassociateChains } from "./passes/loops/reassociate.ts";
import { splitBranches } from "./passes/scalar/split-branches.ts";
import { unpackStructs } from "./passes/scalar/unpack.ts";
import { rerollLoops } from "./passes/loops/reroll.ts";
import { rotateLoops } from "./passes/loops/rotate.ts";
import { reduceStrength } from "./passes/loops/strength-reduce.ts";
import { unrollPartly } from "./passes/loops/unroll-partly.ts";
import { unrollPeriods } from "./passes/loops/unroll-periods.ts";
import { openSingleTrips, unrollLoops } from "./passes/loops/unroll.ts";
import { unswitchLoops } from "./passes/loops/unswitch.ts";
import { widenIndices } from "./passes/loops/widen-indices.ts";
import { countWrapArounds } from "./passes/loops/wrap-around.ts";
import { propagateCorrelated } from "./passes/scalar/correlated.ts";
import { removeDeadCode } from "./passes/scalar/dead-code.ts";
import { numberValues } from "./passes/scalar/gvn.ts";
import { convertIfs } from "./passes/scalar/if-conversion.ts";
import { inlineCalls, inlineMaskedAccesses } from "./passes/scalar/inline.ts";
import { combineInstructions } from "./passes/scalar/instcombine.ts";
import { threadJumps } from "./passes/scalar/jump-threading.ts";
import { promoteAllocas } from "./passes/scalar/mem2reg.ts";
import { scalarizePairs } from "./passes/scalar/scalarize.ts";
import { simplifyCfg } from "./passes/scalar/simplify-cfg.ts";
import { splitAllocas } from "./passes/scalar/sroa.ts";
import { eliminateTailRecursion } from "./passes/scalar/tail-recursion.ts";
import { expandExtremes } from "./passes/vector/extremes.ts";
import { expandDivisions } from "./passes/vector/divisions.ts";
import { narrowLanes } from "./passes/vector/narrow.ts";
import { keepPartialSums } from "./passes/vector/partial-sums.ts";
import { vectorizeStraightLines, vectorizeWideGroups } from "./passes/vector/slp.ts";
import { promoteBehindChecks, tileNests } from "./passes/vector/tile.ts";
import { vectorizeLoops } from "./passes/vector/vectorize.ts";

/** Each function goes through a whole stage, callees first, before any goes on to the next. */
type PipelineStage = readonly Pass[];

const CLEAN_UP = [removeDeadCode, combineInstructions, simplifyCfg];

const SIMPLIFY: PipelineStage = [
  inlineCalls,
  removeDeadCode,
  splitAllocas,
  propagateCorrelated,
  vectorizeWideGroups,
  ...CLEAN_UP,
  rerollLoops,
  inlineMaskedAccesses,
  scalarizePairs,
  unpackStructs,
  ...CLEAN_UP,
  splitAllocas,
  numberValues,
  eliminateTailRecursion,
  convertIfs,
  threadJumps,
  ...CLEAN_UP,
  rotateLoops,
  ...CLEAN_UP,
  hoistInvariants,
  unswitchLoops,
  numberValues,
  propagateCorrelated,
  threadJumps,
  ...CLEAN_UP,
];

const UNROLL = [unrollLoops, ...CLEAN_UP];

const SPECIALIZE: PipelineStage = [
  countWrapArounds,
  ...UNROLL,
  ...UNROLL,
  tileNests,
  splitAllocas,
  hoistInvariants,
  numberValues,
  convertIfs,
  ...CLEAN_UP,
  unrollPeriods,
  numberValues,
  widenIndices,
  carryElements,
  promoteBehindChecks,
  ...CLEAN_UP,
  vectorizeLoops,
  openSingleTrips,
  predicateLoops,
  ...CLEAN_UP,
  vectorizeStraightLines,
  ...CLEAN_UP,
  expandDivisions,
  expandExtremes,
  keepPartialSums,
  removeDeadCode,
  narrowLanes,
  ...CLEAN_UP,
  unrollPartly,
  reassociateChains,
  reduceStrength,
  narrowCounters,
  ...CLEAN_UP,
  hoistInvariants,
  numberValues,
  ...CLEAN_UP,
];

/** Drops the empty blocks that loop passes leave, even where they changed nothing else. */
const FINISH: PipelineStage = [simplifyCfg, splitBranches];

const DEFAULT_PIPELINE: readonly PipelineStage[] = [SIMPLIFY, SPECIALIZE, FINISH];

const PASSES = new Map([promoteAllocas, ...DEFAULT_PIPELINE.flat()].map((pass) => [pass.name, pass]));

const PASS_NAMES: readonly string[] = ["default", ...PASSES.keys()];

export function stagesOf(names: readonly string[]): PipelineStage[] {
  return names.flatMap((name) => {
    if (name === "default") return DEFAULT_PIPELINE;
    const pass = PASSES.get(name);
    if (!pass) throw new Fault("invalid", `unknown pass '${name}'; the passes are ${PASS_NAMES.join(", ")}`);
    return [[pass]];
  });
}
