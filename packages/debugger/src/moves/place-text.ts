// Says where in a run a step lies: at which line, and in which iteration of its loop.
import { type State, timesEntered } from "@phiddle/interpreter";
import { type Loop, loopsOf, type Origin } from "@phiddle/ir";
import { countText } from "@phiddle/protocol";
import type { Session } from "../session.ts";
import { firstsOf } from "../stops.ts";

/** The last step of the call before it entered the loop, or else the step before the call began. */
function entryOf(session: Session, step: number, depth: number, loop: Loop): number {
  const entering = new Set(loop.header.predecessors.filter((block) => !loop.contains(block)));
  const instructions = firstsOf(session.stops.all.filter(({ line }) => entering.has(line.block)));
  const query = entering.size > 0 ? { instructions, maxDepth: depth } : { maxDepth: depth - 1 };
  return session.find(step, "backward", query) ?? -1;
}

/** Counted from 1, in the innermost loop around a step. */
function iterationAt(session: Session, step: number): number | undefined {
  const { stops } = session;
  const state = session.standingAt(step);
  const { depth } = state;
  const { block } = stops.at(state)!.line;
  const loop = loopsOf(block.fn).around(block);
  if (!loop) return undefined;
  const instructions = firstsOf(stops.startsOf(loop.header));
  const [head] = instructions;
  if (!head) return undefined;
  const tally = (at: State): [number, number] => [timesEntered(at, head.block), timesEntered(at, head.block.fn.entry)];
  const [headsNow, callsNow] = tally(state);
  const entry = entryOf(session, step, depth, loop);
  if (entry < 0) return callsNow === 1 ? headsNow : undefined;
  const [headsThen, callsThen] = tally(session.standingAt(entry));
  if (callsNow === callsThen) return headsNow - headsThen;

  // The counts take in recursive calls, so go through the steps.
  let iterations = 0;
  const accepts = (): boolean => {
    iterations++;
    return false;
  };
  session.find(entry, "forward", { instructions, maxDepth: depth, accepts }, step - entry);
  return iterations;
}

/** "at line 12, in iteration 31". It moves the machine. */
export function placeText(session: Session, step: number, origin?: Origin): string {
  const { start } = origin ?? session.lineOfStep(step).origin!;
  const iteration = iterationAt(session, step);
  return `at line ${session.lineAt(start)}${iteration ? `, in iteration ${countText(iteration)}` : ""}`;
}
