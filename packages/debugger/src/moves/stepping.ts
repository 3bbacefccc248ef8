// The moves that follow the flow of control.
import type { State, StepQuery } from "@phiddle/interpreter";
import { loopsOf } from "@phiddle/ir";
import { type Breakpoint, countText, type Direction, type Move, type StepKind } from "@phiddle/protocol";
import { nearestHit, stopsFor } from "./breakpoints.ts";
import type { Destination, Session } from "../session.ts";
import { firstsOf } from "../stops.ts";

const SIDES: Record<Direction, string> = { forward: "after", backward: "before" };

const unfinished = ({ total }: Session): string => `Gave up after ${countText(total)} steps: the run has not ended`;

/** As far as the run goes, or is known to. */
function toLimit(session: Session, direction: Direction, remark?: string): Destination {
  if (direction === "backward") return { step: 0, remark };
  return { step: session.total, remark: session.history.hasEnded ? remark : unfinished(session) };
}

function travel(session: Session, from: number, direction: Direction, query: StepQuery): Destination {
  const step = session.find(from, direction, query);
  return step === undefined ? toLimit(session, direction) : { step };
}

export function toEnd(session: Session): Destination {
  session.reach(Infinity);
  return toLimit(session, "forward");
}

function toIteration(session: Session, from: number, direction: Direction): Destination {
  const { stops } = session;
  const start = session.standingAt(from);
  const { depth } = start;
  const { block } = stops.at(start)!.line;
  const loop = loopsOf(block.fn).around(block);
  if (!loop) return { step: from, remark: "This block is in no loop" };
  const heads = stops.startsOf(loop.header);
  const isOutside = (state: State): boolean => state.depth < depth || !loop.contains(stops.at(state)!.line.block);
  const accepts = (state: State): boolean => isOutside(state) || heads.includes(stops.at(state)!);
  const step = session.find(from, direction, { maxDepth: depth, accepts });
  if (step !== undefined && !isOutside(session.standingAt(step))) return { step };
  if (direction === "backward") return { step: from, remark: "This is the loop's first iteration" };
  return step === undefined ? toLimit(session, direction) : { step, remark: "The loop has ended" };
}

/** The first breakpoint that is hit on the way from one known step to another, which is itself included. */
function hitOnTheWay(
  session: Session,
  from: number,
  to: number,
  breakpoints: readonly Breakpoint[],
): number | undefined {
  // Only the steps that were passed matter, and they are known.
  session.deadline = 0;
  const hit = nearestHit(session, from, to > from ? "forward" : "backward", breakpoints);
  return hit !== undefined && Math.abs(hit - from) <= Math.abs(to - from) ? hit : undefined;
}

export function play(
  session: Session,
  from: number,
  { steps, direction }: Move & { kind: "play" },
  breakpoints: readonly Breakpoint[],
): Destination {
  const step = session.reach(direction === "forward" ? from + steps : from - steps);
  const hit = hitOnTheWay(session, from, step, breakpoints);
  return hit === undefined ? { step } : { step: hit, isAtBreakpoint: true, remark: "Stopped at a breakpoint" };
}

/** To the nearest step that is no deeper than a call, unless a breakpoint comes first. */
function toDepth(
  session: Session,
  from: number,
  direction: Direction,
  maxDepth: number,
  breakpoints: readonly Breakpoint[],
): Destination {
  const destination = travel(session, from, direction, { maxDepth });
  if (Math.abs(destination.step - from) <= 1) return destination;
  const hit = hitOnTheWay(session, from, destination.step, breakpoints);
  return hit === undefined ? destination : { step: hit };
}

export function stepBy(
  session: Session,
  from: number,
  { kind, direction }: { kind: StepKind; direction: Direction },
  breakpoints: readonly Breakpoint[],
): Destination {
  switch (kind) {
    case "step": {
      const step = direction === "forward" ? from + 1 : from - 1;
      return session.reach(step) === step ? { step } : toLimit(session, direction);
    }
    case "block":
      return travel(session, from, direction, { instructions: firstsOf(session.stops.startsOf()) });
    case "over":
      return toDepth(session, from, direction, session.standingAt(from).depth, breakpoints);
    case "out":
      return toDepth(session, from, direction, session.standingAt(from).depth - 1, breakpoints);
    case "iteration":
      return toIteration(session, from, direction);
    case "continue": {
      const step = nearestHit(session, from, direction, breakpoints);
      if (step !== undefined) return { step };
      if (direction === "forward") session.reach(Infinity);
      return toLimit(session, direction, breakpoints[0] && `No breakpoint is hit ${SIDES[direction]} step ${from}`);
    }
  }
}

export function toLine(session: Session, from: number, line: number, direction: Direction): Destination {
  if (stopsFor(session, { line }).length === 0) {
    return { step: from, remark: `Line ${line} has no operation that can run` };
  }
  const step = nearestHit(session, from, direction, [{ line }]);
  if (step !== undefined) return { step };
  return { ...toLimit(session, direction, `Line ${line} does not run ${SIDES[direction]} this step`), step: from };
}
