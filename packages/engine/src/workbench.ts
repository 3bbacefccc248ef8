// The engine as the page sees it.
import { inspect } from "./commands/check.ts";
import { emit } from "./commands/emit.ts";
import { viewGraph } from "./commands/graph.ts";
import { viewInputs, viewRun } from "./commands/run.ts";
import { compareQueries } from "./compare/index.ts";
import { debug } from "./debug/index.ts";
import { pipelineQueries } from "./pipeline/index.ts";
import type { Workbench } from "./protocol/index.ts";
import { symbolQueries } from "./symbols/index.ts";

export const workbench: Workbench = {
  inspect,
  inputs: viewInputs,
  run: (request, overrun, onEvent) => viewRun(request, { warmsUp: true, showsUnchecked: true, overrun, onEvent }),
  emit,
  debug,
  ...compareQueries,
  ...symbolQueries,
  ...pipelineQueries,
  graph: viewGraph,
};
