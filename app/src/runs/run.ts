// Runs the selected function in a worker that Stop and the time limit can end.
import { failedRun, superviseRun, type RunView, type Supervised } from "@phiddle/engine/protocol";
import { proxy } from "comlink";
import { shallow } from "zustand/shallow";
import { endDebugging } from "../debugger/store.ts";
import { findFunction, useDocument } from "../document/store.ts";
import { type EditsByFunction, editsFor, useEditStore } from "../inputs/store.ts";
import { EngineWorker, explainRejection } from "../workers/EngineWorker.ts";
import { type EngineChoice, isBusy, type Phase, useRuns } from "./store.ts";

const runner = new EngineWorker();

/** All that decides a run's outcome. Whichever order is `current` may still report. */
interface Order {
  readonly source: string;
  readonly dump: number | undefined;
  readonly chosenFunction: string | undefined;
  readonly allEdits: EditsByFunction;
  readonly engine: EngineChoice;
  readonly reassociate: boolean;
}

let current: Order | undefined;

/** Replaces a run that is under way, unless it is the very same. */
export function run(): void {
  endDebugging();
  const { source, dump, chosenFunction } = useDocument.getState();
  const allEdits = useEditStore.getState().byFunction;
  const { engine, reassociate } = useRuns.getState();
  const order = { source, dump, chosenFunction, allEdits, engine, reassociate };
  if (isBusy(useRuns.getState())) {
    if (shallow(order, current)) return;
    runner.end();
  }
  current = order;
  useRuns.setState({ phase: "running" });
  carryOut(order).catch((error) => {
    const result = { source, dump, view: failedRun(explainRejection(error)) };
    if (order === current) useRuns.setState({ result, phase: "idle" });
  });
}

export function stop(): void {
  current = undefined;
  runner.end();
  useRuns.setState(({ phase }) => ({ phase: phase === "checking" ? "unchecked" : "stopped" }));
}

export function chooseEngine(engine: EngineChoice): void {
  useRuns.setState({ engine });
  run();
}

export function allowReordering(reassociate: boolean): void {
  useRuns.setState({ reassociate });
  run();
}

async function carryOut(order: Order): Promise<void> {
  const { source, dump, allEdits, reassociate } = order;
  const engine = order.engine === "both" ? undefined : order.engine;
  const finding = findFunction(order, runner);
  // The engine finds the default function by itself, so such a run starts without waiting for the answer.
  const isDefault = order.chosenFunction === undefined && allEdits.size === 0;
  const chosen = isDefault ? undefined : await finding;
  if (order !== current) return;

  const edits = editsFor(allEdits, chosen);
  const request = { source, dump, function: chosen?.name, ...edits, engine, reassociate };
  const show = async (view: RunView, phase: Phase): Promise<void> => {
    const selected = await finding;
    if (order === current) useRuns.setState({ result: { source, dump, function: selected?.name, edits, view }, phase });
  };
  const worker: Supervised<RunView> = {
    run: (overrun, onEvent) => runner.call((workbench) => workbench.run(request, overrun, proxy(onEvent))),
    end: () => runner.end(),
  };
  const view = await superviseRun(worker, request, failedRun, (unchecked) => void show(unchecked, "checking"));
  await show(view, "idle");
}
