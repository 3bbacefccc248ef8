// Runs the shown function in a worker that Stop and the time limit can end, and keeps the last result with its request.
import { failedRun, type PageRun, type RunView, type Supervised, superviseRun } from "@phiddle/protocol";
import { proxy } from "comlink";
import { create } from "zustand";
import { explainRejection } from "../workers/EngineWorker.ts";
import { isSameJson } from "../workers/equal.ts";
import { markFirstResult } from "../workers/firstResult.ts";
import { Job, type JobWorker } from "../workers/Job.ts";
import * as act from "./actions.ts";
import { announce } from "./announcement.ts";
import { prepareRequest, useRequest } from "./request.ts";
import { endDebugging } from "./session.ts";
import { type EngineChoice, shownDump, shownProgram, shownText, useWorkspace, type Workspace } from "./workspace.ts";

export interface RunResult {
  readonly request: PageRun;
  readonly view: RunView;
}

/** The stage of the current run, or how the last one was stopped: before its result, or before its check. */
export type RunPhase = "idle" | "running" | "checking" | "stopped" | "unchecked";

interface RunState {
  readonly phase: RunPhase;
  readonly result?: RunResult;
}

export const useRuns = create<RunState>(() => ({ phase: "idle" }));

export const isBusy = ({ phase }: RunState): boolean => phase === "running" || phase === "checking";

const job = new Job();
/** Everything that determines the outcome of the run in progress. */
let runningKey: unknown;

function runKeyOf(workspace: Workspace): unknown {
  const { edits, unbound, visit, engine, reassociate } = workspace;
  return [shownProgram(workspace), edits, unbound, visit?.inputs, engine, reassociate];
}

/** Replaces a run that is under way, unless it is the very same. The debugger and the tabs stay as they are. */
export function startRun(onResult?: (view: RunView) => void): void {
  const workspace = useWorkspace.getState();
  announce(undefined);
  if (job.isBusy && isSameJson(runningKey, runKeyOf(workspace))) return;
  runningKey = runKeyOf(workspace);
  useRuns.setState({ phase: "running" });
  job.start(async (worker) => {
    let request: PageRun = { source: shownText(workspace), dump: shownDump(workspace) };
    function show(view: RunView, phase: RunPhase): void {
      if (!worker.isWanted()) return;
      useRuns.setState({ result: { request, view }, phase });
      markFirstResult();
    }
    let view: RunView;
    try {
      request = await prepareRequest(worker);
      view = await execute(request, workspace, worker, (unchecked) => show(unchecked, "checking"));
    } catch (error) {
      view = failedRun(explainRejection(error));
    }
    show(view, "idle");
    if (worker.isWanted()) onResult?.(view);
  });
}

function execute(
  request: PageRun,
  { engine, reassociate }: Workspace,
  worker: JobWorker,
  onUnchecked: (view: RunView) => void,
): Promise<RunView> {
  const options = { ...request, engine: engine === "both" ? undefined : engine, reassociate };
  const supervised: Supervised<RunView> = {
    run: (overrun, onEvent) =>
      worker.call((engine) =>
        engine.viewRun(options, { overrun, warmsUp: true, showsUnchecked: true }, proxy(onEvent)),
      ),
    end: worker.end,
  };
  return superviseRun(supervised, options, failedRun, onUnchecked);
}

/** A run that the user asked for. It ends debugging, and turns to Results if the shown tab would hide the outcome. */
export function run(): void {
  endDebugging();
  const outcomePanel = (): string | undefined => useWorkspace.getState().panels.Outcome;
  if (outcomePanel() === "Values" || outcomePanel() === "Problems") act.showPanel("Results");
  const { panels } = useWorkspace.getState();
  startRun(({ status, stdout, stderr }) => {
    const isHidden = status !== "ok" || (panels.Outcome === "Output" && stdout + stderr === "");
    // Whoever has turned to another tab meanwhile, or to the debugger, stays there.
    const hasStayed = outcomePanel() === panels.Outcome && useWorkspace.getState().step === undefined;
    if (isHidden && hasStayed) act.showPanel("Results");
  });
}

/** A change of the settings runs the function again. */
export function chooseEngine(engine: EngineChoice): void {
  act.setEngine(engine);
  run();
}

export function allowReordering(isAllowed: boolean): void {
  act.setReassociate(isAllowed);
  run();
}

export function stop(): void {
  job.cancel();
  announce(undefined);
  useRuns.setState(({ phase }) => ({ phase: phase === "checking" ? "unchecked" : "stopped" }));
}

export function forgetRun(): void {
  job.cancel();
  useRuns.setState({ phase: "idle", result: undefined });
}

export type ChangeSinceRun = "source" | "dump" | "function" | "inputs";

/** What has changed since the last result, if anything. */
export function useChangeSinceRun(): ChangeSinceRun | undefined {
  const then = useRuns(({ result }) => result?.request);
  const isSameSource = useWorkspace((workspace) => shownText(workspace) === then?.source);
  const isSameDump = useWorkspace((workspace) => shownDump(workspace) === then?.dump);
  const now = useRequest();
  if (!then) return undefined;
  if (!isSameSource) return "source";
  if (!isSameDump) return "dump";
  // The inspection is about to catch up with a run that began right after an edit.
  if (!now || then.function === undefined) return undefined;
  if (now.function !== then.function) return "function";
  return isSameJson(now, then) ? undefined : "inputs";
}
