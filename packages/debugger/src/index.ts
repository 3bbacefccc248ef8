// The debugger: makes a move from a step of a run, and describes where it lands.
import { countText, type DebugRequest, type Moment, type Move } from "@phiddle/protocol";
import { failure } from "@phiddle/source";
import { toBirth, toBirthOfOutcome } from "./births.ts";
import { type Mention, toDefinition } from "./definitions.ts";
import { toWriter } from "./elements.ts";
import { chooseCall, describeMoment } from "./moment.ts";
import { type Landing, openSession, type Session } from "./session.ts";
import { play, stride, toEnd, toLine } from "./strides.ts";

const MOST_SECONDS = 3;

const NOTHING = { total: 0, frames: [], values: [], tensors: [], touches: [], stdout: "", stderr: "" };

function land(session: Session, request: DebugRequest, move: Move): Landing {
  const from = session.reach(request.step);
  const mention = (name: string): Mention => {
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
      return toDefinition(session, mention(move.value));
    case "birth":
      return move.value === undefined ? toBirthOfOutcome(session, from) : toBirth(session, mention(move.value));
    default:
      return stride(session, from, move, request.breakpoints ?? []);
  }
}

export function debug(request: DebugRequest, move: Move): Moment {
  try {
    const session = openSession(request);
    // A run that fails before its first step has nothing to step through.
    if (session.total < 0) throw session.history.fault!;
    session.deadline = performance.now() + 1000 * Math.min(request.seconds ?? Infinity, MOST_SECONDS);
    const landing = land(session, request, move);
    const frame = move.kind === "stay" ? request.frame : undefined;
    return describeMoment(session, { ...landing, step: Math.min(landing.step, session.total) }, frame);
  } catch (error) {
    return { ...failure(request.source, error), step: 0, ...NOTHING };
  }
}
