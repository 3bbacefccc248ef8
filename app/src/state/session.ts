// The debugger's state: the engine's view of the workspace's step, and a queue of moves, which a worker of their own
// makes in order.
import type { Frame, Moment, Move, Reply } from "@phiddle/protocol";
import { proxy } from "comlink";
import { create } from "zustand";
import { explainRejection } from "../workers/EngineWorker.ts";
import { Job, type JobWorker } from "../workers/Job.ts";
import * as act from "./actions.ts";
import { announce } from "./announcement.ts";
import { prepareRequest } from "./request.ts";
import { shownBreakpoints, useWorkspace } from "./workspace.ts";

export interface DebuggerState {
  readonly moment?: Moment;
  readonly isMoving: boolean;
  /** The move has taken long enough to show progress and to enable Stop. */
  readonly isSearching?: boolean;
  /** The step that the search has got to. */
  readonly progress?: number;
  /** The move that was last asked for. */
  readonly asked?: Move;
  /** Why the last move was not made. */
  readonly failure?: Reply | "stopped";
}

/** A value, identified by the graph's line that defines it. */
interface ValueSelection {
  readonly function: string;
  readonly line: number;
}

/** A move from `step`, or else from where the move before it ends. */
interface QueuedMove {
  readonly move: Move;
  readonly step?: number;
  readonly frame?: number;
  /** Only the rows of memory are new, so what the last move found stays in view. */
  readonly isForMemory?: boolean;
}

const STAY: Move = { kind: "stay" };
const QUIET_MILLISECONDS = 250;
const IDLE = { isMoving: false, isSearching: false, progress: undefined };

export const useSession = create<DebuggerState>(() => IDLE);
export const useSelection = create<{ readonly value?: ValueSelection }>(() => ({}));

/** The rows of memory that the user has opened or closed. */
const open: Record<string, boolean> = {};

const job = new Job();
/** The first move is in progress. */
let queue: QueuedMove[] = [];

export function useMoment(): Moment | undefined {
  return useSession((session) => session.moment);
}

/** The frame whose line, graph and values are shown. */
export function useChosenFrame(): Frame | undefined {
  const index = useWorkspace(({ frame }) => frame);
  return useMoment()?.frames.at(index ?? -1);
}

/** Starts debugging if need be. */
export function move(wanted: Move): void {
  act.leaveComparison();
  const { step, frame } = useWorkspace.getState();
  // A value or an element means something only at the step, and in the frame, that shows it.
  const isAboutShown = "value" in wanted || wanted.kind === "writer";
  enqueue(isAboutShown ? { move: wanted, step, frame } : { move: wanted });
}

/** Drops the queued moves, since they cannot change where this one ends. */
export function goToStep(step: number, frame?: number): void {
  queue.splice(1);
  enqueue({ move: STAY, step, frame });
}

export function chooseFrame(frame: number): void {
  enqueue({ move: STAY, frame });
}

/** The engine reads only the rows that are open, so it is asked again. */
export function openMemoryRow(key: string, isOpen: boolean): void {
  open[key] = isOpen;
  enqueue({ move: STAY, frame: useWorkspace.getState().frame, isForMemory: true });
}

/** Gives up a long search, and stays at the last moment. With none, debugging has not begun. */
export function stopMoving(): void {
  if (queue.length === 0) return;
  goIdle({ failure: "stopped" });
  if (!useSession.getState().moment) act.setStep(undefined);
}

/** Drops the engine's view. The workspace keeps its step, so debugging can resume. */
export function closeSession(): void {
  goIdle({ moment: undefined, failure: undefined });
}

export function endDebugging(): void {
  closeSession();
  act.setStep(undefined);
}

export function selectValue(value: ValueSelection | undefined): void {
  useSelection.setState({ value });
}

function goIdle(session: Partial<DebuggerState>): void {
  if (queue.length > 0) job.cancel();
  queue = [];
  useSession.setState({ ...IDLE, ...session });
}

function enqueue(queued: QueuedMove): void {
  useSession.setState({ asked: queued.move });
  if (queue.push(queued) > 1) return;
  announce(undefined);
  useSession.setState({ isMoving: true });
  job.start(async (worker) => {
    let failure: Reply | undefined;
    while (queue[0] && !failure) failure = await perform(queue[0], worker);
    queue = [];
    goIdle({ failure });
  });
}

/** Returns why the move could not be made, if so. */
async function perform(queued: QueuedMove, worker: JobWorker): Promise<Reply | undefined> {
  const quiet = setTimeout(() => worker.isWanted() && useSession.setState({ isSearching: true }), QUIET_MILLISECONDS);
  const reply = await ask(queued, worker).catch(explainRejection);
  clearTimeout(quiet);
  if (reply.status !== "ok") return reply;
  const moment = queued.isForMemory ? onlyMemoryOf(reply as Moment) : withOtherLeads(reply as Moment, queued.move);
  const isFrameKept = queued.move.kind === "stay" && moment.frames[queued.frame ?? -1] !== undefined;
  queue.shift();
  act.setStep(moment.step, isFrameKept ? queued.frame : undefined);
  useSession.setState({ moment, isSearching: false, progress: undefined, failure: undefined });
  return undefined;
}

function onlyMemoryOf(moment: Moment): Moment {
  return { ...(useSession.getState().moment ?? moment), memory: moment.memory };
}

/** A lead that ends where it was offered, as one to an input does, leaves the others on offer. */
function withOtherLeads(moment: Moment, { kind }: Move): Moment {
  return kind === "write" && !moment.leads ? { ...moment, leads: useSession.getState().moment?.leads } : moment;
}

async function ask(queued: QueuedMove, worker: JobWorker): Promise<Moment> {
  const run = await prepareRequest(worker);
  const workspace = useWorkspace.getState();
  const step = queued.step ?? workspace.step;
  const request = { ...run, step, frame: queued.frame, open, breakpoints: shownBreakpoints(workspace) };
  const onProgress = (progress: number): void => {
    if (queue[0] === queued) useSession.setState({ progress });
  };
  return worker.call((engine) => engine.debug(request, queued.move, proxy(onProgress)));
}
