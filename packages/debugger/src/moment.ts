// All that the page shows of one step of a run.
import { describeCounts, replyFor } from "@phiddle/harness";
import {
  accessesOf,
  type CallFrame,
  executionCounts,
  type MemoryAccess,
  type State,
  visibleFrames,
} from "@phiddle/interpreter";
import type { DebugRequest, Moment } from "@phiddle/protocol";
import { touchesOf } from "./elements.ts";
import { describeFrame } from "./frames.ts";
import { withLeads } from "./moves/leads.ts";
import { isAllocated, type ReturnedMemref, returnedMemrefs, viewReturned } from "./returned.ts";
import type { Destination, Session } from "./session.ts";
import { trailOf } from "./trail.ts";
import { describeValues } from "./values/index.ts";
import { MemoryView, sourceLineOf } from "./values/memory/index.ts";

/** The innermost, unless the index names another. */
export function chooseCall(state: State, index: number | undefined): CallFrame {
  const calls = visibleFrames(state);
  return calls[index ?? -1] ?? calls.at(-1)!;
}

type Focus = Pick<DebugRequest, "frame" | "open">;

function describeCalls(
  session: Session,
  step: number,
  { frame, open }: Focus,
  accesses: readonly MemoryAccess[],
): Pick<Moment, "frames" | "values" | "memory" | "trail"> {
  const state = session.standingAt(step);
  const chosen = chooseCall(state, frame);
  const { depth, arrival } = chosen;
  const view = new MemoryView(session.entryPoint, session.encoded, state, depth, state.steps === step ? accesses : []);
  const memory = view.rows(session.stops.of(chosen.inst)!.line, open);
  const values = withLeads(
    session,
    chosen,
    describeValues(session.entryPoint, session.encoded, state, {
      depth,
      from: arrival?.from.id,
      slotText: view.slotText,
    }),
  );
  return {
    frames: visibleFrames(state).map((call) => ({
      ...describeFrame(session.stops, call),
      sourceLine: sourceLineOf(session.entryPoint, session.stops.of(call.inst)!.line),
    })),
    memory,
    values: state.steps === step ? values : values.map((value) => ({ ...value, isChanged: false })),
    trail: trailOf(session, step, depth),
  };
}

const outputs = new WeakMap<Session, ReadonlySet<string>>();

/** Once the end of the run is known, notes which buffers it leaves changed. It moves the machine. */
function noteOutputs(session: Session): void {
  if (outputs.has(session) || !session.history.hasEnded) return;
  session.history.seek(session.total);
  outputs.set(session, new Set(session.view().values.flatMap(({ name, role }) => (role === "output" ? [name] : []))));
}

function readTensors(session: Session, returned: readonly ReturnedMemref[]): Moment["tensors"] {
  const results = returned.map((each) => viewReturned(session, each));
  // A buffer is an output from the first step, although nothing has changed it yet.
  const values = session
    .view()
    .values.map((value) => (outputs.get(session)?.has(value.name) ? { ...value, role: "output" as const } : value));
  return [...results, ...values];
}

const shown = new WeakMap<Session, Pick<Moment, "step" | "tensors"> & { returnedCount: number }>();

/** Reading large tensors is most of the cost of a step, and most steps write to none. */
function tensorsAt(
  session: Session,
  step: number,
  returned: readonly ReturnedMemref[],
  mayHaveWritten: boolean,
): Moment["tensors"] {
  const last = shown.get(session);
  const isAfterRead = last?.step === step - 1 && !mayHaveWritten && step < session.history.total;
  const isUnchanged = (last?.step === step || isAfterRead) && last.returnedCount === returned.length;
  const tensors = isUnchanged ? last.tensors : readTensors(session, returned);
  shown.set(session, { step, tensors, returnedCount: returned.length });
  return tensors;
}

export function describeMoment(session: Session, destination: Destination, focus: Focus): Moment {
  const { history, entryPoint, total } = session;
  const { step } = destination;
  noteOutputs(session);
  const toBeReturned = step < history.total ? returnedMemrefs(session) : [];
  const accesses = accessesOf(history, step - 1);
  // A long list of accesses is cut short, so only a lone read is surely no write.
  const mayHaveWritten = accesses.length > 1 || accesses[0]?.isWrite === true;
  const calls = describeCalls(session, step, focus, accesses);
  history.seek(step);
  const { state } = history.machine;
  const returned = toBeReturned.filter((each) => isAllocated(session, each));
  return {
    status: "ok",
    diagnostics: [],
    ...destination,
    total,
    ending: history.hasEnded ? replyFor(session.source, session, history.fault) : undefined,
    ...calls,
    tensors: tensorsAt(session, step, returned, mayHaveWritten),
    touches: touchesOf(session, accesses, returned),
    counts: describeCounts(entryPoint, executionCounts(state)),
    stdout: state.output.text("stdout"),
    stderr: state.output.text("stderr"),
  };
}
