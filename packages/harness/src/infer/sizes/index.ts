// Size solving: given some buffers, finds the open integers and dimensions with which a run covers them exactly.
//
//   matmul(a, b, c, m, k, n) with a = f32[200, 300] and b = f32[300, 500]   =>   m = 200, k = 300, n = 500
//
// Each unknown (unknowns.ts) takes a term, which is an expression in the given sizes (terms.ts). The solver (solver.ts)
// picks terms by trial runs (trial.ts) on a scale model of the call (scale-model.ts), so a buffer of a million elements
// costs no more than one of a hundred. The terms are then evaluated at the real sizes. If a real run is too long for a
// trial, the extents of the open buffers are extrapolated too (extrapolate.ts).
//
// It takes 32 unknowns and 8 dimensions at most, and finds only sizes that one of the listed terms gives. Where the
// solution leaves elements untouched, or another fits as well, explain.ts warns.
import type { Param } from "@phiddle/ir";
import { elementCount, isBuffer } from "@phiddle/protocol";
import type { EntryPoint } from "../../entry-point.ts";
import { givenArgument, type GivenInputs } from "../given.ts";
import { TRIAL_STEPS } from "../search/search.ts";
import { hasBuffers } from "../search/size-configs.ts";
import { explainSizes, type SizeExplanation } from "./explain.ts";
import type { ScalableCall } from "./extrapolate.ts";
import { givenSizesOf, LARGEST_SIZE, scaleGiven } from "./given-sizes.ts";
import { scaleModelsOf } from "./scale-model.ts";
import { SizeSolver, valuesOf } from "./solver.ts";
import { constant, REAL_SCALE, USUAL } from "./terms.ts";
import { compareFitness, type Fitness, runTrial, type SizeTrial, sum } from "./trial.ts";
import {
  isExtent,
  LENGTH_OF_RANGES,
  pinsOf,
  type SizeAssignment,
  type SizeProblem,
  type UnknownSize,
  unknownsOf,
} from "./unknowns.ts";

/** With more given elements, even setting up a full-size trial takes too long. */
const MAX_ELEMENTS_TO_TRY = 2 ** 15;
const MAX_DIMENSIONS = 8;
const MAX_UNKNOWNS = 32;
/** If an integer fits as well with each of these values, the given buffers do not determine it. */
const OTHER_VALUES = [2, 8].map((value) => constant(value));

export interface SolvedSizes extends SizeExplanation {
  /** The request's inputs, with the solved sizes pinned. */
  readonly given: GivenInputs;
  /** Present if a trial of the real size would not end. */
  readonly scalableCall?: ScalableCall;
}

interface SizeSolution {
  readonly solver: SizeSolver;
  readonly assignment: SizeAssignment;
  readonly trial: SizeTrial;
}

const isConvincing = ({ solver, assignment }: SizeSolution): boolean => solver.isConvincing(assignment);

/** A length of 0 is sound in nearly any function, and says nothing. */
const isUseful = ({ isSound, coverages }: SizeTrial): boolean =>
  isSound && (coverages.length === 0 || coverages.some(({ share }) => share > 0));

/** Solves from the earlier solution, or else from `seed`, and keeps the better of the two. */
function keepBetter(
  earlier: SizeSolution | undefined,
  solver: SizeSolver,
  seed?: SizeAssignment,
): SizeSolution | undefined {
  const start = earlier?.assignment ?? seed;
  const assignment = solver.solve(start && valuesOf(start, REAL_SCALE));
  const trial = solver.trial(assignment);
  const merit = ({ standing, hasEnded, isSparse }: SizeTrial): Fitness => [...standing, Number(hasEnded && !isSparse)];
  const isWorse = !isUseful(trial) || (earlier && compareFitness(merit(trial), merit(earlier.trial)) < 0);
  return isWorse ? earlier : { solver, assignment, trial };
}

/**
 * Whether open pointers form an iterator range. That shows only when a loop runs far, so this trial leaves out the
 * given buffers.
 */
function hasOpenRanges(entryPoint: EntryPoint, given: GivenInputs): boolean {
  const isOpen = ({ id, type }: Param): boolean => type.kind === "ptr" && givenArgument(given, id) === undefined;
  if (entryPoint.fn.source || !entryPoint.fn.params.some(isOpen)) return false;
  const args = given.args?.map((value) => (isBuffer(value) || value === "end" ? null : value));
  return runTrial(entryPoint, { args }, TRIAL_STEPS, { spent: 0 }).hasLengths;
}

/** The unknowns that the given buffers determine, by index. The others are left to the search. */
function pinnedIn({ unknowns }: SizeProblem, solver: SizeSolver, assignment: SizeAssignment): Map<number, UnknownSize> {
  const isFree = ([index, unknown]: readonly [number, UnknownSize]): boolean =>
    !isExtent(unknown) &&
    assignment[index] === USUAL &&
    OTHER_VALUES.every((term) => solver.allows(assignment, index, term));
  return new Map([...unknowns.entries()].filter((entry) => !isFree(entry)));
}

function solve(problem: SizeProblem): SolvedSizes | undefined {
  const { entryPoint, given, sizes, unknowns } = problem;
  const isLarge = sum(sizes.buffers, ({ shape }) => elementCount(shape)) > MAX_ELEMENTS_TO_TRY;
  const real = new SizeSolver(problem);
  const isLong = (assignment: SizeAssignment): boolean => isLarge || real.trial(assignment).isUnfinished;

  let best: SizeSolution | undefined;
  for (const scaleModel of scaleModelsOf(entryPoint, sizes)) {
    if (scaleModel.real.length === 0) continue;
    // With no unknowns, a scale model is needed only for a run that is too long for trials.
    if (unknowns.length === 0 && !isLong([])) return undefined;
    best = keepBetter(best, new SizeSolver(problem, scaleModel));
    if (best && isConvincing(best)) break;
  }
  if (unknowns.length > 0 && !(best && (isConvincing(best) || isLong(best.assignment)))) {
    best = keepBetter(
      best,
      real,
      unknowns.map(({ length, usual }) => length ?? usual),
    );
  }
  if (!best) return undefined;

  const { solver } = best;
  const assignment = solver.pack(best.assignment);
  const pinned = pinnedIn(problem, solver, assignment);
  const givenAt: ScalableCall["givenAt"] = (scale, fill) => {
    const values = new Map([...pinned].map(([index, unknown]) => [unknown, assignment[index]!.at(scale)]));
    return { ...scaleGiven(entryPoint, given, scale, fill), pins: pinsOf(entryPoint, values) };
  };
  const { scaleModel, terms } = solver;
  const trial = isLong(assignment) ? undefined : real.trial(assignment);
  const scalableCall = scaleModel && !trial ? { scaleModel, terms: [...assignment, ...terms], givenAt } : undefined;
  return { given: givenAt(REAL_SCALE), ...explainSizes(problem, solver, assignment, pinned, trial), scalableCall };
}

/** `undefined` if the given sizes have no bearing on inference, or if no sizes were found that fit them. */
export function followGivenSizes(entryPoint: EntryPoint, given: GivenInputs): SolvedSizes | undefined {
  const sizes = givenSizesOf(entryPoint, given);
  if (!hasBuffers(entryPoint.fn) || sizes.counts.length + sizes.buffers.length === 0) return undefined;
  const unknowns = sizes.buffers.length > 0 ? unknownsOf(entryPoint, given) : [];
  if (sizes.buffers.length > 0 && hasOpenRanges(entryPoint, given)) unknowns.push(LENGTH_OF_RANGES);
  const isTractable = sizes.buffers.every(
    ({ shape }) => shape.length <= MAX_DIMENSIONS && shape.every((size) => size <= LARGEST_SIZE),
  );
  if (!isTractable || unknowns.length > MAX_UNKNOWNS) return undefined;
  return solve({ entryPoint, given, sizes, unknowns });
}
