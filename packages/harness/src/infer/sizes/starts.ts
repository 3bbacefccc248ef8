// Where the search for sizes starts. Strides are set by the given shapes alone, with no trial. The other integers start
// small, so that they can grow one at a time.
import { elementCount } from "@phiddle/protocol";
import { type SizeScale, scaleGiven } from "./given-sizes.ts";
import type { ScaleModel } from "./miniature.ts";
import { TermRank, type SizeTerm, termFor, USUAL, USUAL_SIZE } from "./terms.ts";
import { agreement, compareFitness, type Fitness, sum, type SizeTrial } from "./trial.ts";
import { type SizeAssignment, isExtent, type SizeProblem } from "./unknowns.ts";

const BEAM_WIDTH = 128;
const MOST_TIES = 6;

interface StartContext {
  readonly problem: SizeProblem;
  /** For each unknown, its terms in ascending order. */
  readonly options: readonly (readonly SizeTerm[])[];
  readonly factors: ScaleModel["factors"];
  readonly scale: SizeScale;
  readonly trial: (assignment: SizeAssignment) => SizeTrial;
}

/** Makes the open buffers so large that they limit no other size. */
function withLargeBuffers(assignment: SizeAssignment, { problem: { unknowns, sizes }, options }: StartContext): SizeAssignment {
  const count = sizes.buffers.reduce((most, { shape }) => Math.max(most, elementCount(shape)), 1);
  return unknowns.map((unknown, index) => {
    if (!isExtent(unknown)) return assignment[index]!;
    const isFlat = unknowns.every((other) => other === unknown || other.buffer !== unknown.buffer);
    const longest = options[index]!.findLast(({ rank }) => rank <= TermRank.stated);
    return isFlat || !longest ? termFor(count, options[index]!) : longest;
  });
}

/** How well an assignment's strides agree with the shapes. A flat buffer may have its factors in either order. */
function agreementWith(coverages: SizeTrial["coverages"], context: StartContext): (assignment: SizeAssignment) => Fitness {
  const { problem, factors, scale } = context;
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
function beamSearch(
  base: SizeAssignment,
  varied: readonly number[],
  heuristic: (assignment: SizeAssignment) => Fitness,
  { options }: StartContext,
): SizeAssignment[] {
  let beam = [{ assignment: base, score: heuristic(base) }];
  for (const index of varied) {
    const terms = options[index]!.filter(({ rank }) => rank <= TermRank.pitch && rank !== TermRank.small);
    const next = beam.flatMap(({ assignment }) => terms.map((term) => assignment.with(index, term)));
    const scored = next.map((assignment) => ({ assignment, score: heuristic(assignment) }));
    beam = scored.toSorted((a, b) => compareFitness(b.score, a.score)).slice(0, BEAM_WIDTH);
  }
  return beam.filter(({ score }) => compareFitness(score, beam[0]!.score) === 0).map(({ assignment }) => assignment);
}

/** The assignments that hill climbing starts from, the likeliest first. */
export function startsOf(context: StartContext): SizeAssignment[] {
  const { problem, options, trial } = context;
  const { unknowns } = problem;
  const uniform = (value: number): SizeAssignment =>
    unknowns.map(({ usual }, index) => (usual === USUAL ? termFor(value, options[index]!) : usual));
  const [small, ones] = [uniform(2), uniform(1)];
  const trials = [uniform(USUAL_SIZE), small, ones, withLargeBuffers(small, context)].map(trial);
  const integers = [...unknowns.keys()].filter((index) => !isExtent(unknowns[index]!));
  // Assertions on the sizes may let no run get as far as an access. Then the start that gets furthest is best.
  if (!trials.some(({ isSound }) => isSound) && integers.length > 0) {
    return beamSearch(withLargeBuffers(small, context), integers, (each) => trial(each).fit, context).slice(0, MOST_TIES);
  }
  const coverages = trials.flatMap((each) => each.coverages);
  const ids = new Set(coverages.flatMap(({ products }) => products.flat()));
  const strides = integers.filter((index) => ids.has(unknowns[index]!.param!.id));
  const ties = beamSearch(small, strides, agreementWith(coverages, context), context).slice(0, MOST_TIES);
  const [first, ...others] = ties.toSorted((a, b) => Number(trial(b).isSound) - Number(trial(a).isSound));
  const contiguous = small.map((term, index) => (strides.includes(index) ? ones[index]! : term));
  return [first!, withLargeBuffers(first!, context), contiguous, ...others];
}
