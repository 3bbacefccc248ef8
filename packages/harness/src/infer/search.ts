// Looks for the choice that ends cleanly and covers the most blocks, by changing one thing at a time.
import { type Fault, loopsOf } from "@phiddle/ir";
import type { EntryPoint } from "../entry-point.ts";
import { type Choice, chooseIntegers, DATA_STYLES, SIZES } from "./choice.ts";
import { fittedChoices, isAboutShapes } from "./fitting.ts";
import { type Given, openIntegers } from "./given.ts";
import { grade, type Grade, isBetter, Level } from "./grade.ts";
import { grownChoices } from "./growing.ts";
import { Guess } from "./guess.ts";
import { type Effort, probe, type Probe } from "./probe.ts";
import {
  hasBuffers,
  hasFixedSize,
  LARGEST_LENGTH,
  resizable,
  sizingsOf,
  SMALL_SIZE,
  tellingConstants,
} from "./sizings.ts";

export const STEPS_OF_TRIAL = 400_000;
/** In steps. Until some run is good, it is worth looking for longer. */
const MOST_EFFORT = { whenGood: 600_000, otherwise: 6_000_000 };

export interface Candidate {
  readonly guess: Guess;
  readonly probe: Probe;
  readonly grade: Grade;
}

/** Functions, so that each configuration builds on the best so far. */
interface Progress {
  readonly best: () => Candidate;
  readonly lastFault: () => Fault | undefined;
}

/** The configurations to try, in order. */
function* choices(entryPoint: EntryPoint, given: Given, { best, lastFault }: Progress): Generator<Choice> {
  const { fn } = entryPoint;
  const sizings = sizingsOf(fn, given);
  const current = (): Choice => best().guess.choice;

  yield { ...sizings[0]!, data: DATA_STYLES[0]! };
  if (isAboutShapes(lastFault())) yield* fittedChoices(entryPoint, given, current(), lastFault);
  else yield* grownChoices(fn, current(), lastFault);
  const small = sizings.find(({ size }) => size === SMALL_SIZE);
  if (small && best().grade.level === Level.unfinished) yield { ...small, data: current().data };
  for (const data of DATA_STYLES) yield { ...current(), data };
  for (const sizing of sizings) yield { ...sizing, data: current().data };
  const open = openIntegers(fn, given);
  const mayBeLengths = hasBuffers(fn) && loopsOf(fn).innermostFirst.length > 0;
  const isPlausible = (value: bigint): boolean => !mayBeLengths || (value >= 0n && value <= LARGEST_LENGTH);
  const values = [...SIZES.map(BigInt), ...tellingConstants(fn), -1n].filter(isPlausible);
  for (let sweep = 0; sweep < 2; sweep++) {
    for (const value of values) {
      for (const { id } of open) yield { ...current(), integers: current().integers.with(id, value) };
    }
    if (best().grade.level === Level.good) return;
    for (const sizing of sizings) for (const data of DATA_STYLES) yield { ...sizing, data };
  }
}

/** A key that is equal for configurations that differ only in what the function does not use. */
function keyOf(
  { fn }: EntryPoint,
  given: Given,
  { integers, size, larger, shapes, data }: Choice,
  isSized: boolean,
): string {
  const open = openIntegers(fn, given).map(({ id }) => integers[id]);
  return `${open.join()} ${isSized ? size : ""} ${larger} ${shapes?.join()} ${DATA_STYLES.indexOf(data)}`;
}

/** The step budget of the next trial. Once a run is good, one that takes far longer is not worth waiting for. */
function stepsForRival(best: Candidate | undefined): number {
  return best?.grade.level === Level.good ? Math.min(STEPS_OF_TRIAL, 2000 + 16 * best.grade.steps) : STEPS_OF_TRIAL;
}

function isGoodEnough({ level, isComplete }: Grade, { spent }: Effort): boolean {
  if (level === Level.blocked) return true;
  if (level !== Level.good) return spent > MOST_EFFORT.otherwise;
  return isComplete || spent > MOST_EFFORT.whenGood;
}

export interface Found {
  readonly best: Candidate;
  /** The first candidate whose run ended without a fault, however little it did. */
  readonly firstClean: Candidate | undefined;
}

export function search(entryPoint: EntryPoint, given: Given): Found {
  const effort: Effort = { spent: 0 };
  const faults = new Map<string, Fault | undefined>();
  const isResizable = resizable(entryPoint.fn).length > 0;
  let best: Candidate | undefined;
  let firstClean: Candidate | undefined;
  let lastFault: Fault | undefined;
  const progress = { best: () => best!, lastFault: () => lastFault };

  function attempt(choice: Choice): void {
    const key = keyOf(entryPoint, given, choice, isResizable || (best?.guess.hasLengths ?? false));
    lastFault = faults.get(key);
    if (faults.has(key)) return;
    const guess = new Guess(entryPoint, given, choice);
    const result = probe(guess, false, stepsForRival(best), effort);
    lastFault = result.outcome?.fault;
    faults.set(key, lastFault);
    const candidate = { guess, probe: result, grade: grade(guess, result.outcome) };
    if (!best || isBetter(candidate.grade, best.grade)) best = candidate;
    if (result.outcome && !result.outcome.fault) firstClean ??= candidate;
  }

  for (const choice of choices(entryPoint, given, progress)) {
    attempt(choice);
    if (best!.grade.level === Level.unfinished && hasFixedSize(entryPoint.fn)) break;
    if (isGoodEnough(best!.grade, effort)) break;
  }
  // Large buffers use up the effort before any integer has been tried as a subscript.
  if (best!.grade.level === Level.failed)
    attempt({ ...best!.guess.choice, integers: chooseIntegers(entryPoint.fn, [1]) });
  return { best: best!, firstClean };
}
