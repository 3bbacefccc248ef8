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
  readonly maxDepth?: number;
  /** Asked last, with the machine at the step. */
  readonly accepts?: (state: State) => boolean;
}

function matches(state: State, { instructions, maxDepth = Infinity, accepts }: StepQuery): boolean {
  if (state.depth > maxDepth || (instructions && !instructions.has(state.siteAt().inst))) return false;
  return accepts?.(state) ?? true;
}

function intervalFilter({ code }: State, { instructions, maxDepth = Infinity }: StepQuery): (it: Interval) => boolean {
  const blocks = instructions && [...new Set([...instructions].map((inst) => inst.block))];
  const counters = new Map<Block, number[]>();
  const isEntered = (block: Block, { start, end }: Interval): boolean => {
    if (!counters.get(block)?.length) counters.set(block, countersInto(code, block));
    return sumOf(end.counts, counters.get(block)!) > sumOf(start.counts, counters.get(block)!);
  };
  // Only a return can lead back into the block of an outer call.
  const isResumed = (block: Block, { start, lowestDepth }: Interval): boolean =>
    (start.blocks.get(block) ?? -1) >= lowestDepth;
  return (it) =>
    it.lowestDepth <= maxDepth && (blocks?.some((block) => isResumed(block, it) || isEntered(block, it)) ?? true);
}

/** The first or last match from `low` up to, and without, `high`. */
function scan(
  history: History,
  query: StepQuery,
  low: number,
  high: number,
  wanted: "first" | "last",
): number | undefined {
  if (low >= high) return undefined;
  const { machine } = history;
  let found: number | undefined;
  for (let step = history.seek(low); step < high; step++) {
    machine.run(step);
    if (!matches(machine.state, query)) continue;
    found = step;
    if (wanted === "first") break;
  }
  return found;
}

/**
 * The intervals from step `low` on, each with its first such step. The run is extended on demand, until the deadline.
 */
function* intervalsFrom(history: History, low: number, deadline: number): Generator<[Interval, number]> {
  for (let next = low; ;) {
    if (next >= history.total && performance.now() > deadline) return;
    history.explore(deadline, next + 1);
    const interval = history.intervals.find(({ end }) => end.steps > next);
    if (!interval) return;
    yield [interval, next];
    next = interval.end.steps;
  }
}

/** The first match after a step. None if the run ends, or the deadline comes, first. It moves the machine. */
export function findNext(history: History, after: number, query: StepQuery, deadline = Infinity): number | undefined {
  const mayMatch = intervalFilter(history.machine.state, query);
  for (const [interval, low] of intervalsFrom(history, after + 1, deadline)) {
    const found = mayMatch(interval) ? scan(history, query, low, interval.end.steps, "first") : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The last match before a step that has been reached. It moves the machine. */
export function findPrevious(history: History, before: number, query: StepQuery): number | undefined {
  const mayMatch = intervalFilter(history.machine.state, query);
  for (const interval of history.intervals.toReversed()) {
    const [low, high] = [interval.start.steps, Math.min(before, interval.end.steps)];
    if (low >= high || !mayMatch(interval)) continue;
    const near = Math.max(low, high - NEARBY_STEPS);
    const found = scan(history, query, near, high, "last") ?? scan(history, query, low, near, "last");
    if (found !== undefined) return found;
  }
  return undefined;
}

/**
 * How often an instruction has started: the entries of its block, less those of outer calls that have not reached it
 * yet.
 */
function timesBegun(state: State, inst: Instruction, earlier: ReadonlySet<Instruction>): number {
  let times = timesEntered(state, inst.block);
  for (let depth = 1; depth < state.depth; depth++) if (earlier.has(state.siteAt(depth).inst)) times--;
  return times;
}

/** The step at which an instruction runs for the `hit`th time, counted from 1. It moves the machine. */
export function findHit(history: History, inst: Instruction, hit: number, deadline = Infinity): number | undefined {
  const all = inst.block.instructions();
  const earlier = new Set(all.slice(0, all.indexOf(inst)));
  const { state } = history.machine;
  for (const [{ end }, low] of intervalsFrom(history, 0, deadline)) {
    if (sumOf(end.counts, countersInto(state.code, inst.block)) < hit) continue;
    const accepts = (): boolean => timesBegun(state, inst, earlier) === hit;
    return findNext(history, low - 1, { instructions: new Set([inst]), accepts }, deadline);
  }
  return undefined;
}
