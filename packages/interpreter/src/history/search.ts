// Searches a run for a step, as breakpoints do. The edge counts and call depths in the snapshots rule out most
// intervals, and only the rest are replayed step by step.
import type { Block, Instruction } from "@phiddle/ir";
import type { State } from "../state.ts";
import { countersInto, sumOf, timesEntered } from "./frames.ts";
import type { History, Interval } from "./history.ts";

/** Most searches end close by, so a backward one looks at this many steps first. */
const NEARBY_STEPS = 1024;

/** A step matches if it meets all that is given. */
export interface StepQuery {
  /** One of these runs next. Only those with `Flag.step` ever do. */
  readonly instructions?: ReadonlySet<Instruction>;
  /** It runs for this time, counted from 1 since the start of the run. */
  readonly hit?: number;
  readonly maxDepth?: number;
  /** Asked last, with the machine at the step. */
  readonly accepts?: (state: State) => boolean;
}

/** A query, ready to be asked of steps and of intervals. */
interface Matcher {
  matches(): boolean;
  mayMatch(interval: Interval): boolean;
}

/** How often the next instruction has started: the entries of its block, less those of outer calls that are not there yet. */
function timesBegun(state: State): number {
  const { inst } = state.siteAt();
  let times = timesEntered(state, inst.block);
  for (let depth = 1; depth < state.depth; depth++) {
    const call = state.siteAt(depth).inst;
    if (call.block === inst.block && isBefore(call, inst)) times--;
  }
  return times;
}

function isBefore(first: Instruction, second: Instruction): boolean {
  for (let inst = first.next; inst; inst = inst.next) if (inst === second) return true;
  return false;
}

function matcherOf(state: State, { instructions, hit, maxDepth = Infinity, accepts }: StepQuery): Matcher {
  const blocks = instructions && [...new Set([...instructions].map((inst) => inst.block))];
  const counters = new Map<Block, number[]>();
  const mayRun = (block: Block, { start, end, lowestDepth }: Interval): boolean => {
    if (!counters.get(block)?.length) counters.set(block, countersInto(state.code, block));
    const [first, last] = [sumOf(start.counts, counters.get(block)!), sumOf(end.counts, counters.get(block)!)];
    const depth = start.blocks.get(block) ?? -1;
    // Each call that stands in the block may be one entry ahead of its hit.
    if (hit !== undefined && (last < hit || first - Math.max(0, depth) >= hit)) return false;
    // Only a return can lead back into the block of an outer call.
    return last > first || depth >= lowestDepth;
  };
  return {
    matches() {
      if (state.depth > maxDepth || (instructions && !instructions.has(state.siteAt().inst))) return false;
      return (hit === undefined || timesBegun(state) === hit) && (accepts?.(state) ?? true);
    },
    mayMatch: (it) => it.lowestDepth <= maxDepth && (blocks?.some((block) => mayRun(block, it)) ?? true),
  };
}

/** The first or last match from `low` up to, and without, `high`. */
function scan(
  history: History,
  matchers: readonly Matcher[],
  low: number,
  high: number,
  wanted: "first" | "last",
): number | undefined {
  if (low >= high || matchers.length === 0) return undefined;
  let found: number | undefined;
  for (let step = history.seek(low); step < high; step++) {
    history.machine.run(step);
    if (!matchers.some((matcher) => matcher.matches())) continue;
    found = step;
    if (wanted === "first") break;
  }
  return found;
}

/**
 * The first step after `after`, and no later than `last`, that matches any of the queries. The run is extended on demand,
 * so without `last` the search is as endless as the run. It moves the machine.
 */
export function findNext(
  history: History,
  after: number,
  queries: readonly StepQuery[],
  last = Infinity,
): number | undefined {
  const matchers = queries.map((query) => matcherOf(history.machine.state, query));
  for (let low = after + 1; low <= last;) {
    const interval = history.intervalOf(low);
    if (!interval) break;
    const possible = matchers.filter((matcher) => matcher.mayMatch(interval));
    const found = scan(history, possible, low, Math.min(interval.end.steps, last + 1), "first");
    if (found !== undefined) return found;
    low = interval.end.steps;
  }
  return undefined;
}

/** The last match before a step that has been reached, and no earlier than `first`. It moves the machine. */
export function findPrevious(
  history: History,
  before: number,
  queries: readonly StepQuery[],
  first = 0,
): number | undefined {
  const matchers = queries.map((query) => matcherOf(history.machine.state, query));
  for (const interval of history.intervals.toReversed()) {
    const [low, high] = [Math.max(first, interval.start.steps), Math.min(before, interval.end.steps)];
    if (low >= high) continue;
    const possible = matchers.filter((matcher) => matcher.mayMatch(interval));
    const near = Math.max(low, high - NEARBY_STEPS);
    const found = scan(history, possible, near, high, "last") ?? scan(history, possible, low, near, "last");
    if (found !== undefined) return found;
  }
  return undefined;
}
