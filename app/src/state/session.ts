// What the engine made of the workspace's step, and the moves that take it elsewhere. They are made in order, in a worker
// of their own.
import type { Frame, Moment, Move, Reply } from "@phiddle/protocol";
import { create } from "zustand";
import { explainRejection } from "../workers/EngineWorker.ts";
import { Job, type JobWorker } from "../workers/Job.ts";
import { QUERY_LIMIT } from "../workers/query.ts";
import * as act from "./actions.ts";
import { announce } from "./announcement.ts";
import { prepareRequest } from "./request.ts";
import { shownBreakpoints, useWorkspace } from "./workspace.ts";

export interface Session {
  readonly moment?: Moment;
  readonly isMoving: boolean;
  /** The move has taken long enough to be worth telling of, and stopping. */
  readonly isSearching?: boolean;
  /** Why the last move was not made. */
  readonly failure?: Reply | "stopped";
}

/** By the id of the graph's line that defines it. */
interface ValueSelection {
  readonly function: string;
  readonly line: number;
}

/** A move from `step`, or else from wherever the command before it ends. */
interface Command {
  readonly move: Move;
  readonly step?: number;
  readonly frame?: number;
}

const STAY: Move = { kind: "stay" };
const QUIET_MILLISECONDS = 250;
const AT_REST = { isMoving: false, isSearching: false };

export const useSession = create<Session>(() => AT_REST);
export const useSelection = create<{ readonly value?: ValueSelection }>(() => ({}));

const job = new Job();
/** The first is under way. */
let queue: Command[] = [];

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
  // A value's name means something only in the frame that shows it.
  enqueue({ move: wanted, frame: "value" in wanted ? useWorkspace.getState().frame : undefined });
}

/** Whatever still waits is dropped, since it would make no difference. */
export function goToStep(step: number, frame?: number): void {
  queue.splice(1);
  enqueue({ move: STAY, step, frame });
}

export function chooseFrame(frame: number): void {
  enqueue({ move: STAY, frame });
}

/** Gives up a long search, and stays at the last moment. */
export function stopMoving(): void {
  if (queue.length > 0) rest({ failure: "stopped" });
}

/** The workspace keeps its step. */
export function closeSession(): void {
  rest({ moment: undefined, failure: undefined });
}

export function endDebugging(): void {
  closeSession();
  act.standAt(undefined);
}

export function selectValue(value: ValueSelection | undefined): void {
  useSelection.setState({ value });
}

function rest(session: Partial<Session>): void {
  if (queue.length > 0) job.cancel();
  queue = [];
  useSession.setState({ ...AT_REST, ...session });
}

function enqueue(command: Command): void {
  if (queue.push(command) > 1) return;
  announce(undefined);
  useSession.setState({ isMoving: true });
  job.start(async (worker) => {
    let failure: Reply | undefined;
    while (queue[0] && !failure) failure = await perform(queue[0], worker);
    queue = [];
    rest({ failure });
  });
}

/** Returns why the move could not be made, if so. */
async function perform(command: Command, worker: JobWorker): Promise<Reply | undefined> {
  const quiet = setTimeout(() => worker.isWanted() && useSession.setState({ isSearching: true }), QUIET_MILLISECONDS);
  const reply = await ask(command, worker).catch(explainRejection);
  clearTimeout(quiet);
  if (reply.status !== "ok") return reply;
  const moment = reply as Moment;
  const isFrameKept = command.move.kind === "stay" && moment.frames[command.frame ?? -1] !== undefined;
  queue.shift();
  act.standAt(moment.step, isFrameKept ? command.frame : undefined);
  useSession.setState({ moment, isSearching: false, failure: undefined });
  return undefined;
}

async function ask(command: Command, worker: JobWorker): Promise<Moment> {
  const run = await prepareRequest(worker);
  const workspace = useWorkspace.getState();
  const step = command.step ?? workspace.step ?? 0;
  const request = { ...run, step, frame: command.frame, breakpoints: shownBreakpoints(workspace) };
  return worker.call((engine) => engine.debug(request, command.move), QUERY_LIMIT);
}
