// The moves that follow the flow of control.
import type { State, StepQuery } from "@phiddle/interpreter";
import { loopsOf } from "@phiddle/ir";
import { type Breakpoint, countText, type Direction, type Move, type StepKind } from "@phiddle/protocol";
import { queriesFor } from "./breakpoints.ts";
import type { Destination, Session } from "../session.ts";
import { firstsOf } from "../stops.ts";

const SIDES: Record<Direction, string> = { forward: "after", backward: "before" };

const AT_BREAKPOINT = { isAtBreakpoint: true, remark: "Stopped at a breakpoint" };

/** As far as the run goes. */
function toLimit(session: Session, direction: Direction, remark?: string): Destination {
  return { step: direction === "forward" ? session.reach(Infinity) : 0, remark };
}

function travel(
  session: Session,
  from: number,
  direction: Direction,
  queries: StepQuery[],
  remark?: string,
): Destination {
  const step = session.find(from, direction, queries);
  return step === undefined ? toLimit(session, direction, remark) : { step };
}

/** A move that begins debugging has not yet passed the first operation, so it may stop there. */
export function toFirstStep(session: Session, move: Move, breakpoints: readonly Breakpoint[]): Destination | undefined {
  const isHit = (some: readonly Breakpoint[]): boolean =>
    session.find(-1, "forward", queriesFor(session, some), 1) === 0;
  if (move.kind === "line") return isHit([{ line: move.line }]) ? { step: 0 } : undefined;
  const obeysBreakpoints = ["continue", "play", "over", "out"].includes(move.kind);
  return obeysBreakpoints && isHit(breakpoints) ? { step: 0, ...AT_BREAKPOINT } : undefined;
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

export function play(
  session: Session,
  from: number,
  { steps, direction }: Move & { kind: "play" },
  breakpoints: readonly Breakpoint[],
): Destination {
  const hit = breakpoints[0] && session.find(from, direction, queriesFor(session, breakpoints), steps);
  if (hit !== undefined) return { step: hit, ...AT_BREAKPOINT };
  return { step: session.reach(direction === "forward" ? from + steps : from - steps) };
}

export function stepBy(
  session: Session,
  from: number,
  { kind, direction }: { kind: StepKind; direction: Direction },
  breakpoints: readonly Breakpoint[],
): Destination {
  const toDepth = (maxDepth: number): Destination =>
    travel(session, from, direction, [{ maxDepth }, ...queriesFor(session, breakpoints)]);
  switch (kind) {
    case "step":
      return { step: session.reach(direction === "forward" ? from + 1 : from - 1) };
    case "block":
      return travel(session, from, direction, [{ instructions: firstsOf(session.stops.startsOf()) }]);
    case "over":
      return toDepth(session.standingAt(from).depth);
    case "out":
      return toDepth(session.standingAt(from).depth - 1);
    case "iteration":
      return toIteration(session, from, direction);
    case "continue": {
      const remark = breakpoints[0] && `No breakpoint is hit ${SIDES[direction]} step ${countText(from)}`;
      return travel(session, from, direction, queriesFor(session, breakpoints), remark);
    }
  }
}

export function toLine(session: Session, from: number, line: number, direction: Direction): Destination {
  const queries = queriesFor(session, [{ line }]);
  if (queries.length === 0) return { step: from, remark: `Line ${line} has no operation that can run` };
  const step = session.find(from, direction, queries);
  return step === undefined
    ? { step: from, remark: `Line ${line} does not run ${SIDES[direction]} this step` }
    : { step };
}
