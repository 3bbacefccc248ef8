// Runs the shown function in a worker that Stop and the time limit can end, and keeps the last result with its request.
import { failedRun, type PageRun, type RunView, type Supervised, superviseRun } from "@phiddle/protocol";
import { proxy } from "comlink";
import { create } from "zustand";
import { explainRejection } from "../workers/EngineWorker.ts";
import { isSameJson } from "../workers/equal.ts";
import { endHeadStart } from "../workers/headStart.ts";
import { Job, type JobWorker } from "../workers/Job.ts";
import * as act from "./actions.ts";
import { announce } from "./announcement.ts";
import { prepareRequest, useRequest } from "./request.ts";
import { endDebugging } from "./session.ts";
import { shownDump, shownProgram, shownText, useWorkspace, type Workspace } from "./workspace.ts";

export interface RunResult {
  readonly request: PageRun;
  readonly view: RunView;
}

/** What is going on, or else how the last run was cut short. */
export type Phase = "idle" | "running" | "checking" | "stopped" | "unchecked";

interface RunState {
  readonly phase: Phase;
  readonly result?: RunResult;
}

export const useRuns = create<RunState>(() => ({ phase: "idle" }));

export const isBusy = ({ phase }: RunState): boolean => phase === "running" || phase === "checking";

const job = new Job();
/** All that decides the outcome of the run that is under way. */
let underWay: unknown;

function causesOf(workspace: Workspace): unknown {
  const { edits, unbound, visit, engine, reassociate } = workspace;
  return [shownProgram(workspace), edits, unbound, visit?.inputs, engine, reassociate];
}

/** Replaces a run that is under way, unless it is the very same. The debugger and the tabs stay as they are. */
export function startRun(onResult?: (view: RunView) => void): void {
  const workspace = useWorkspace.getState();
  announce(undefined);
  if (job.isBusy && isSameJson(underWay, causesOf(workspace))) return;
  underWay = causesOf(workspace);
  useRuns.setState({ phase: "running" });
  job.start(async (worker) => {
    let request: PageRun = { source: shownText(workspace), dump: shownDump(workspace) };
    function show(view: RunView, phase: Phase): void {
      if (!worker.isWanted()) return;
      useRuns.setState({ result: { request, view }, phase });
      endHeadStart();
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

/** A run that the user brought about. It ends debugging, and what comes of it is not left behind another tab. */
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

export function stop(): void {
  job.cancel();
  announce(undefined);
  useRuns.setState(({ phase }) => ({ phase: phase === "checking" ? "unchecked" : "stopped" }));
}

export function forgetRun(): void {
  job.cancel();
  useRuns.setState({ phase: "idle", result: undefined });
}

export type Change = "source" | "dump" | "function" | "inputs";

/** What has changed since the last result, if anything. */
export function useChangeSinceRun(): Change | undefined {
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
