// Runs the selected function in a worker that Stop and the time limit can end.
import {
  type CrossCheck,
  DEFAULT_SECONDS,
  type EngineName,
  type RunOptions,
  type RunView,
  type Status,
  timeLimitMessage,
} from "@phiddle/engine/protocol";
import { shallow } from "zustand/shallow";
import { endDebugging } from "../debugger/store.ts";
import { findFunction, useDocument } from "../document/store.ts";
import { type EditsByFunction, editsFor, useEditStore } from "../inputs/store.ts";
import { EngineWorker, explainRejection, Overrun, type TimeLimit } from "../workers/EngineWorker.ts";
import { type EngineChoice, isBusy, type RunResult, useRuns } from "./store.ts";

/** The interpreter keeps to its limit by itself, and says where it was. This is the time it has to say so. */
const GRACE_SECONDS = 3;
/** After WebAssembly has used up the whole limit, the search for a cause is kept short. */
const EXPLANATION_SECONDS = 2;
const CHECKED_STATUSES: readonly Status[] = ["ok", "trap", "limit"];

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

const firstEngine = ({ engine }: Order): EngineName => (engine === "both" ? "wasm" : engine);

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
    const result = { source, dump, view: failedRun(firstEngine(order), error) };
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
  const engine = firstEngine(order);
  const finding = findFunction(order, runner);
  // The engine finds the default function by itself, so such a run starts without waiting for the answer.
  const isDefault = order.chosenFunction === undefined && allEdits.size === 0;
  const chosen = isDefault ? undefined : await finding;
  if (order !== current) return;

  const edits = editsFor(allEdits, chosen);
  const request = { source, dump, function: chosen?.name, ...edits, engine, reassociate };
  const running = runner
    .call((workbench) => workbench.run(request), limitFor(engine, DEFAULT_SECONDS))
    .catch((error) => failedRun(engine, error));
  const [selected, view] = await Promise.all([finding, running]);
  if (order !== current) return;

  const result: RunResult = { source, dump, function: selected?.name, edits, view };
  const needsCheck = order.engine === "both" && view.engine === "wasm" && CHECKED_STATUSES.includes(view.status);
  useRuns.setState({ result, phase: needsCheck ? "checking" : "idle" });
  if (!needsCheck) return;

  const check = await crossCheck(request, view);
  if (order === current) useRuns.setState({ result: { ...result, check }, phase: "idle" });
}

function failedRun(engine: EngineName, error: unknown): RunView {
  return { ...explainRejection(error), engine, values: [], stdout: "", stderr: "" };
}

async function crossCheck(request: RunOptions, compiled: RunView): Promise<CrossCheck> {
  const seconds = compiled.status === "limit" ? EXPLANATION_SECONDS : DEFAULT_SECONDS;
  try {
    const limit = limitFor("interpreter", seconds);
    // Copying a large tensor holds up the page, and the check does not read what the buffers held before the run.
    const after = { ...compiled, values: compiled.values.map((value) => ({ ...value, before: undefined })) };
    return await runner.call((workbench) => workbench.crossCheck({ ...request, seconds }, after), limit);
  } catch (error) {
    return { ...explainRejection(error), verdict: error instanceof Overrun ? "unfinished" : "fault" };
  }
}

function limitFor(engine: EngineName, seconds: number): TimeLimit {
  return { seconds: engine === "interpreter" ? seconds + GRACE_SECONDS : seconds, message: timeLimitMessage(seconds) };
}
