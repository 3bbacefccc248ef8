// Where the debugger stands, and the moves that take it elsewhere. They are made in order, in a worker of its own.
import type { Breakpoint, Frame, Moment, Move, Reply, RunOptions } from "@phiddle/engine/protocol";
import { create } from "zustand";
import { findFunction, useDocument } from "../document/store.ts";
import { editsFor, useEditStore } from "../inputs/store.ts";
import { EngineWorker, explainRejection } from "../workers/EngineWorker.ts";
import { QUERY_LIMIT } from "../workers/query.ts";

/** By the id of the graph's line that defines it. */
interface ValueSelection {
  readonly function: string;
  readonly line: number;
}

/** What the user has chosen, as plain data. */
interface DebuggerState {
  /** Absent when not debugging. */
  readonly step?: number;
  /** An index into the moment's frames. Absent: the innermost. */
  readonly frame?: number;
  readonly breakpoints: readonly Breakpoint[];
  readonly selectedValue?: ValueSelection;
}

/** What the engine made of it. */
export interface Session {
  readonly moment?: Moment;
  readonly isMoving: boolean;
  /** The move has taken long enough to be worth telling of, and stopping. */
  readonly isSearching?: boolean;
  /** Why the last move was not made. */
  readonly setback?: Reply | "stopped";
}

/** A move from `step`, or else from wherever the errand before it ends. */
interface Errand {
  readonly move: Move;
  readonly step?: number;
  readonly frame?: number;
}

const STAY: Move = { kind: "stay" };
const PATIENCE_MILLISECONDS = 250;
const AT_REST = { isMoving: false, isSearching: false };

export const useDebugger = create<DebuggerState>(() => ({ breakpoints: [] }));
export const useSession = create<Session>(() => AT_REST);

const worker = new EngineWorker();
/** The first is under way. Abandoning them makes a new list, which tells a late reply that it is not wanted. */
let errands: Errand[] = [];

export function useMoment(): Moment | undefined {
  return useSession((session) => session.moment);
}

/** The frame whose line, graph and values are shown. */
export function useChosenFrame(): Frame | undefined {
  const index = useDebugger((state) => state.frame);
  return useMoment()?.frames.at(index ?? -1);
}

/** Starts debugging if need be. */
export function move(wanted: Move): void {
  // A value's name means something only in the frame that shows it.
  enqueue({ move: wanted, frame: "value" in wanted ? useDebugger.getState().frame : undefined });
}

/** Whatever still waits is dropped, since it would make no difference. */
export function goToStep(step: number): void {
  errands.splice(1);
  enqueue({ move: STAY, step });
}

export function chooseFrame(frame: number): void {
  enqueue({ move: STAY, frame });
}

/** Gives up a long search, and stays at the last moment. */
export function stopMoving(): void {
  if (errands.length === 0) return;
  abandonErrands();
  useSession.setState({ ...AT_REST, setback: "stopped" });
}

export function endDebugging(): void {
  abandonErrands();
  useSession.setState({ ...AT_REST, moment: undefined, setback: undefined });
  useDebugger.setState({ step: undefined, frame: undefined });
}

export function selectValue(selectedValue: ValueSelection | undefined): void {
  useDebugger.setState({ selectedValue });
}

function abandonErrands(): void {
  if (errands.length > 0) worker.end();
  errands = [];
}

function enqueue(errand: Errand): void {
  errands.push(errand);
  if (errands.length === 1) void runErrands(errands);
}

async function runErrands(list: Errand[]): Promise<void> {
  useSession.setState({ isMoving: true });
  while (list === errands && list.length > 0) {
    const errand = list[0]!;
    const patience = setTimeout(
      () => list === errands && useSession.setState({ isSearching: true }),
      PATIENCE_MILLISECONDS,
    );
    const reply = await ask(errand).catch(explainRejection);
    clearTimeout(patience);
    if (list !== errands) return;
    if (reply.status !== "ok") {
      errands = [];
      return useSession.setState({ ...AT_REST, setback: reply });
    }
    arrive(reply as Moment, errand);
    list.shift();
  }
  if (list === errands) useSession.setState(AT_REST);
}

async function ask(errand: Errand): Promise<Moment> {
  const { step = 0, breakpoints } = useDebugger.getState();
  const request = { ...(await currentRun()), step: errand.step ?? step, frame: errand.frame, breakpoints };
  return worker.call((workbench) => workbench.debug(request, errand.move), QUERY_LIMIT);
}

async function currentRun(): Promise<RunOptions> {
  const document = useDocument.getState();
  const selected = await findFunction(document, worker);
  return {
    source: document.source,
    dump: document.dump,
    function: selected?.name,
    ...editsFor(useEditStore.getState().byFunction, selected),
  };
}

function arrive(moment: Moment, errand: Errand): void {
  const isFrameKept = errand.move.kind === "stay" && moment.frames[errand.frame ?? -1] !== undefined;
  useDebugger.setState({ step: moment.step, frame: isFrameKept ? errand.frame : undefined });
  useSession.setState({ moment, isSearching: false, setback: undefined });
}

useDocument.subscribe((now, before) => {
  if (now.source === before.source && now.dump === before.dump && now.chosenFunction === before.chosenFunction) return;
  endDebugging();
  selectValue(undefined);
});
useEditStore.subscribe(endDebugging);
