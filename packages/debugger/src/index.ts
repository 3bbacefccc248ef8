// A time-travel debugger, by record and replay. The interpreter is deterministic, so a position in a run is one number, its
// step. A move is a search through the steps, which replays from the nearest snapshot, and its answer describes the step
// that it found. The page owns the position, so a session here is only a cache.
import { type DebugRequest, type Moment, type Move } from "@phiddle/protocol";
import { failure } from "@phiddle/source";
import { toOriginInOutcome, toPoisonOrigin } from "./moves/poison-origin.ts";
import { toDefinition, toSource, type ValueAtStep } from "./moves/definitions.ts";
import { toLastWrite } from "./moves/writes.ts";
import { toWriter } from "./elements.ts";
import { chooseCall, describeMoment } from "./moment.ts";
import { type Destination, openSession, type Session } from "./session.ts";
import { play, stepBy, toFirstStep, toLine } from "./moves/stepping.ts";

export { breakpointLines } from "./moves/breakpoints.ts";

const PROGRESS_MILLISECONDS = 200;

const NOTHING = {
  total: 0,
  frames: [],
  trail: [],
  values: [],
  memory: [],
  tensors: [],
  touches: [],
  stdout: "",
  stderr: "",
};

function makeMove(session: Session, request: DebugRequest, move: Move): Destination {
  const { breakpoints = [] } = request;
  const from = session.reach(request.step ?? 0);
  const first = request.step === undefined && toFirstStep(session, move, breakpoints);
  if (first) return first;
  const valueNamed = (name: string): ValueAtStep => {
    const { depth } = chooseCall(session.standingAt(from), request.frame);
    return { step: from, depth, name };
  };
  switch (move.kind) {
    case "stay":
      return { step: from };
    case "end":
      return { step: session.reach(Infinity) };
    case "play":
      return play(session, from, move, breakpoints);
    case "line":
      return toLine(session, from, move.line, move.direction);
    case "writer":
      return toWriter(session, from, move);
    case "definition":
      return toDefinition(session, valueNamed(move.value));
    case "source":
      return toSource(session, valueNamed(move.value));
    case "write":
      return toLastWrite(session, from, move);
    case "origin":
      return move.value === undefined
        ? toOriginInOutcome(session, from)
        : toPoisonOrigin(session, valueNamed(move.value));
    default:
      return stepBy(session, from, move, breakpoints);
  }
}

function throttled(listener: (step: number) => void): (step: number) => void {
  let last = performance.now();
  return (step) => {
    if (performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    listener(step);
  };
}

export function debug(request: DebugRequest, move: Move, onProgress?: (step: number) => void): Moment {
  try {
    const session = openSession(request);
    // A run that fails before its first step has nothing to step through.
    if (session.total < 0) throw session.history.fault!;
    session.onProgress = onProgress && throttled(onProgress);
    const destination = makeMove(session, request, move);
    const frame = move.kind === "stay" ? request.frame : undefined;
    return describeMoment(
      session,
      { ...destination, step: Math.min(destination.step, session.total) },
      { frame, open: request.open },
    );
  } catch (error) {
    return { ...failure(request.source, error), step: 0, ...NOTHING };
  }
}
