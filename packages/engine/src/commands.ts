// The table of commands. To add one, declare it in the protocol's `Commands`, and give it a row here.
import { compare, findPairs, viewComparison } from "@phiddle/compare";
import { breakpointLines, debug } from "@phiddle/debugger";
import { run, viewInputs, viewPipeline, viewRun, viewStage } from "@phiddle/harness";
import type { Commands } from "@phiddle/protocol";
import { symbolCommands } from "@phiddle/source";
import { check, inspect } from "./check.ts";
import { dataflowCommands } from "./dataflow/index.ts";
import { emit } from "./emit.ts";
import { viewBlockAnalysis, viewGraph } from "./graph.ts";
import { measure } from "./pipeline/measure.ts";
import { viewWat } from "./pipeline/wat.ts";

export const commands: Commands = {
  check,
  run,
  compare,
  emit,
  inspect,
  graph: viewGraph,
  analyseBlock: viewBlockAnalysis,
  inputs: viewInputs,
  viewRun,
  debug,
  breakpointLines,
  pairs: findPairs,
  viewComparison,
  pipeline: viewPipeline,
  stage: viewStage,
  wat: viewWat,
  measure,
  ...dataflowCommands,
  ...symbolCommands,
};
