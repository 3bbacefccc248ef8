// The engine's commands. The page, the command line and the library all call this one table, each through a worker.
import type { CompareOptions, CompareReply, CompareView, PairsView } from "./compare.ts";
import type { Dataflow, LaneChoice, TracedNode } from "./dataflow.ts";
import type { DebugRequest, Moment, Move } from "./debug.ts";
import type { BlockAnalysis, Graph } from "./graph.ts";
import type {
  CheckReply,
  EmitOptions,
  EmitReply,
  FunctionRequest,
  Reply,
  RunOptions,
  RunReply,
  SourceRequest,
} from "./messages.ts";
import type { Contender, Measurement, PipelineView, StageRequest, StageView, WatView } from "./pipeline.ts";
import type { RunListener, RunSettings } from "./supervise.ts";
import type { Fold, OutlineEntry, Renaming, SymbolSummary, SymbolView } from "./symbols.ts";
import type { InputsView, Inspection, PageRun, RunView } from "./views.ts";

/** Those of docs/protocol.md. Their requests and replies are JSON, and public. */
interface PublicCommands {
  check(request: SourceRequest): CheckReply;
  run(request: RunOptions, settings?: RunSettings, onEvent?: RunListener<RunReply>): RunReply;
  compare(request: CompareOptions): CompareReply;
  emit(request: EmitOptions): Promise<EmitReply>;
}

/** No command throws. Only the interpreter keeps to `seconds` by itself: `superviseRun` ends a worker that overruns. */
export interface Commands extends PublicCommands {
  inspect(request: SourceRequest): Inspection;
  graph(request: FunctionRequest): Reply & { readonly graph?: Graph };
  dataflow(request: FunctionRequest): Reply & { readonly flow?: Dataflow };
  /** The trace is empty if there is no such lane. */
  traceLane(request: FunctionRequest, lane: LaneChoice): Reply & { readonly trace?: readonly TracedNode[] };
  analyseBlock(request: FunctionRequest, block: number): Reply & { readonly analysis?: BlockAnalysis };
  inputs(request: PageRun): InputsView;
  /** As `run`, with its tensors as typed arrays. */
  viewRun(request: PageRun, settings?: RunSettings, onEvent?: RunListener<RunView>): RunView;
  /** A move that takes long tells of the step that it has got to. */
  debug(request: DebugRequest, move: Move, onProgress?: (step: number) => void): Moment;
  /** For each line, the first from it on at which a run can stop, if any. A text with an error keeps its lines. */
  breakpointLines(request: SourceRequest, lines: readonly number[]): (number | undefined)[];

  pairs(request: SourceRequest): PairsView;
  /** As `compare`, with each side's text and run. */
  viewComparison(request: CompareOptions): CompareView;

  pipeline(request: FunctionRequest): PipelineView;
  stage(request: StageRequest): StageView;
  wat(request: FunctionRequest): Promise<WatView>;
  measure(request: PageRun, contender: Contender): Measurement;

  symbolAt(request: SourceRequest, offset: number): SymbolView | undefined;
  symbolsInScope(request: SourceRequest, offset: number): SymbolSummary[];
  rename(request: SourceRequest, offset: number, name: string): Renaming;
  outline(request: SourceRequest): OutlineEntry[];
  folds(request: SourceRequest): Fold[];
}
