// The passes, in the order in which they feed the WebAssembly back end.
import { Fault } from "@phiddle/ir";
import type { Pass } from "./pass.ts";
import { combineInstructions } from "./passes/instcombine.ts";
import { removeDeadCode } from "./passes/dead-code.ts";
import { hoistInvariants } from "./passes/licm.ts";
import { convertIfs } from "./passes/if-conversion.ts";
import { inlineCalls } from "./passes/inline.ts";
import { promoteAllocas } from "./passes/mem2reg.ts";
import { narrowCounters } from "./passes/narrow-counters.ts";
import { predicateLoops } from "./passes/predicate.ts";
import { promoteBehindChecks } from "./passes/promote.ts";
import { rotateLoops } from "./passes/rotate.ts";
import { simplifyCfg } from "./passes/simplify-cfg.ts";
import { vectorizeStraightLines, vectorizeWideGroups } from "./passes/slp.ts";
import { splitAllocas } from "./passes/sroa.ts";
import { reduceStrength } from "./passes/strength-reduce.ts";
import { tileNests } from "./passes/tile.ts";
import { unrollPartly } from "./passes/unroll-partly.ts";
import { unrollLoops } from "./passes/unroll.ts";
import { numberValues } from "./passes/gvn.ts";
import { vectorizeLoops } from "./passes/vectorize.ts";

/** Each function goes through a whole stage, callees first, before any goes on to the next. */
type PipelineStage = readonly Pass[];

const CLEAN_UP = [removeDeadCode, combineInstructions, simplifyCfg];

const SIMPLIFY: PipelineStage = [
  inlineCalls,
  removeDeadCode,
  splitAllocas,
  vectorizeWideGroups,
  ...CLEAN_UP,
  splitAllocas,
  numberValues,
  convertIfs,
  ...CLEAN_UP,
  rotateLoops,
  ...CLEAN_UP,
  hoistInvariants,
  numberValues,
  ...CLEAN_UP,
];

const UNROLL = [unrollLoops, ...CLEAN_UP];

const SPECIALIZE: PipelineStage = [
  tileNests,
  ...UNROLL,
  ...UNROLL,
  splitAllocas,
  hoistInvariants,
  numberValues,
  convertIfs,
  ...CLEAN_UP,
  predicateLoops,
  promoteBehindChecks,
  ...CLEAN_UP,
  vectorizeLoops,
  vectorizeStraightLines,
  ...CLEAN_UP,
  unrollPartly,
  reduceStrength,
  narrowCounters,
  ...CLEAN_UP,
  hoistInvariants,
  numberValues,
  ...CLEAN_UP,
];

/** Drops the empty blocks that loop passes leave, even where they changed nothing else. */
const FINISH: PipelineStage = [simplifyCfg];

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
