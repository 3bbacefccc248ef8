// Joins a loop with its remainder loops, its prologue and the scalar version behind its checks, into the one loop that
// they were made from.
//
//   if (n >= 8 && apart) for (; i != (n & -8); i += 8) ...;  for (; i != n; i++) ...     =>     for (; i != n; i++) ...
//
// It takes a region with one entry and one exit round the loop, and walks every path through it. On each path, every
// loop and every block that touches memory must carry on with the main loop's iteration where the last one stopped,
// and all paths must run the same number of iterations.
import { type Block, type Dominators, type Instruction, type Loop, type Value } from "@phiddle/ir";
import { isPlainAccess } from "../analysis/accesses.ts";
import { type Fact, factsAt, factsOnEdge } from "../analysis/branch-conditions.ts";
import { atomsOf, constant, plus, type Polynomial, ZERO } from "../analysis/polynomial.ts";
import { valueAt } from "../analysis/scalar-evolution.ts";
import { latchOf } from "../cfg/loop-form.ts";
import { readBlock } from "./iteration.ts";
import { type Match, matchSegment, type Progress, type Segment } from "./match.ts";
import { Path } from "./path.ts";
import { type Repetition, tripsOf } from "./repetition.ts";
import type { Joinable } from "./sunk-store.ts";
import type { Term } from "./terms.ts";

const MAX_PATHS = 64;
const MAX_STOPS = 40;
const HIGHEST_ENTRY = 8;

/** What the function's blocks are. Nothing changes while regions are sought. */
export interface Surroundings {
  readonly dominators: Dominators;
  loopAround(block: Block): Loop | undefined;
  /** `undefined` if it is no repetition, or another region has it. */
  repetitionAt(header: Block): Joinable | undefined;
}

/** A block of a region, or a whole loop by its header. */
interface Stop {
  readonly loop?: Repetition;
  readonly segment?: Segment;
}

/** Code that one scalar loop can replace: what lies between the end of `entry` and the start of `exit`. */
export interface Region {
  readonly main: Repetition;
  readonly loops: readonly Repetition[];
  readonly entry: Block;
  readonly exit: Block;
  /** Absent only if the region is one loop. */
  readonly trips: Polynomial | undefined;
  /** Where the inductions start, if not where their terms say. */
  readonly starts: ReadonlyMap<Term, Polynomial>;
  /** What its segments do with memory. */
  readonly effects: readonly Match["effects"][];
  /** What the exit's phis take, if the region is more than one loop. */
  readonly results?: ReadonlyMap<Instruction, Term | Value>;
}

const nextOf = (block: Block, { loop }: Stop): readonly Block[] => (loop ? [loop.counted.exit] : block.successors);

function stopAt(block: Block, parent: Loop | undefined, around: Surroundings): Stop | undefined {
  const inner = around.loopAround(block);
  if (inner !== parent) {
    const loop = inner?.parent === parent ? around.repetitionAt(block) : undefined;
    return loop && tripsOf(loop) && { loop, segment: loop };
  }
  const left = around.loopAround(block.predecessors[0]!);
  const sunk = left && left !== parent ? around.repetitionAt(left.header)?.sunk : undefined;
  const effects = block.instructions().filter((inst) => inst.op !== "phi" && inst.effect !== "pure" && inst !== sunk);
  if (effects.pop()?.op !== "br" || !effects.every((inst) => isPlainAccess(inst) || inst.effect === "partial"))
    return undefined;
  if (!effects.some(isPlainAccess)) return {};
  const segment = readBlock(block);
  return segment && { segment };
}

/** Sweeps on from the entry in reverse postorder, and yields each block after the main loop where all paths meet. */
function* meetingsAfter(
  entry: Block,
  { evolution }: Repetition,
  around: Surroundings,
): Generator<{ exit: Block; stops: ReadonlyMap<Block, Stop> }> {
  const { dominators } = around;
  const stops = new Map<Block, Stop>();
  const frontier = new Set(entry.successors);
  while (stops.size < MAX_STOPS) {
    const block = [...frontier].reduce((a, b) => (dominators.rank(b) < dominators.rank(a) ? b : a));
    if (dominators.rank(block) <= dominators.rank(entry) || stops.has(block)) return;
    if (frontier.size === 1 && stops.has(evolution.loop.header)) yield { exit: block, stops };
    const stop = dominators.dominates(entry, block) && stopAt(block, evolution.loop.parent, around);
    if (!stop) return;
    stops.set(block, stop);
    frontier.delete(block);
    for (const next of nextOf(block, stop)) frontier.add(next);
  }
}

/** A path, with the iterations that have run before each of its segments and at its end. */
interface Run {
  readonly path: Path;
  readonly segments: readonly Segment[];
  readonly done: readonly Polynomial[];
}

function runAlong(
  blocks: readonly Block[],
  stops: ReadonlyMap<Block, Stop>,
  main: Repetition,
  known: readonly Fact[],
): Run {
  const previous = new Map<Block, Block>();
  const facts = [...known];
  blocks.slice(1).forEach((block, index) => {
    const loop = stops.get(blocks[index]!)?.loop;
    if (!stops.get(block)?.loop) previous.set(block, loop ? latchOf(loop.evolution.loop) : blocks[index]!);
    if (!loop) facts.push(...factsOnEdge(blocks[index]!, block));
  });
  const passed = blocks.flatMap((block) => stops.get(block) ?? []).filter(({ segment }) => segment);
  const loops = passed.flatMap(({ loop }) => loop ?? []);
  const path = new Path(main, previous, loops, known);
  const done = [ZERO];
  for (const { loop } of passed) done.push(plus(done.at(-1)!, loop ? path.resolve(tripsOf(loop)!) : constant(1)));
  path.assume(facts);
  return { path, segments: passed.map(({ segment }) => segment!), done };
}

function pathsBetween(entry: Block, exit: Block, stops: ReadonlyMap<Block, Stop>): Block[][] | undefined {
  const paths: Block[][] = [];
  const open = [[entry]];
  for (let path = open.pop(); path; path = open.pop()) {
    const last = path.at(-1)!;
    if (last === exit) paths.push(path);
    else for (const next of nextOf(last, stops.get(last) ?? {})) open.push([...path, next]);
    if (paths.length > MAX_PATHS) return undefined;
  }
  return paths;
}

function termsOf({ effects, carried }: Repetition): Set<Term> {
  const terms = new Set<Term>([...effects.keys(), ...carried.map(({ next }) => next)]);
  for (const term of terms) {
    if (term.kind === "operation")
      for (const part of [...term.operands, ...(term.guard ? [term.guard] : [])]) terms.add(part);
  }
  return terms;
}

function joinBetween(
  entry: Block,
  exit: Block,
  stops: ReadonlyMap<Block, Stop>,
  main: Repetition,
  around: Surroundings,
): Region | undefined {
  const loops = [...stops.values()].flatMap(({ loop }) => loop ?? []);
  const blocks = new Set([...stops.keys(), ...loops.flatMap(({ evolution }) => [...evolution.loop.blocks])]);
  const isOutside = (value: Value): boolean => value.kind !== "instruction" || !blocks.has(value.block);
  const isKnownBefore = (polynomial: Polynomial): boolean => atomsOf(polynomial).every(({ value }) => isOutside(value));
  const staysInside = ({ op, block }: Instruction): boolean => blocks.has(block) || (op === "phi" && block === exit);
  if (exit === around.loopAround(exit)?.header || [...stops.values()].filter(({ segment }) => segment).length < 2)
    return undefined;
  if (![...blocks].every((block) => block.instructions().every(({ users }) => users.every(staysInside))))
    return undefined;

  const known = factsAt(entry, around.dominators);
  const runs = pathsBetween(entry, exit, stops)
    ?.map((path) => runAlong(path, stops, main, known))
    .filter(({ path }) => path.isFeasible);
  const first = runs?.find(({ segments }) => segments[0] === main);
  if (!runs || !first) return undefined;
  const [trips] = runs
    .map(({ done }) => done.at(-1)!)
    .filter(isKnownBefore)
    .toSorted((a, b) => atomsOf(b).length - atomsOf(a).length || b.size - a.size)
    .filter((total) =>
      runs.every(({ path, done }) => done.length > 1 && path.areEqual(done.at(-1)!, path.resolve(total))),
    )
    .slice(-1);
  const starts = new Map<Term, Polynomial>();
  for (const term of termsOf(main)) {
    if (term.kind === "affine") starts.set(term, first.path.resolve(term.start));
    if (term.kind === "affine" ? !isKnownBefore(term.step) : term.kind === "invariant" && !isOutside(term.source))
      return undefined;
  }
  const carried = main.carried.map((value) => ({
    ...value,
    first: { ...value.first, source: first.path.valueOf(value.first.source) },
  }));
  const isReady =
    [...starts.values()].every(isKnownBefore) &&
    carried.every((value) => isOutside(value.first.source) && value.first.index === undefined);
  if (!trips || !isReady) return undefined;

  const effects = new Map<Segment, Match["effects"]>();
  const results = new Map<Instruction, Term | Value>();
  for (const { path, segments, done } of runs) {
    let holders: Progress["holders"] = new Map(carried.map((value) => [value.term, new Set([value.first.source])]));
    for (const [index, segment] of segments.entries()) {
      const valueOf: Progress["valueOf"] = (term) =>
        valueAt({ start: path.resolve(starts.get(term)!), step: path.resolve(term.step) }, done[index]!);
      const match = matchSegment(main, segment, { path, holders, valueOf });
      if (!match) return undefined;
      effects.set(segment, match.effects);
      ({ holders } = match);
    }
    for (const phi of exit.phis()) {
      const value = path.valueOf(phi);
      const result = isOutside(value) ? value : carried.find(({ term }) => holders.get(term)!.has(value))?.next;
      if (!result || (results.get(phi) ?? result) !== result) return undefined;
      results.set(phi, result);
    }
  }
  return { main: { ...main, carried }, loops, entry, exit, trips, starts, effects: [...effects.values()], results };
}

/** The largest region round a loop that can be joined, which is at least the loop itself. */
export function regionAround(main: Repetition, around: Surroundings): Region {
  const { loop } = main.evolution;
  const entries = [loop.preheader!];
  while (entries.length < HIGHEST_ENTRY) {
    const above = around.dominators.parent(entries[0]!);
    if (!above || around.loopAround(above) !== loop.parent) break;
    entries.unshift(above);
  }
  for (const entry of entries.filter(({ successors }) => successors.length === 2)) {
    for (const { exit, stops } of meetingsAfter(entry, main, around)) {
      const region = joinBetween(entry, exit, stops, around.repetitionAt(loop.header)!, around);
      if (region) return region;
    }
  }
  const [entry, { exit }] = [loop.preheader!, main.counted];
  return { main, loops: [main], entry, exit, trips: tripsOf(main), starts: new Map(), effects: [main.effects] };
}
