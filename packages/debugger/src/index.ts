// A time-travel debugger, by record and replay. The interpreter is deterministic, so a position in a run is one number, its
// step. A move is a search through the steps, which replays from the nearest snapshot, and its answer describes the step
// that it found. The page owns the position, so a session here is only a cache.
import { countText, type DebugRequest, type Moment, type Move } from "@phiddle/protocol";
import { failure } from "@phiddle/source";
import { toWriter } from "./elements.ts";
import { chooseCall, describeMoment } from "./moment.ts";
import { toDefinition, type ValueAtStep } from "./moves/definitions.ts";
import { toOriginInOutcome, toPoisonOrigin } from "./moves/poison-origin.ts";
import { play, stepBy, toEnd, toLine } from "./moves/stepping.ts";
import { type Destination, openSession, type Session } from "./session.ts";

const MAX_SECONDS = 3;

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
  const from = session.reach(request.step);
  const valueNamed = (name: string): ValueAtStep => {
    const { depth } = chooseCall(session.standingAt(from), request.frame);
    return { step: from, depth, name };
  };
  switch (move.kind) {
    case "stay":
      if (from >= request.step || session.history.hasEnded) return { step: from };
      return { step: from, remark: `Gave up before step ${countText(request.step)}` };
    case "end":
      return toEnd(session);
    case "play":
      return play(session, from, move, request.breakpoints ?? []);
    case "line":
      return toLine(session, from, move.line, move.direction);
    case "writer":
      return toWriter(session, from, move);
    case "definition":
      return toDefinition(session, valueNamed(move.value));
    case "origin":
      return move.value === undefined
        ? toOriginInOutcome(session, from)
        : toPoisonOrigin(session, valueNamed(move.value));
    default:
      return stepBy(session, from, move, request.breakpoints ?? []);
  }
}

export function debug(request: DebugRequest, move: Move): Moment {
  try {
    const session = openSession(request);
    // A run that fails before its first step has nothing to step through.
    if (session.total < 0) throw session.history.fault!;
    session.deadline = performance.now() + 1000 * Math.min(request.seconds ?? Infinity, MAX_SECONDS);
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
