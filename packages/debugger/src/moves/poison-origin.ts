// Goes to the step that made a poison or undef. Each tainted lane carries its cause, and the history finds where that arose.
import { elementOffset } from "@phiddle/harness";
import { type Cause, causeOf, findPoisonOrigin, type Lane, type Machine } from "@phiddle/interpreter";
import { elementName, Mark } from "@phiddle/protocol";
import type { Destination, Session } from "../session.ts";
import { firstsOf } from "../stops.ts";
import { worstTaint } from "../values/format.ts";
import { findValue } from "../values/index.ts";
import type { ValueAtStep } from "./definitions.ts";
import { placeText } from "./place-text.ts";

const causeIn = (lanes: readonly Lane[]): Cause | undefined => worstTaint(lanes)?.cause;

/** `pick` finds the cause in the machine at `at`. */
function toCause(
  session: Session,
  from: number,
  at: number,
  pick: (machine: Machine) => Cause | undefined,
): Destination | undefined {
  const { history } = session;
  history.seek(at);
  const cause = pick(history.machine);
  if (!cause) return undefined;
  const { reason, origin } = cause;
  const born = findPoisonOrigin(history, at, pick);
  if (born !== undefined && session.lineOfStep(born).origin!.start === origin?.start) {
    return { step: born + 1, remark: `${reason} ${placeText(session, born)}` };
  }
  if (!origin) return { step: from, remark: reason };
  return toConstant(session, from, reason, origin.start);
}

/** A constant is born in no step, so this goes to just after its operation last ran. */
function toConstant(session: Session, from: number, reason: string, start: number): Destination {
  const users = session.stops.all.filter(({ line }) => line.origin!.start === start);
  const heads = session.stops
    .startsOf()
    .filter(({ line }) => line.block.phis().some((phi) => phi.origin?.start === start));
  const step = session.find(from + 1, "backward", { instructions: firstsOf([...users, ...heads]) });
  const remark = `${reason} at line ${session.lineAt(start)}`;
  if (step === undefined) return { step: from, remark };
  return { step: Math.min(from, heads.length > 0 ? step : step + 1), remark };
}

export function toPoisonOrigin(session: Session, { step, depth, name }: ValueAtStep): Destination {
  const pick = ({ state }: Machine): Cause | undefined =>
    causeIn(findValue(session.entryPoint, state, depth, name)?.lanes ?? []);
  const destination = toCause(session, step, session.standingAt(step).steps, pick);
  return destination ?? { step, remark: `${name} is neither poison nor undef` };
}

/** The origin of the first marked element that the run left. */
function toOriginInTensors(session: Session, end: number): Destination | undefined {
  session.history.seek(end);
  const { values, windows } = session.view();
  for (const tensor of values) {
    if (tensor.kind !== "tensor" || !tensor.marks) continue;
    const window = windows.get(tensor.name);
    if (!window) continue;
    const index = tensor.marks.findIndex((mark) => mark !== Mark.none);
    const blank = (): Cause => ({ reason: `${elementName(tensor, index)} was never initialised`, origin: undefined });
    return toCause(session, end, end, ({ state }) =>
      causeIn(state.memory.bytes.readBytes(elementOffset(window, index), window.elementSize, blank)),
    );
  }
  return undefined;
}

/** The origin of what the run faulted on, or else of the first that it returned or left in a tensor. */
export function toOriginInOutcome(session: Session, from: number): Destination {
  const end = session.reach(Infinity);
  const { history } = session;
  if (history.fault) {
    const destination = toCause(session, end, history.total, ({ fault }) => causeOf(fault));
    return destination ?? { step: end, remark: "The fault does not come from poison or undef" };
  }
  const destination =
    toCause(session, end, end, ({ state }) => causeIn(state.returned)) ?? toOriginInTensors(session, end);
  return destination ?? { step: from, remark: "The run leaves no poison or undef" };
}
