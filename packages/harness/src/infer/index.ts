// Input inference: makes up the arguments and globals that a request leaves open, so that a pasted function runs with
// no harness. LLVM IR does not say what lies behind a `ptr`, so this is mostly dynamic: it runs the function in the
// interpreter and watches what it touches.
//
//   for (i = 0; i < n; i++) y[i] += a * x[i]   =>   n = 32, a = 2, x and y = f32[32] of seeded random numbers
//
//   1. `sizes/`     If some buffers are given, solves for the open sizes with which a run covers them.
//   2. `search/`    Tries configurations (integers, dynamic sizes, the range of the data), and keeps the best.
//   3. `generate/`  Makes the inputs of a configuration, from a profile of each pointer that trial runs refine.
//   4. Here, the best candidate's buffers are cut down to the bytes that its run touched.
//
// `analysis/` has what the text tells with no run, such as a compiler's ABI. Budgets are in steps and all data is
// seeded, so the result is the same on every machine, unless Compare has set a deadline.
//
// No path condition is solved, so code behind a magic number in memory stays unreached, and a data structure is given
// no invariant such as order. docs/inputs.md has the user's view.
import { type Diagnostic, Fault, type IrFunction } from "@phiddle/ir";
import type { Inputs } from "@phiddle/protocol";
import { type EntryPoint, throwIfUnlowered } from "../entry-point.ts";
import { externalsOf, parametersOf, takesGlobal } from "../values/ports.ts";
import { isBlocked } from "./analysis/error-paths.ts";
import { type GeneratedInputs, InputCandidate } from "./generate/candidate.ts";
import { chooseIntegers, DATA_RANGES, SIZES } from "./generate/config.ts";
import { fixTablesWithBuffers, separateEdits } from "./generate/edits.ts";
import { checkDepth, givenArgument, givenGlobal, type GivenInputs } from "./given.ts";
import { declaredShapesOf } from "./search/declared-sizes.ts";
import { probe } from "./search/probe.ts";
import { Quality, scoreTrial } from "./search/score.ts";
import { type InputSearchResult, type ScoredCandidate, search, TRIAL_STEPS } from "./search/search.ts";
import { type ScalableCall, scaleUp } from "./sizes/extrapolate.ts";
import { followGivenSizes } from "./sizes/index.ts";

/** For a kernel so large that a trial did not see the ends of its buffers. */
const LONG_TRIAL_STEPS = 20_000_000;
/** For large given buffers whose data decides how far the others reach. */
const LONGEST_TRIAL_STEPS = 80_000_000;
/** Shorter, for when other inputs are known to end. */
const RETRY_STEPS = 2_000_000;
const MAX_BYTES_TO_TRY = 256 * 2 ** 20;

export interface Inference {
  readonly inputs: Inputs;
  /** The reason for each input that was inferred, by its name. */
  readonly reasons: ReadonlyMap<string, string>;
  /** About accesses outside a declared size, and sizes that fit the given buffers only in part or ambiguously. */
  readonly warnings: readonly Diagnostic[];
  /** By the name of an encoded buffer, the shape that the text declares, if inference made the buffer longer. */
  readonly declaredShapes: ReadonlyMap<string, readonly number[]>;
  /** A trial saw the run end, so it is too short to gain from a warm-up. */
  readonly isBrief?: boolean;
}

function checkGiven({ fn }: EntryPoint, { args, globals = {} }: GivenInputs): void {
  checkDepth([args, globals]);
  if (args && args.length !== fn.params.length) {
    throwIfUnlowered(fn);
    const names = parametersOf(fn).map(({ name }) => name);
    const takes = names.length === 0 ? "no arguments" : `${names.length} (${names.join(", ")})`;
    throw new Fault("invalid", `the number of arguments is ${args.length}, but '${fn.name}' takes ${takes}`, fn.origin);
  }
  for (const name of Object.keys(globals)) {
    if (!takesGlobal(fn.module, name)) throw new Fault("invalid", `there is no external global named '${name}'`);
  }
}

function conclude(candidate: InputCandidate, generated: GeneratedInputs, warnings: readonly Diagnostic[]): Inference {
  const declaredShapes = declaredShapesOf(candidate.entryPoint, generated);
  return { inputs: generated.inputs, reasons: candidate.reasons(), warnings, declaredShapes };
}

/** Cuts the buffers down to what was touched, unless the run then scores worse. */
function tighten({ candidate, probe: withSlack, score: { quality } }: ScoredCandidate): Inference {
  // Memrefs have no spare capacity, so their trial need not be repeated.
  const isTight = withSlack.outcome && candidate.profiles().every(({ isMemref }) => isMemref);
  const tight = isTight ? withSlack : probe(candidate, true, TRIAL_STEPS, { spent: 0 });
  const isAsGood = scoreTrial(candidate, tight.outcome).quality >= Math.min(quality, Quality.suspect);
  const kept = isAsGood ? tight : withSlack;
  return { ...conclude(candidate, kept, kept.warnings), isBrief: true };
}

/**
 * Turns the search's result into inputs. If the best trial did not finish it is either long or endless, and one longer
 * trial tells which.
 */
function settle({ best, firstClean }: InputSearchResult): Inference {
  if (best.score.quality !== Quality.unfinished) return tighten(best);
  const { candidate } = best;
  const isOpenEnded = candidate
    .profiles()
    .some(({ isTouched, declaredSize, dtype }) => isTouched && !declaredSize && dtype !== "ptr");
  const steps = firstClean ? RETRY_STEPS : LONG_TRIAL_STEPS;
  const { outcome, warnings } = isOpenEnded || firstClean ? probe(candidate, false, steps, { spent: 0 }) : best.probe;
  if (firstClean && (!outcome || (outcome.fault && !isBlocked(candidate.entryPoint, outcome))))
    return tighten(firstClean);
  return conclude(candidate, candidate.generate(true), warnings);
}

/**
 * Inputs for a call too large for trials. If its extents could not be extrapolated, one very long trial measures them.
 */
function enlarge(entryPoint: EntryPoint, given: GivenInputs, scalableCall: ScalableCall): Inference {
  const { candidate, isPredicted } = scaleUp(entryPoint, given, scalableCall);
  const warnings = isPredicted ? [] : probe(candidate, false, LONGEST_TRIAL_STEPS, { spent: 0 }).warnings;
  return conclude(candidate, candidate.generate(true), warnings);
}

function infer(entryPoint: EntryPoint, request: GivenInputs): Inference {
  const sizes = followGivenSizes(entryPoint, request);
  if (!sizes) return settle(search(entryPoint, request));
  const { given, scalableCall } = sizes;
  const { reasons, warnings, ...rest } = scalableCall
    ? enlarge(entryPoint, given, scalableCall)
    : settle(search(entryPoint, given));
  return { ...rest, reasons: new Map([...reasons, ...sizes.reasons]), warnings: [...warnings, ...sizes.warnings] };
}

/**
 * Infers twice if the user gave a whole buffer within a pointer table, as sizes can follow it only once the rest of the
 * table is known.
 */
function inferAround(entryPoint: EntryPoint, given: GivenInputs): Inference {
  const first = infer(entryPoint, given);
  const fixed = fixTablesWithBuffers(given, first.inputs);
  return fixed ? infer(entryPoint, fixed) : first;
}

/**
 * MLIR with very large static shapes gets no trials: the types say enough, and filling the buffers would take seconds
 * each time.
 */
function isTooLargeToTry({ source, params }: IrFunction): boolean {
  const bytes = params.reduce((sum, { attrs }) => sum + (attrs.dereferenceable ?? 0), 0);
  return source !== undefined && bytes > MAX_BYTES_TO_TRY;
}

function untried(entryPoint: EntryPoint, given: GivenInputs): Inference {
  const config = { size: SIZES[0]!, integers: chooseIntegers(entryPoint.fn, [1]), data: DATA_RANGES[0]! };
  const candidate = new InputCandidate(entryPoint, given, config);
  return conclude(candidate, candidate.generate(true), []);
}

/** The page asks the same of a function several times in a row: to show the inputs, to run, and to check. */
const latest = new WeakMap<EntryPoint, { key: string; inference: Inference }>();

export function inferInputs(entryPoint: EntryPoint, { args, globals }: GivenInputs): Inference {
  // A stage takes its source's inputs, but not the warnings, whose positions are in the source's text.
  if (entryPoint.original) return { ...inferInputs(entryPoint.original, { args, globals }), warnings: [] };
  checkGiven(entryPoint, { args, globals });
  const given = separateEdits({ args, globals });
  // The externals come first: finding them prepares the program, which refuses parameters too large to guess.
  const isOpen =
    externalsOf(entryPoint).some(({ symbol }) => !givenGlobal(given, symbol)) ||
    entryPoint.fn.params.some(({ id }) => givenArgument(given, id) === undefined);
  if (!isOpen) {
    const inputs = { args: (args ?? []) as Inputs["args"], globals: globals ?? {} };
    return { inputs, reasons: new Map(), warnings: [], declaredShapes: new Map() };
  }

  const key = JSON.stringify(given);
  const known = latest.get(entryPoint);
  if (known?.key === key) return known.inference;
  const inference = isTooLargeToTry(entryPoint.fn) ? untried(entryPoint, given) : inferAround(entryPoint, given);
  latest.set(entryPoint, { key, inference });
  return inference;
}
