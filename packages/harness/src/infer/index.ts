// Infers the inputs that a request leaves open: by looking at the text, then by trial runs in the interpreter.
import { type Diagnostic, Fault, type IrFunction } from "@phiddle/ir";
import type { Inputs } from "@phiddle/protocol";
import { type EntryPoint, throwIfUnlowered } from "../entry-point.ts";
import { checkDepth } from "../values/depth.ts";
import { externalsOf, parametersOf, takesGlobal } from "../values/ports.ts";
import { chooseIntegers, DATA_STYLES, SIZES } from "./choice.ts";
import { declaredShapesOf } from "./declared.ts";
import { fixTablesWithBuffers, separateEdits } from "./edits.ts";
import { isBlocked } from "./error-paths.ts";
import { type Given, givenArgument, givenGlobal } from "./given.ts";
import { grade, Level } from "./grade.ts";
import { type Drawn, Guess } from "./guess.ts";
import { probe } from "./probe.ts";
import { type Candidate, type Found, search, STEPS_OF_TRIAL } from "./search.ts";
import { followGivenSizes } from "./sizes/index.ts";
import { type Model, scaleUp } from "./sizes/scale-up.ts";

/** For a kernel so large that a trial did not see the ends of its buffers. */
const STEPS_OF_LONG_TRIAL = 20_000_000;
/** For large given buffers whose data decides how far the others reach. */
const STEPS_OF_LONGEST_TRIAL = 80_000_000;
/** Shorter, for when other inputs are known to end. */
const STEPS_OF_SECOND_CHANCE = 2_000_000;
const MOST_BYTES_TO_TRY = 256 * 2 ** 20;

export interface Inference {
  readonly inputs: Inputs;
  /** The reason for each input that was inferred, by its name. */
  readonly guesses: ReadonlyMap<string, string>;
  /** About accesses outside a declared size, and sizes that fit the given buffers only in part or ambiguously. */
  readonly warnings: readonly Diagnostic[];
  /** By the name of an encoded buffer, the shape that the text declares, if inference made the buffer longer. */
  readonly declaredShapes: ReadonlyMap<string, readonly number[]>;
  /** A trial saw the run end, so it is too short to gain from a warm-up. */
  readonly isBrief?: boolean;
}

function checkGiven({ fn }: EntryPoint, { args, globals = {} }: Given): void {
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

function conclude(guess: Guess, drawn: Drawn, warnings: readonly Diagnostic[]): Inference {
  const declaredShapes = declaredShapesOf(guess.entryPoint, drawn);
  return { inputs: drawn.inputs, guesses: guess.reasons(), warnings, declaredShapes };
}

/** Cuts the buffers down to what was touched, unless the run then scores worse. */
function tighten({ guess, probe: roomy, grade: { level } }: Candidate): Inference {
  // Memrefs have no spare capacity, so their trial need not be repeated.
  const isTight = roomy.outcome && guess.sketches().every(({ isMemref }) => isMemref);
  const tight = isTight ? roomy : probe(guess, true, STEPS_OF_TRIAL, { spent: 0 });
  const isAsGood = grade(guess, tight.outcome).level >= Math.min(level, Level.odd);
  const kept = isAsGood ? tight : roomy;
  return { ...conclude(guess, kept, kept.warnings), isBrief: true };
}

/**
 * Turns the search's result into inputs. If the best trial did not finish it is either long or endless, and one longer
 * trial tells which.
 */
function settle({ best, firstClean }: Found): Inference {
  if (best.grade.level !== Level.unfinished) return tighten(best);
  const { guess } = best;
  const isOpenEnded = guess
    .sketches()
    .some(({ isTouched, declaredSize, dtype }) => isTouched && !declaredSize && dtype !== "ptr");
  const steps = firstClean ? STEPS_OF_SECOND_CHANCE : STEPS_OF_LONG_TRIAL;
  const { outcome, warnings } = isOpenEnded || firstClean ? probe(guess, false, steps, { spent: 0 }) : best.probe;
  if (firstClean && (!outcome || (outcome.fault && !isBlocked(guess.entryPoint, outcome)))) return tighten(firstClean);
  return conclude(guess, guess.draw(true), warnings);
}

/**
 * Inputs for a call too large for trials. If its extents could not be extrapolated, one very long trial measures them.
 */
function enlarge(entryPoint: EntryPoint, given: Given, model: Model): Inference {
  const { guess, isPredicted } = scaleUp(entryPoint, given, model);
  const warnings = isPredicted ? [] : probe(guess, false, STEPS_OF_LONGEST_TRIAL, { spent: 0 }).warnings;
  return conclude(guess, guess.draw(true), warnings);
}

function infer(entryPoint: EntryPoint, request: Given): Inference {
  const sizes = followGivenSizes(entryPoint, request);
  if (!sizes) return settle(search(entryPoint, request));
  const { given, model, reasons } = sizes;
  const { guesses, warnings, ...rest } = model ? enlarge(entryPoint, given, model) : settle(search(entryPoint, given));
  return { ...rest, guesses: new Map([...guesses, ...reasons]), warnings: [...warnings, ...sizes.warnings] };
}

/**
 * Infers twice if the user gave a whole buffer within a pointer table, as sizes can follow it only once the rest of the
 * table is known.
 */
function inferAround(entryPoint: EntryPoint, given: Given): Inference {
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
  return source !== undefined && bytes > MOST_BYTES_TO_TRY;
}

function untried(entryPoint: EntryPoint, given: Given): Inference {
  const choice = { size: SIZES[0]!, integers: chooseIntegers(entryPoint.fn, [1]), data: DATA_STYLES[0]! };
  const guess = new Guess(entryPoint, given, choice);
  return conclude(guess, guess.draw(true), []);
}

/** The page asks the same of a function several times in a row: to show the inputs, to run, and to check. */
const latest = new WeakMap<EntryPoint, { key: string; inference: Inference }>();

export function inferInputs(entryPoint: EntryPoint, { args, globals }: Given): Inference {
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
    return { inputs, guesses: new Map(), warnings: [], declaredShapes: new Map() };
  }

  const key = JSON.stringify(given);
  const known = latest.get(entryPoint);
  if (known?.key === key) return known.inference;
  const inference = isTooLargeToTry(entryPoint.fn) ? untried(entryPoint, given) : inferAround(entryPoint, given);
  latest.set(entryPoint, { key, inference });
  return inference;
}
