// All that the page shows of one step of a run.
import { visibleFrames, type CallFrame, type State } from "@phiddle/interpreter";
import { describeCounts } from "../graph/counts.ts";
import type { Moment } from "../protocol/index.ts";
import { verdictOf } from "../trial.ts";
import { viewValues } from "../values/views.ts";
import { touchesBefore } from "./elements.ts";
import { describeFrame } from "./frames.ts";
import type { Landing, Session } from "./session.ts";
import { describeValues } from "./values/index.ts";

/** The innermost, unless the index names another. */
export function chooseCall(state: State, index: number | undefined): CallFrame {
  const calls = visibleFrames(state);
  return calls[index ?? -1] ?? calls.at(-1)!;
}

function describeCalls(session: Session, step: number, frame: number | undefined): Pick<Moment, "frames" | "values"> {
  const state = session.standingAt(step);
  const { depth, arrival } = chooseCall(state, frame);
  const values = describeValues(session.subject, session.encoded, state, { depth, from: arrival?.from.id });
  return {
    frames: visibleFrames(state).map((call) => describeFrame(session.stops, call)),
    values: state.steps === step ? values : values.map((value) => ({ ...value, isChanged: false })),
  };
}

export function describeMoment(session: Session, { step, remark }: Landing, frame: number | undefined): Moment {
  const { history, subject, encoded, total } = session;
  const touches = touchesBefore(session, step);
  const calls = describeCalls(session, step, frame);
  history.seek(step);
  const outcome = history.machine.outcome();
  return {
    status: "ok",
    diagnostics: [],
    step,
    total,
    ending: history.hasEnded ? verdictOf(session.source, session, history.fault) : undefined,
    ...calls,
    tensors: viewValues(subject, encoded, outcome),
    touches,
    counts: describeCounts(subject, outcome.counts),
    stdout: outcome.stdout,
    stderr: outcome.stderr,
    remark,
  };
}
