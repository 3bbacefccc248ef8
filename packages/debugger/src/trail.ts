// The path just taken: the blocks that a call entered in the last steps. It is found by replaying them, so it is the
// same however the step was reached. A move a little way forward replays only what is new.
import type { Block } from "@phiddle/ir";
import type { Session } from "./session.ts";

const RECENT_STEPS = 1000;
const MAX_BLOCKS = 6;

interface BlockEntry {
  readonly step: number;
  readonly depth: number;
  readonly block: Block;
}

const replayed = new WeakMap<Session, { readonly step: number; readonly entries: readonly BlockEntry[] }>();

function recentEntries(session: Session, step: number): BlockEntry[] {
  // Where steps are slow, snapshots lie close together. Going back two at most keeps this about as quick as a seek.
  const earlier = session.history.intervals.findLast(({ end }) => end.steps <= step);
  const first = Math.max(earlier?.start.steps ?? 0, step - RECENT_STEPS);
  const last = replayed.get(session);
  const known = last && last.step >= first && last.step <= step ? last : { step: first - 1, entries: [] };
  const entries = known.entries.filter((entry) => entry.step >= first);
  for (let at = known.step + 1; at <= step; at++) {
    const state = session.standingAt(at);
    const stop = session.stops.at(state);
    if (stop?.startsBlock && state.steps === at) entries.push({ step: at, depth: state.depth, block: stop.line.block });
  }
  replayed.set(session, { step, entries });
  return entries;
}

/** Of the call at a depth, oldest first. It moves the machine. */
export function trailOf(session: Session, step: number, depth: number): number[] {
  const blocks = recentEntries(session, step).flatMap((entry) => (entry.depth === depth ? [entry.block] : []));
  const called = blocks.findLastIndex((block) => block === block.fn.entry);
  // A block that loops on itself would soon push out the way to it.
  const path = blocks.slice(Math.max(0, called)).filter((block, index, all) => block !== all[index - 1]);
  return path.slice(-MAX_BLOCKS).map(({ id }) => id);
}
