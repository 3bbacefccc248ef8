// Where breakpoints stand, and the steps at which they are hit.
import { findHit } from "@phiddle/interpreter";
import { beginsLine, blockName, type Instruction } from "@phiddle/ir";
import type { Breakpoint, Direction } from "@phiddle/protocol";
import type { Session } from "../session.ts";
import { firstsOf, type Stop } from "../stops.ts";

/** A line that has only phis or a label stands for the start of their block, and one within an operation for that. */
function stopOnLine(session: Session, number: number): Stop | undefined {
  const { all } = session.stops;
  const beginsHere = ({ origin }: Pick<Instruction, "origin">): boolean =>
    origin !== undefined && session.lineAt(origin.start) === number;
  const headsHere = ({ startsBlock, line: { block } }: Stop): boolean =>
    startsBlock && [block, ...block.phis().filter(beginsLine)].some(beginsHere);
  const spansHere = ({ line: { origin } }: Stop): boolean =>
    session.lineAt(origin!.start) < number && number <= session.lineAt(origin!.end);
  const begun = all.filter(({ line }) => beginsHere(line)).toSorted((a, b) => a.line.id - b.line.id);
  return begun[0] ?? all.find(headsHere) ?? all.find(spansHere);
}

/** A name stands for every block that has it. */
export function stopsFor(session: Session, breakpoint: Breakpoint): Stop[] {
  if ("line" in breakpoint) return [stopOnLine(session, breakpoint.line)].filter((stop) => stop !== undefined);
  return session.stops
    .startsOf()
    .filter(({ line: { block } }) => block.fn.name === breakpoint.function && blockName(block) === breakpoint.block);
}

/** The nearest step in a direction, if any. */
export function nearestHit(
  session: Session,
  from: number,
  direction: Direction,
  breakpoints: readonly Breakpoint[],
): number | undefined {
  const always: Stop[] = [];

  const counted: [Stop, number][] = [];
  for (const breakpoint of breakpoints) {
    for (const stop of stopsFor(session, breakpoint)) {
      if (breakpoint.hit) counted.push([stop, breakpoint.hit]);
      else always.push(stop);
    }
  }
  const uncounted = always.length > 0 ? session.find(from, direction, { instructions: firstsOf(always) }) : undefined;
  // A step that is already known needs no time to run on.
  const deadline = direction === "backward" || uncounted !== undefined ? 0 : session.deadline;
  const hits = counted.map(([stop, hit]) => findHit(session.history, stop.instructions[0]!, hit, deadline));
  const sign = direction === "forward" ? 1 : -1;
  const distances = [uncounted, ...hits].flatMap((step) => (step === undefined ? [] : [sign * (step - from)]));
  const nearest = Math.min(...distances.filter((distance) => distance > 0));
  return nearest === Infinity ? undefined : from + sign * nearest;
}
