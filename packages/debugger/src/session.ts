// A run that is being stepped through, kept for as long as the requests are about the same function and inputs.
import {
  chooseEntryPoint,
  type EncodedInputs,
  encodeInputs,
  type EntryPoint,
  type Inference,
  inferInputs,
  treeOf,
  viewValues,
} from "@phiddle/harness";
import { findNext, findPrevious, History, type State, type StepQuery } from "@phiddle/interpreter";
import type { Instruction } from "@phiddle/ir";
import type { Direction, Lead, RunOptions } from "@phiddle/protocol";
import { lineStarts, position } from "@phiddle/source";
import { Stops } from "./stops.ts";

/** Enough to see the end of most runs, and too short to keep anyone waiting on an endless one. */
const FIRST_LOOK_MILLISECONDS = 200;

/** Where a move leads. */
export interface Destination {
  readonly step: number;
  readonly remark?: string;
  readonly leads?: readonly Lead[];
  readonly isAtBreakpoint?: boolean;
}

export class Session {
  readonly source: string;
  readonly entryPoint: EntryPoint;
  readonly inference: Inference;
  readonly encoded: EncodedInputs;
  readonly stops: Stops;
  readonly history: History;
  /** That of the current move. */
  onProgress: ((step: number) => void) | undefined;
  readonly #lineStarts: readonly number[];

  constructor(entryPoint: EntryPoint, request: RunOptions) {
    this.source = request.source;
    this.entryPoint = entryPoint;
    this.inference = inferInputs(entryPoint, request);
    this.encoded = encodeInputs(entryPoint, this.inference.inputs);
    this.stops = new Stops(entryPoint.program.module, entryPoint.fn.module);
    this.history = new History(entryPoint.program, this.encoded, { onProgress: (step) => this.onProgress?.(step) });
    this.history.explore(performance.now() + FIRST_LOOK_MILLISECONDS);
    this.#lineStarts = lineStarts(request.source);
  }

  /** The last step that is known. A run that faults stops before the operation that does. */
  get total(): number {
    const { total, fault } = this.history;
    return fault ? total - 1 : total;
  }

  /** The values where the machine stands. */
  view(): ReturnType<typeof viewValues> {
    return viewValues(treeOf(this, this.history.machine.outcome()), this.inference.declaredShapes);
  }

  /** The nearest step that the run has, running on if need be. */
  reach(step: number): number {
    this.history.explore(Infinity, step);
    // This shows whether the next operation faults, and does not wait for it to end.
    this.history.intervalOf(step);
    return Math.max(0, Math.min(step, this.total));
  }

  /** A run that has ended has no calls in progress, so there this is how it stood before its last step. */
  standingAt(step: number): State {
    const { history } = this;
    history.seek(history.hasEnded ? Math.min(step, history.total - 1) : step);
    return history.machine.state;
  }

  /** The instruction of the source that begins the line at which a step stands. It moves the machine. */
  lineOfStep(step: number): Instruction {
    return this.stops.at(this.standingAt(step))!.line;
  }

  /** The nearest step that matches any of the queries, within so many steps. */
  find(from: number, direction: Direction, query: StepQuery | StepQuery[], within = Infinity): number | undefined {
    const queries = [query].flat();
    return direction === "forward"
      ? findNext(this.history, from, queries, from + within)
      : findPrevious(this.history, from, queries, from - within);
  }

  /** The number of the source line that holds an offset. */
  lineAt(offset: number): number {
    return position(this.#lineStarts, offset).line;
  }
}

let latest: { inputs: string; session: Session } | undefined;

export function openSession(request: RunOptions): Session {
  const entryPoint = chooseEntryPoint(request);
  const inputs = JSON.stringify([request.args, request.globals]);
  if (latest?.session.entryPoint !== entryPoint || latest.inputs !== inputs) {
    latest = { inputs, session: new Session(entryPoint, request) };
  }
  return latest.session;
}
