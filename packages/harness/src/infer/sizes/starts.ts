// Where the search for sizes starts. Strides are set by the given shapes alone, with no trial. The other integers start
// small, so that they can grow one at a time.
import { elementCount } from "@phiddle/protocol";
import { type Scale, scaleGiven } from "./given-sizes.ts";
import type { Miniature } from "./miniature.ts";
import { Rank, type Term, termFor, USUAL, USUAL_SIZE } from "./terms.ts";
import { agreement, compare, type Score, sum, type Trial } from "./trial.ts";
import { type Assignment, isExtent, type Problem } from "./unknowns.ts";

const BEAM_WIDTH = 128;
const MOST_TIES = 6;

interface Setting {
  readonly problem: Problem;
  /** For each unknown, its terms in ascending order. */
  readonly options: readonly (readonly Term[])[];
  readonly factors: Miniature["factors"];
  readonly scale: Scale;
  readonly trial: (assignment: Assignment) => Trial;
}

/** Makes the open buffers so large that they limit no other size. */
function roomy(assignment: Assignment, { problem: { unknowns, sizes }, options }: Setting): Assignment {
  const count = sizes.buffers.reduce((most, { shape }) => Math.max(most, elementCount(shape)), 1);
  return unknowns.map((unknown, index) => {
    if (!isExtent(unknown)) return assignment[index]!;
    const isFlat = unknowns.every((other) => other === unknown || other.buffer !== unknown.buffer);
    const longest = options[index]!.findLast(({ rank }) => rank <= Rank.stated);
    return isFlat || !longest ? termFor(count, options[index]!) : longest;
  });
}

/** How well an assignment's strides agree with the shapes. A flat buffer may have its factors in either order. */
function agreementWith(coverages: Trial["coverages"], setting: Setting): (assignment: Assignment) => Score {
  const { problem, factors, scale } = setting;
  const { args } = scaleGiven(problem.entryPoint, problem.given, scale);
  const pairs = new Map([...factors].map(([size, pair]) => [scale(size), pair.map(scale)]));
  const readings = coverages.map((coverage) => {
    const pair = coverage.shape.length === 1 ? pairs.get(coverage.count) : undefined;
    return pair ? [pair, pair.toReversed()].map((shape) => ({ ...coverage, shape })) : [coverage];
  });
  return (assignment) => {
    const values = new Map(problem.unknowns.map(({ param }, index) => [param?.id, assignment[index]!.at(scale)]));
    const valueOf = (id: number): number => values.get(id) ?? Number(args?.[id]);
    return [sum(readings, (shapes) => Math.max(...shapes.map((each) => agreement(each, valueOf))))];
  };
}

/** A beam search, which gives each varied unknown in turn every given size. The assignments that tie for the best. */
function mostPromising(
  base: Assignment,
  varied: readonly number[],
  promise: (assignment: Assignment) => Score,
  { options }: Setting,
): Assignment[] {
  let beam = [{ assignment: base, score: promise(base) }];
  for (const index of varied) {
    const terms = options[index]!.filter(({ rank }) => rank <= Rank.pitch && rank !== Rank.small);
    const next = beam.flatMap(({ assignment }) => terms.map((term) => assignment.with(index, term)));
    const scored = next.map((assignment) => ({ assignment, score: promise(assignment) }));
    beam = scored.toSorted((a, b) => compare(b.score, a.score)).slice(0, BEAM_WIDTH);
  }
  return beam.filter(({ score }) => compare(score, beam[0]!.score) === 0).map(({ assignment }) => assignment);
}

/** The assignments that hill climbing starts from, the likeliest first. */
export function startsOf(setting: Setting): Assignment[] {
  const { problem, options, trial } = setting;
  const { unknowns } = problem;
  const uniform = (value: number): Assignment =>
    unknowns.map(({ usual }, index) => (usual === USUAL ? termFor(value, options[index]!) : usual));
  const [small, ones] = [uniform(2), uniform(1)];
  const trials = [uniform(USUAL_SIZE), small, ones, roomy(small, setting)].map(trial);
  const integers = [...unknowns.keys()].filter((index) => !isExtent(unknowns[index]!));
  // Assertions on the sizes may let no run get as far as an access. Then the start that gets furthest is best.
  if (!trials.some(({ isSound }) => isSound) && integers.length > 0) {
    return mostPromising(roomy(small, setting), integers, (each) => trial(each).fit, setting).slice(0, MOST_TIES);
  }
  const coverages = trials.flatMap((each) => each.coverages);
  const ids = new Set(coverages.flatMap(({ products }) => products.flat()));
  const strides = integers.filter((index) => ids.has(unknowns[index]!.param!.id));
  const ties = mostPromising(small, strides, agreementWith(coverages, setting), setting).slice(0, MOST_TIES);
  const [first, ...others] = ties.toSorted((a, b) => Number(trial(b).isSound) - Number(trial(a).isSound));
  const contiguous = small.map((term, index) => (strides.includes(index) ? ones[index]! : term));
  return [first!, roomy(first!, setting), contiguous, ...others];
}
