// The size solver: hill climbing with restarts, over a term for each unknown. A move changes one unknown or swaps two
// terms, and is kept if trial runs cover the given buffers better at two scales of the model.
//
//   a[i * w + j] for i < h and j < w, with a = f32[R, C]:   h = 2, w = C   =>   h = R, w = C
//
// The starts come from a beam search for the strides that agree best with the given shapes. The other integers start
// small, so that they can grow one at a time. Simple terms are tried before products, and products before sums. It
// stops at exact coverage or when its effort is spent, so the result may be only a local optimum.
import { groupBy } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import type { Effort } from "../search/probe.ts";
import { TRIAL_STEPS } from "../search/search.ts";
import { scaleGiven, type SizeScale } from "./given-sizes.ts";
import { constantsOf, SCALE_MODEL_STEPS, type ScaleModel } from "./scale-model.ts";
import { REAL_SCALE, type SizeTerm, termFor, TermRank, termsOf, USUAL, USUAL_SIZE } from "./terms.ts";
import { agreement, compareFitness, type Fitness, runTrial, type SizeTrial, sum, TOO_LARGE } from "./trial.ts";
import { isExtent, pinsOf, type SizeAssignment, type SizeProblem } from "./unknowns.ts";

const BEAM_WIDTH = 128;
const MAX_TIES = 6;

interface StartContext {
  readonly problem: SizeProblem;
  /** For each unknown, its terms in ascending order. */
  readonly options: readonly (readonly SizeTerm[])[];
  readonly factors: ScaleModel["factors"];
  readonly scale: SizeScale;
  readonly trial: (assignment: SizeAssignment) => SizeTrial;
}

/** Makes the open buffers so large that they limit no other size. */
function withLargeBuffers(
  assignment: SizeAssignment,
  { problem: { unknowns, sizes }, options }: StartContext,
): SizeAssignment {
  const count = sizes.buffers.reduce((most, { shape }) => Math.max(most, elementCount(shape)), 1);
  return unknowns.map((unknown, index) => {
    if (!isExtent(unknown)) return assignment[index]!;
    const isFlat = unknowns.every((other) => other === unknown || other.buffer !== unknown.buffer);
    const longest = options[index]!.findLast(({ rank }) => rank <= TermRank.stated);
    return isFlat || !longest ? termFor(count, options[index]!) : longest;
  });
}

/** How well an assignment's strides agree with the shapes. A flat buffer may have its factors in either order. */
function agreementWith(
  coverages: SizeTrial["coverages"],
  context: StartContext,
): (assignment: SizeAssignment) => Fitness {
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
function startsOf(context: StartContext): SizeAssignment[] {
  const { problem, options, trial } = context;
  const { unknowns } = problem;
  const uniform = (value: number): SizeAssignment =>
    unknowns.map(({ usual }, index) => (usual === USUAL ? termFor(value, options[index]!) : usual));
  const [small, ones] = [uniform(2), uniform(1)];
  const trials = [uniform(USUAL_SIZE), small, ones, withLargeBuffers(small, context)].map(trial);
  const integers = [...unknowns.keys()].filter((index) => !isExtent(unknowns[index]!));
  // Assertions on the sizes may let no run get as far as an access. Then the start that gets furthest is best.
  if (!trials.some(({ isSound }) => isSound) && integers.length > 0) {
    return beamSearch(withLargeBuffers(small, context), integers, (each) => trial(each).fit, context).slice(
      0,
      MAX_TIES,
    );
  }
  const coverages = trials.flatMap((each) => each.coverages);
  const ids = new Set(coverages.flatMap(({ products }) => products.flat()));
  const strides = integers.filter((index) => ids.has(unknowns[index]!.param!.id));
  const ties = beamSearch(small, strides, agreementWith(coverages, context), context).slice(0, MAX_TIES);
  const [first, ...others] = ties.toSorted((a, b) => Number(trial(b).isSound) - Number(trial(a).isSound));
  const contiguous = small.map((term, index) => (strides.includes(index) ? ones[index]! : term));
  return [first!, withLargeBuffers(first!, context), contiguous, ...others];
}

/** In steps. */
const MAX_EFFORT = 15_000_000;
const LIKELIEST_STARTS = 3;
const MAX_ELEMENTS = 2 ** 18;
const MAX_ROUNDS = 8;

/** What a climb maximises, lexicographically: `measure` at the worst scale, then at the others, then `prefer`. */
interface Objective {
  readonly measure: (assignment: SizeAssignment, scale: SizeScale) => Fitness;
  readonly prefer: (assignment: SizeAssignment) => Fitness;
  /** Only the tiny scale counts. */
  readonly isHasty?: boolean;
}

export const valuesOf = (assignment: SizeAssignment, scale: SizeScale): number[] =>
  assignment.map(({ at }) => at(scale));

export class SizeSolver {
  readonly terms: readonly SizeTerm[];
  readonly #problem: SizeProblem;
  readonly scaleModel: ScaleModel | undefined;
  readonly #scales: readonly [SizeScale, ...SizeScale[]];
  /**
   * For each unknown, its terms in ascending order. Of twins, which are equal at every scale in use, only the simplest.
   */
  readonly #options: readonly (readonly SizeTerm[])[];
  readonly #twins = new Map<SizeTerm, readonly SizeTerm[]>();
  readonly #trials = new Map<SizeScale, Map<string, SizeTrial>>();
  readonly #compared = new Set<SizeAssignment>();
  readonly #effort: Effort = { spent: 0 };
  readonly #coverage: Objective = {
    measure: (assignment, scale) => this.#trialAt(assignment, scale).fit,
    prefer: (assignment) => [
      -sum(this.#integersOf(assignment), ({ rank }) => rank),
      this.#trialAt(assignment, this.#scales[0]).rowLoops,
    ],
  };

  /** With no scale model, trials have the real sizes. */
  constructor(problem: SizeProblem, scaleModel?: ScaleModel) {
    this.#problem = problem;
    this.scaleModel = scaleModel;
    this.#scales = scaleModel
      ? [scaleModel.scaleAt(scaleModel.tiny), scaleModel.scaleAt(scaleModel.small)]
      : [REAL_SCALE];
    const { entryPoint, sizes } = problem;
    const factors = [...(scaleModel?.factors.values() ?? [])].flat();
    this.terms = termsOf(entryPoint, sizes, factors, scaleModel?.constants ?? constantsOf(entryPoint, sizes));
    this.#options = problem.unknowns.map(({ usual, only, least, largest }) => {
      const valid = [usual, ...(only ?? this.terms)].filter(({ at }) =>
        [...this.#scales, REAL_SCALE].map(at).every((value) => value >= least && value <= largest),
      );
      const groups = groupBy(valid, ({ at }) => this.#scales.map(at).join());
      for (const twins of groups) this.#twins.set(twins[0]!, twins);
      return groups.map((twins) => twins[0]!).toSorted((a, b) => a.at(this.#scales[0]) - b.at(this.#scales[0]));
    });
  }

  /** The assignment's trial at the scale where it fits worst. */
  trial(assignment: SizeAssignment): SizeTrial {
    return this.#scales
      .map((scale) => this.#trialAt(assignment, scale))
      .toSorted((a, b) => compareFitness(a.fit, b.fit))[0]!;
  }

  /** `seed` gives real values to try first. */
  solve(seed?: readonly number[]): SizeAssignment {
    const starts = this.#starts();
    let best = seed?.map((value, index) => termFor(value, this.#options[index]!)) ?? starts[0]!;
    const isDoneAfter = (top: SizeAssignment): boolean => {
      if (compareFitness(this.#merit(top), this.#merit(best)) > 0) best = top;
      return this.trial(best).isExact || this.#isOverBudget;
    };
    // Once some assignment is sound, an unsound start is climbed only with the simplest terms.
    const isHopeful = (start: SizeAssignment): boolean => this.trial(start).isSound || !this.trial(best).isSound;
    const climbs = (rank: number, from: readonly SizeAssignment[]): boolean =>
      from.some((start) => (rank === TermRank.factor || isHopeful(start)) && isDoneAfter(this.#climb(start, rank)));
    // An unknown that has grown too far blocks the others, so each in turn is reset and climbed last.
    const restarts = (): boolean =>
      starts[0]!.some((term, index) => isDoneAfter(this.#climb(best.with(index, term), TermRank.factor, index + 1)));
    const likeliest = starts.slice(0, LIKELIEST_STARTS);
    const stages = [
      () => isDoneAfter(this.#climb(best, TermRank.factor, 0, { ...this.#coverage, isHasty: true })),
      () => climbs(TermRank.factor, [best, starts[0]!]),
      restarts,
      () => climbs(TermRank.factor, starts.slice(1)),
      () => climbs(TermRank.product, [best, ...likeliest]),
      () => climbs(TermRank.sum, [best, ...likeliest]),
    ];
    stages.some((stage) => stage());
    return best;
  }

  /** Sets what bears only on the open buffers, such as their strides, so that they have no overlap and no gaps. */
  pack(solution: SizeAssignment): SizeAssignment {
    this.#effort.spent = 0;
    let packed = solution;
    for (const [index, unknown] of [...this.#problem.unknowns.entries()].toReversed()) {
      const start = packed;
      // A loop that exits early says nothing of its bound, so prefer the length of the buffer before that parameter.
      const favourite = unknown.length && this.trial(start).isSparse ? unknown.length : start[index]!;
      packed = this.#improve(start, index, TermRank.sum, {
        measure: (other, scale) => {
          const [trial, before] = [this.#trialAt(other, scale), this.#trialAt(start, scale)];
          if (compareFitness(trial.fit, before.fit) < 0 || trial.traffic > before.traffic) return [0];
          return [1, ...trial.packing, isExtent(unknown) ? -other[index]!.at(scale) : 0];
        },
        prefer: (other) =>
          [favourite, start[index]!].map(({ at }) => +(at(REAL_SCALE) === other[index]!.at(REAL_SCALE))),
      });
    }
    this.#effort.spent = 0;
    return this.#chooseAmongTwins(packed);
  }

  fitsAlike(a: SizeAssignment, b: SizeAssignment): boolean {
    return this.#scales.every(
      (scale) => compareFitness(this.#trialAt(a, scale).fit, this.#trialAt(b, scale).fit) === 0,
    );
  }

  /** Whether the given buffers are covered as well if one unknown has another value. */
  allows(assignment: SizeAssignment, index: number, term: SizeTerm): boolean {
    return this.fitsAlike(assignment.with(index, term), assignment);
  }

  /** Another assignment that fitted as well, and cannot be reached by changing one unknown at a time. */
  rivalOf(assignment: SizeAssignment): SizeAssignment | undefined {
    const real = valuesOf(assignment, REAL_SCALE);
    const isRival = (other: SizeAssignment): boolean =>
      this.fitsAlike(other, assignment) &&
      other.filter((term, index) => term.at(REAL_SCALE) !== real[index] && !this.allows(assignment, index, term))
        .length > 1;
    return [...this.#compared].find(isRival);
  }

  /** The run covers the given buffers, or matches their shapes with integers that are just their sizes. */
  isConvincing(assignment: SizeAssignment): boolean {
    const { isExact, isMatched } = this.trial(assignment);
    return isExact || (isMatched && this.#integersOf(assignment).every(({ rank }) => rank <= TermRank.small));
  }

  #integersOf(assignment: SizeAssignment): SizeTerm[] {
    return assignment.filter((_, index) => !isExtent(this.#problem.unknowns[index]!));
  }

  get #isOverBudget(): boolean {
    return this.#effort.spent > MAX_EFFORT;
  }

  #trialAt(assignment: SizeAssignment, scale: SizeScale): SizeTrial {
    const values = valuesOf(assignment, scale);
    const trials = this.#trials.get(scale) ?? new Map<string, SizeTrial>();
    if (!trials.has(values.join())) {
      const { entryPoint, given, unknowns } = this.#problem;
      const pins = pinsOf(entryPoint, new Map(unknowns.map((unknown, index) => [unknown, values[index]!])));
      const buffers = groupBy(unknowns.keys(), (index) => unknowns[index]!.buffer ?? `${index}`);
      const maxSteps = this.scaleModel ? SCALE_MODEL_STEPS : TRIAL_STEPS;
      const isAffordable = buffers.every(
        (indices) => elementCount(indices.map((index) => values[index]!)) <= MAX_ELEMENTS,
      );
      const trial = isAffordable
        ? runTrial(entryPoint, { ...scaleGiven(entryPoint, given, scale), pins }, maxSteps, this.#effort)
        : TOO_LARGE;
      this.#trials.set(scale, trials.set(values.join(), trial));
    }
    return trials.get(values.join())!;
  }

  #measures(assignment: SizeAssignment, { measure, isHasty }: Objective): Fitness[] {
    return this.#scales
      .slice(0, isHasty ? 1 : undefined)
      .map((scale) => measure(assignment, scale))
      .toSorted(compareFitness);
  }

  #score(assignment: SizeAssignment, objective: Objective): Fitness {
    return [...this.#measures(assignment, objective).flat(), ...objective.prefer(assignment)];
  }

  /**
   * Ranks the results of climbs. A term that is a sum must do more than raise the share covered, as by writing a
   * stencil's border.
   */
  #merit(assignment: SizeAssignment): Fitness {
    const sums = sum(assignment, ({ rank }) => rank === TermRank.sum);
    return [...this.trial(assignment).fit.slice(0, -1), -sums, ...this.#score(assignment, this.#coverage)];
  }

  #better(incumbent: SizeAssignment, challenger: SizeAssignment, objective: Objective): SizeAssignment {
    if (
      this.#isOverBudget ||
      compareFitness(objective.measure(challenger, this.#scales[0]), this.#measures(incumbent, objective)[0]!) < 0
    ) {
      return incumbent;
    }
    this.#compared.add(incumbent).add(challenger);
    return compareFitness(this.#score(challenger, objective), this.#score(incumbent, objective)) > 0
      ? challenger
      : incumbent;
  }

  /**
   * The best assignment that differs in one unknown. The scan stops at the first larger value that makes the run
   * unsound.
   */
  #improve(start: SizeAssignment, index: number, rank: number, objective: Objective): SizeAssignment {
    const [scale] = this.#scales;
    const others: SizeAssignment[] = [];
    let wasSound = false;
    for (const term of this.#options[index]!) {
      if (term.rank > rank || this.#isOverBudget) continue;
      const other = start.with(index, term);
      const { isSound } = this.#trialAt(other, scale);
      if (wasSound && !isSound && term.at(scale) > start[index]!.at(scale)) break;
      wasSound ||= isSound;
      others.push(other);
    }
    // The most promising first, so that few need a trial at the next scale.
    others.sort((a, b) => compareFitness(objective.measure(b, scale), objective.measure(a, scale)));
    return others.reduce((best, other) => this.#better(best, other, objective), start);
  }

  /** Coordinate ascent, with terms up to `rank`, beginning at the unknown `first`. */
  #climb(start: SizeAssignment, rank: number, first = 0, objective = this.#coverage): SizeAssignment {
    let best = start;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const before = best;
      for (const turn of best.keys()) best = this.#improve(best, (first + turn) % best.length, rank, objective);
      for (const swapped of this.#swaps(best)) best = this.#better(best, swapped, objective);
      if (best === before) break;
    }
    return best;
  }

  /** With two terms exchanged everywhere, or in one place each. */
  #swaps(assignment: SizeAssignment): SizeAssignment[] {
    const swaps = assignment.flatMap((a, i) =>
      assignment.slice(0, i).flatMap((b, j) => {
        const everywhere = assignment.map((term) => (term === a ? b : term === b ? a : term));
        return a === b ? [] : [everywhere, assignment.with(i, b).with(j, a)];
      }),
    );
    return swaps.filter((swap) => swap.every((term, index) => this.#options[index]!.includes(term)));
  }

  /** At both small scales, half of a size may be that size less 2. A scale where they differ tells which is meant. */
  #chooseAmongTwins(assignment: SizeAssignment): SizeAssignment {
    const scales = this.scaleModel?.scattered.map((point) => this.scaleModel!.scaleAt(point)) ?? [];
    const merit = (each: SizeAssignment, index: number, scale: SizeScale): Fitness => {
      const { fit, packing } = this.#trialAt(each, scale);
      return [...fit, ...packing, isExtent(this.#problem.unknowns[index]!) ? -each[index]!.at(scale) : 0];
    };
    let best = assignment;
    for (const [index, term] of assignment.entries()) {
      for (const twin of this.#twins.get(term) ?? []) {
        const scale = scales.find((each) => twin.at(each) !== best[index]!.at(each));
        if (!scale || term.rank < TermRank.product || this.#isOverBudget) continue;
        const other = best.with(index, twin);
        if (compareFitness(merit(other, index, scale), merit(best, index, scale)) > 0) best = other;
      }
    }
    return best;
  }

  #starts(): SizeAssignment[] {
    return startsOf({
      problem: this.#problem,
      options: this.#options,
      factors: this.scaleModel?.factors ?? new Map(),
      scale: this.#scales[0],
      trial: (assignment) => (this.#isOverBudget ? TOO_LARGE : this.#trialAt(assignment, this.#scales[0])),
    });
  }
}
