// The test oracle: runs both functions on one input, and says whether the second refines the first.
//
//   skipped    the first has undefined behaviour, or a run is unsupported or does not finish
//   same       both end alike, and each cell of the second refines the first's
//   allowed    they differ, but within the first's nondeterminism
//   differed   otherwise
//
// Nondeterminism is sampled by the harness's variants, which judge each cell by itself. Where a run freezes at most 8
// bits, every choice is also enumerated, which settles whether a single one gives all that the second did.
import {
  describeMismatches,
  type Effort,
  type EncodedInputs,
  findMismatches,
  findUndefMadePoison,
  keepCells,
  type Mismatch,
  type Observation,
  POISON,
  poisonedIn,
  type RunSetup,
  unexplainedBy,
  type Variant,
  Variants,
  withoutNewFlags,
  withRangeChecks,
} from "@phiddle/harness";
import { NonTermination, NoReturn } from "@phiddle/interpreter";
import { Fault, FnAttr, laneCount } from "@phiddle/ir";
import { type Difference, type Inputs, timeLimitMessage } from "@phiddle/protocol";
import type { Program } from "@phiddle/runtime";
import { type CompareSide, type CompareSides, inSecond, type SideRun } from "../sides/side.ts";
import { judgeLongRuns } from "./long-runs.ts";

const MAX_BITS = 8;

/**
 * Runs the first function with these values for `freeze`. Gives the widths of the lanes that it froze, and whether the
 * second refines that run.
 */
type FreezeAttempt = (frozen: readonly bigint[]) => { readonly widths: readonly number[]; readonly isMatch: boolean };

/**
 * Whether some choice of `freeze` values matches, or `undefined` if there are too many bits to enumerate. Depth first,
 * as one value may decide which `freeze` runs next.
 */
function anyFreezeMatches(attempt: FreezeAttempt): boolean | undefined {
  for (let chosen: bigint[] = []; ;) {
    const { widths, isMatch } = attempt([...chosen, ...Array<bigint>(MAX_BITS).fill(0n)]);
    if (isMatch) return true;
    if (widths.reduce((sum, width) => sum + width, 0) > MAX_BITS) return undefined;
    const last = widths.findLastIndex((width, at) => (chosen[at] ?? 0n) < (1n << BigInt(width)) - 1n);
    if (last < 0) return false;
    chosen = widths.slice(0, last + 1).map((_, at) => (chosen[at] ?? 0n) + (at === last ? 1n : 0n));
  }
}

/** A cost model, in interpreter steps, for the parts of a run that the interpreter does not count. */
const COST = {
  run: 2000,
  variable: 500,
  call: 500,
  argumentByte: 200,
  bufferByte: 0.5,
  variantStep: 2,
  millisecond: 50_000,
};
/** The second function, and a variant, may take this many times the steps of the first. */
const SLOWDOWN = 50;
const BASE_STEP_BUDGET = 100_000;

/** In steps. A run that meets its limit is searched for a cycle of states no longer than this. */
const LONGEST_CYCLE = 256;

/** How many runs may go into trying every choice of the first's `freeze`s. */
const MAX_FREEZE_RUNS = 2000;

/** The share of the remaining time that one run in WebAssembly may take. */
const COMPILED_SHARE = 0.6;

/** The comparison's time limit ended a run, which then counts as skipped. */
export class OutOfTime extends Error {
  readonly judgement: Judgement;

  constructor(run: SideRun) {
    super();
    this.judgement = { kind: "skipped", run, fault: run.outcome.fault!, runs: [run] };
  }
}

export interface Differed {
  readonly kind: "differed";
  readonly runs: readonly [SideRun, SideRun];
  readonly difference: Difference;
  readonly mismatches: readonly Mismatch[];
}

/**
 * The differences that are reported as a caveat and not as a verdict, each with the assumption under which it is a bug.
 */
export const CAVEATS = {
  undef: "undef must not become poison",
  slow: "the second must end in time",
  endless: "an endless loop must stay",
};

interface CaveatDifference extends Differed {
  readonly condition: string;
}

interface Agreed {
  /** `allowed`: the results differ, but only by the first function's nondeterminism. */
  readonly kind: "same" | "allowed";
  readonly runs: readonly [SideRun, SideRun];
  /** An undef result became poison. That is sound only if some choice of an undef operand would have made it so. */
  readonly caveat?: CaveatDifference;
}

/** The input proves nothing: a run had undefined behaviour, met a limit, or is unsupported. */
interface Skipped {
  readonly kind: "skipped";
  readonly run: SideRun;
  readonly fault: Fault;
  /** The second is not run if the first is undefined. */
  readonly runs: readonly [SideRun, ...SideRun[]];
  /** Present if one function ended and the other did not. */
  readonly caveat?: CaveatDifference;
}

export type Judgement = Agreed | Skipped | Differed;

interface ObservedRun extends SideRun {
  readonly fault: Fault | undefined;
  readonly observation: Observation;
}

function endingOf({ fault, outcome }: ObservedRun): string {
  if (fault instanceof NoReturn) return "ends in a call";
  if (fault?.status === "limit") return fault instanceof NonTermination ? "never ends" : "goes on";
  if (fault) return fault.status === "trap" ? "traps" : "has undefined behaviour";
  return outcome.exitCode === undefined ? "returns" : `exits with ${outcome.exitCode}`;
}

function differentEndings(runs: readonly [ObservedRun, ObservedRun]): Differed {
  const [first, second] = runs;
  const fault = second.fault ?? first.fault;
  const cause = fault instanceof NonTermination ? "a loop comes back to the same state" : fault?.message;
  const text = `the first ${endingOf(first)}, but the second ${endingOf(second)}${cause ? `: ${cause}` : ""}`;
  const kind = second.fault?.status === "ub" ? "ub" : "outcome";
  return { kind: "differed", runs, difference: { kind, text }, mismatches: [] };
}

/**
 * A pass may hand a call a larger object, or drop an attribute. If the stub then does more in the second run, the runs
 * are not comparable, and this fault says so.
 */
function findExtraStubChoice([first, second]: readonly [SideRun, SideRun]): Fault | undefined {
  for (const [stub, own] of second.stubChoices) {
    const others = first.stubChoices.get(stub) ?? own;
    if ([...own].every((stubChoice) => others.has(stubChoice))) continue;
    const message = `'@${stub}' is only declared, and no stub serves both sides: the second lets it do more than the first`;
    return new Fault("unsupported", message, second.side.entryPoint.fn.origin);
  }
  return undefined;
}

/**
 * Whether an endless loop must be preserved. MLIR's passes delete a loop with no effects, and LLVM's may under
 * `mustprogress`.
 */
function mayLoopForever({ program, signature }: CompareSide): boolean {
  const mustProgress = program.module
    .definitions()
    .some(({ returnAttrs }) => (returnAttrs.fnAttrs ?? 0) & FnAttr.mustProgress);
  return !signature.source && !mustProgress;
}

const skip = (run: ObservedRun, runs: Skipped["runs"], fault = run.fault!): Skipped => ({
  kind: "skipped",
  run,
  fault,
  runs,
});

function undefCaveat(runs: readonly [ObservedRun, ObservedRun]): CaveatDifference | undefined {
  const mismatches = findUndefMadePoison(runs[0].observation, runs[1].observation);
  if (mismatches.length === 0) return undefined;
  return { kind: "differed", runs, mismatches, difference: describeMismatches(mismatches), condition: CAVEATS.undef };
}

/** The mean number of lanes of an instruction, which scales the cost of a step. */
function weightOf(program: Program): number {
  const instructions = program.module.instructions();
  return instructions.reduce((lanes, { type }) => lanes + laneCount(type), 0) / instructions.length;
}

export class Judge {
  readonly sides: CompareSides;
  readonly effort: Effort = { spent: 0 };
  /** The part of the effort that went into running, rather than setting up. */
  steps = 0;
  readonly #start = performance.now();
  readonly #seconds: number;
  readonly #encodesAlike: boolean;
  readonly #weights: readonly number[];
  readonly #allowed: Variants;
  /**
   * The first function's variants under `reassociate`, if that is off. They tell a difference in rounding from a wrong
   * value.
   */
  readonly #reordered: Variants | undefined;
  /** The second function without the `nnan` and `ninf` flags that only it has. */
  readonly #unflagged: Program | undefined;
  #rangeChecked: Program | undefined;
  #ownRounding: Variants | undefined;
  #freezeRuns = 0;

  constructor(sides: CompareSides, reassociate: boolean, seconds: number) {
    const [first, second] = sides;
    this.sides = sides;
    this.#seconds = seconds;
    this.#encodesAlike = second.encodesAs(first);
    this.#weights = sides.map(({ program }) => weightOf(program));
    this.#allowed = new Variants(first.program, { reassociate });
    this.#unflagged = withoutNewFlags(second.program, first.program);
    this.#reordered = reassociate ? undefined : new Variants(first.program, { reassociate: true });
  }

  /** The share of the time limit that has passed. */
  get timeSpent(): number {
    return (performance.now() - this.#start) / 1000 / this.#seconds;
  }

  /** The value of `performance.now()` when that share has passed. */
  timeAt(share: number): number {
    return this.#start + 1000 * share * this.#seconds;
  }

  get timeLimit(): Fault {
    return new Fault("limit", timeLimitMessage(this.#seconds), this.sides[0].entryPoint.fn.origin);
  }

  /** `maxSteps` is for the first function. With `mayCompile`, WebAssembly takes over where that is too few. */
  judge(inputs: Inputs, maxSteps: number, mayCompile = false): Judgement {
    const [firstSide, secondSide] = this.sides;
    const first = this.#run(firstSide, firstSide.encode(inputs), maxSteps);
    if (first.fault?.status === "ub") return skip(first, [first]);
    const encoded = this.#encodesAlike ? first.encoded : inSecond(() => secondSide.encode(inputs));
    if (first.fault && first.fault.status !== "trap") {
      return this.#judgeUnfinished([first, this.#run(secondSide, encoded, maxSteps, first)], mayCompile);
    }
    const second = this.#runAfter(first, secondSide, encoded);
    const { fault } = second;
    const runs = [first, second] as const;
    if (fault?.status === "unsupported" || fault?.status === "invalid") return skip(second, runs);
    const isSlow = fault?.status === "limit" && !(fault instanceof NonTermination);
    const judgement = isSlow ? this.#judgeSlow(runs) : this.#judgeFinished(runs);
    const stubChoice = judgement.kind === "differed" && findExtraStubChoice(runs);
    return stubChoice ? skip(second, runs, stubChoice) : judgement;
  }

  /** The first function did not finish. Tells an endless loop from a long run, which WebAssembly may complete. */
  #judgeUnfinished(runs: readonly [ObservedRun, ObservedRun], mayCompile: boolean): Judgement {
    const [first, second] = runs;
    if (first.fault instanceof NonTermination) {
      const isDropped = !second.fault && mayLoopForever(first.side);
      return {
        ...skip(first, runs),
        caveat: isDropped ? { ...differentEndings(runs), condition: CAVEATS.endless } : undefined,
      };
    }
    const isLong = runs.every(
      ({ fault, stubChoices }) => (!fault || fault.status === "limit") && stubChoices.size === 0,
    );
    const finished = mayCompile && isLong ? this.#finish(first) : first;
    if (finished.fault) return skip(first, runs);
    const compiled = [finished, this.#finish(second, finished)] as const;
    if (compiled[1].fault) return skip(compiled[1], runs);
    if (endingOf(finished) !== endingOf(compiled[1])) return differentEndings(compiled);
    const found = judgeLongRuns([finished.observation, compiled[1].observation], this.#allowed);
    return found ? { kind: "differed", runs: compiled, ...found } : { kind: "same", runs: compiled };
  }

  /**
   * The second function ran out of steps. It may yet end, but its side effects so far can already differ. The last line
   * of each text may be incomplete, and is ignored.
   */
  #judgeSlow(runs: readonly [ObservedRun, ObservedRun]): Judgement {
    const [first, second] = runs;
    const found = keepCells(
      findMismatches(first.observation, second.observation),
      ({ second: { isText, count } }, index) => !isText || index < count() - 1,
    );
    const mismatches = this.#unexplained(found, runs, this.#allowed);
    if (mismatches.length === 0)
      return { ...skip(second, runs), caveat: { ...differentEndings(runs), condition: CAVEATS.slow } };
    return { kind: "differed", runs, mismatches, difference: this.#label(mismatches, runs) };
  }

  #judgeFinished(runs: readonly [ObservedRun, ObservedRun]): Judgement {
    const [first, second] = runs;
    const endsAlike = endingOf(first) === endingOf(second);
    const found = endsAlike ? findMismatches(first.observation, second.observation) : [];
    if (endsAlike && found.length === 0) return { kind: "same", runs, caveat: undefCaveat(runs) };
    const isChosen = this.#chooseFreezes(runs);
    const isSettled = isChosen === false && this.#allowed.areOnlyFrozen;
    if (isChosen) return { kind: "allowed", runs };
    if (!endsAlike)
      return !isSettled && this.#variantEndsDifferently(runs) ? { kind: "allowed", runs } : differentEndings(runs);
    const flagged = this.#poisonedByNewFlags(found, runs);
    const unexplained = flagged.length > 0 ? flagged : this.#unexplained(found, runs, this.#allowed);
    // Each cell may match under some `freeze` values while no single choice matches them all.
    const mismatches = isSettled && unexplained.length === 0 ? found : unexplained;
    if (mismatches.length === 0) return { kind: "allowed", runs };
    return { kind: "differed", runs, mismatches, difference: this.#label(mismatches, runs) };
  }

  /**
   * Whether some values of the first's `freeze`s allow all that the second did, or `undefined` if they cannot be
   * enumerated.
   */
  #chooseFreezes([first, second]: readonly [ObservedRun, ObservedRun]): boolean | undefined {
    if (first.frozenWidths.length === 0 || this.#freezeRuns >= MAX_FREEZE_RUNS) return undefined;
    return anyFreezeMatches((frozen) => {
      this.#freezeRuns++;
      const run = this.#runAfter(first, first.side, first.encoded, { program: first.side.program, frozen });
      const isAlike =
        endingOf(run) === endingOf(second) && findMismatches(run.observation, second.observation).length === 0;
      return { widths: run.frozenWidths, isMatch: isAlike || (run.fault !== undefined && run.fault.status !== "trap") };
    });
  }

  /** The cells that are poison only through a flag that the first function has nowhere. No variant can allow those. */
  #poisonedByNewFlags(found: readonly Mismatch[], [first, second]: readonly [ObservedRun, ObservedRun]): Mismatch[] {
    const poisoned = poisonedIn(found);
    if (!this.#unflagged || poisoned.length === 0) return [];
    const { observation } = this.#runAfter(first, second.side, second.encoded, {
      program: this.#unflagged,
      frozen: second.encoded.frozen,
    });
    return poisoned.filter(({ key, indices }) =>
      indices.every((index) => (observation.get(key)?.at(index) ?? POISON) !== POISON),
    );
  }

  /** Describes a difference, as one in rounding if reassociation would allow it. */
  #label(mismatches: readonly Mismatch[], runs: readonly [ObservedRun, ObservedRun]): Difference {
    const difference = describeMismatches(mismatches);
    if (difference.kind !== "value" || !this.#reordered?.mayReorder) return difference;
    const beyondRounding = this.#unexplained(mismatches, runs, this.#reordered);
    return beyondRounding.length === 0 ? { ...difference, kind: "rounding" } : describeMismatches(beyondRounding);
  }

  /**
   * Whether some variant of the first function ends another way. A `marking` variant may branch on undef, as no real
   * choice would, so it cannot justify undefined behaviour or an endless loop.
   */
  #variantEndsDifferently([first, second]: readonly [ObservedRun, ObservedRun]): boolean {
    for (const variant of this.#allowed) {
      if (variant.kind === "marking" && (second.fault?.status === "ub" || second.fault instanceof NonTermination))
        continue;
      if (endingOf(this.#runAfter(first, first.side, first.encoded, variant)) !== endingOf(first)) return true;
    }
    return false;
  }

  /**
   * The mismatches that no variant explains. If floats may be reordered, a second run that overflows or underflows has
   * none.
   */
  #unexplained(
    found: readonly Mismatch[],
    [first, second]: readonly [ObservedRun, ObservedRun],
    variants: Variants,
  ): readonly Mismatch[] {
    const rerun = (variant: RunSetup): Observation | undefined => {
      const varied = this.#runAfter(first, first.side, first.encoded, variant);
      return endingOf(varied) === endingOf(first) ? varied.observation : undefined;
    };
    const mismatches = unexplainedBy({ variants: () => variants, rerun }, found);
    if (mismatches.length === 0 || !variants.mayReorder) return mismatches;
    this.#rangeChecked ??= withRangeChecks(second.side.program);
    const checked = this.#runAfter(first, second.side, second.encoded, { program: this.#rangeChecked });
    return endingOf(checked) === endingOf(second) ? this.#beyondOwnRounding(mismatches, first, second) : [];
  }

  /**
   * Drops the float mismatches that the second function's own rounding explains. Algebra can add cancellation that the
   * first lacks, as in `a + c * (b - a)`.
   */
  #beyondOwnRounding(mismatches: readonly Mismatch[], first: ObservedRun, second: ObservedRun): readonly Mismatch[] {
    const swapped = (list: readonly Mismatch[]): Mismatch[] =>
      list.map((each) => ({ ...each, first: each.second, second: each.first }));
    const areFloats = (mismatch: Mismatch, index: number): boolean =>
      Number.isFinite(mismatch.first.at(index)) && Number.isFinite(mismatch.second.at(index));
    this.#ownRounding ??= new Variants(second.side.program, { reassociate: true });
    const variants = (): Variant[] => [...this.#ownRounding!].filter(({ kind }) => kind === "floats");
    const rerun = (variant: RunSetup): Observation | undefined => {
      const varied = this.#runAfter(first, second.side, second.encoded, variant);
      return endingOf(varied) === endingOf(second) ? varied.observation : undefined;
    };
    const floats = swapped(unexplainedBy({ variants, rerun }, swapped(keepCells(mismatches, areFloats))));
    return [...keepCells(mismatches, (mismatch, index) => !areFloats(mismatch, index)), ...floats];
  }

  /** Runs a side, or a variant, with a step budget in proportion to the first run's steps. */
  #runAfter(first: SideRun, side: CompareSide, encoded: EncodedInputs, setup?: RunSetup): ObservedRun {
    return this.#run(side, encoded, BASE_STEP_BUDGET + SLOWDOWN * first.work, first, setup);
  }

  #run(side: CompareSide, encoded: EncodedInputs, maxSteps: number, first?: SideRun, setup?: RunSetup): ObservedRun {
    const run = side.run(
      encoded,
      { maxSteps, seconds: this.#seconds, deadline: this.timeAt(1), longestCycle: LONGEST_CYCLE },
      setup,
    );
    if (run.outcome.fault?.status === "limit" && this.timeSpent >= 1) throw new OutOfTime(run);
    const sizeOf = (data: readonly { bytes: Uint8Array }[]): number =>
      data.reduce((size, { bytes }) => size + bytes.length, 0);
    const steps = run.work * this.#weights[this.sides.indexOf(side)]! * (setup ? COST.variantStep : 1);
    const seen = run.effects.flatMap(({ visibleObjects }) => visibleObjects.map(({ contents }) => contents));
    this.steps += steps;
    this.effort.spent += COST.run + COST.variable * side.variables.length + COST.call * run.effects.length + steps;
    this.effort.spent +=
      COST.argumentByte * sizeOf(encoded.args) + COST.bufferByte * sizeOf([...encoded.buffers, ...seen]);
    const { fault } = run.outcome;
    const isUnobservable = fault && fault.status !== "trap" && (!first || first.outcome.fault?.status === "limit");
    return isUnobservable ? { ...run, fault, observation: new Map() } : observeRun(run, () => run, first);
  }

  /** Repeats in WebAssembly a run that was too long for the interpreter. */
  #finish(run: ObservedRun, first?: SideRun): ObservedRun {
    const start = performance.now();
    const finished = observeRun(
      run,
      () => run.side.finish(run, start + 1000 * COMPILED_SHARE * this.#secondsLeft),
      first,
    );
    this.effort.spent += COST.millisecond * (performance.now() - start);
    return finished;
  }

  get #secondsLeft(): number {
    return (1 - this.timeSpent) * this.#seconds;
  }
}

/** Observes the run that `make` gives. A `Fault` in making or reading it becomes the fault of `run`. */
function observeRun(run: SideRun, make: () => SideRun, first: SideRun | undefined): ObservedRun {
  try {
    const made = make();
    return { ...made, fault: made.outcome.fault, observation: made.side.observe(made, first ?? made) };
  } catch (error) {
    if (error instanceof Fault) return { ...run, fault: error, observation: new Map() };
    throw error;
  }
}
