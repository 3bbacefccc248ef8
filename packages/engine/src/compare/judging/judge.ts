// Runs both functions on one input, and says whether the second refined the first.
import { NoReturn } from "@phiddle/interpreter";
import { Fault, laneCount } from "@phiddle/ir";
import type { Program } from "@phiddle/runtime";
import type { Effort } from "../../infer/probe.ts";
import { timeLimitMessage, type Difference, type Inputs } from "../../protocol/index.ts";
import { POISON } from "../../refinement/cells.ts";
import { describeMismatches, findUndefMadePoison, poisonedIn, type Mismatch } from "../../refinement/mismatches.ts";
import type { Observation } from "../../refinement/observe.ts";
import { refines, unexplainedBy, type Reference } from "../../refinement/refines.ts";
import { Variants, withoutNewFlags, withRangeChecks, type Setup } from "../../refinement/variants.ts";
import type { EncodedInputs } from "../../values/encode.ts";
import { inSecond, type Run, type Side, type Sides } from "../side.ts";

/** In steps: what it costs to set a run up, to pass a variable, a call or a byte in and out, and to take a step of a variant. */
const COST = { run: 2000, variable: 500, call: 500, argumentByte: 200, bufferByte: 0.5, variantStep: 2 };
/** The second function, and a variant, may take this many times the steps of the first. */
const SLOWDOWN = 50;
const LEAST_PATIENCE = 100_000;

/** The run that it cut short shows nothing. */
export class OutOfTime extends Fault {
  constructor(seconds: number) {
    super("limit", timeLimitMessage(seconds));
  }
}

export interface Differed {
  readonly kind: "differed";
  readonly runs: readonly [Run, Run];
  readonly difference: Difference;
  readonly mismatches: readonly Mismatch[];
}

interface Agreed {
  /** `allowed`: the results differ, but only where the first leaves a choice open. */
  readonly kind: "same" | "allowed";
  readonly runs: readonly [Run, Run];
  /** An undef result became poison. That is sound only if some choice of an undef operand would have made it so. */
  readonly doubt?: Differed;
}

/** A run has no answer. */
interface Skipped {
  readonly kind: "skipped";
  readonly run: Run;
  readonly fault: Fault;
  /** The first ended, and the second met a limit. It may be endless, or only slow. */
  readonly doubt?: Differed;
}

export type Judgement = Agreed | Skipped | Differed;

interface Observing extends Run {
  readonly fault: Fault | undefined;
  readonly observation: Observation;
}

function endingOf({ fault, outcome }: Observing): string {
  if (fault instanceof NoReturn) return "ends in a call";
  if (fault?.status === "limit") return "goes on";
  if (fault) return fault.status === "trap" ? "traps" : "has undefined behaviour";
  return outcome.exitCode === undefined ? "returns" : `exits with ${outcome.exitCode}`;
}

function differentEndings(runs: readonly [Observing, Observing]): Differed {
  const [first, second] = runs;
  const cause = (second.fault ?? first.fault)?.message;
  const text = `the first ${endingOf(first)}, but the second ${endingOf(second)}${cause ? `: ${cause}` : ""}`;
  const kind = second.fault?.status === "ub" ? "ub" : "outcome";
  return { kind: "differed", runs, difference: { kind, text }, mismatches: [] };
}

/** A pass may hand a call a larger object than before. If the stub fills it, the two runs cannot be compared. */
const wroteAlike = (first: Run, second: Run): boolean =>
  first.calls.every(
    ({ callee, written }, index) => second.calls[index]?.callee !== callee || second.calls[index].written === written,
  );

function doubtAbout(runs: readonly [Observing, Observing]): Differed | undefined {
  const mismatches = findUndefMadePoison(runs[0].observation, runs[1].observation);
  if (mismatches.length === 0) return undefined;
  return { kind: "differed", runs, mismatches, difference: describeMismatches(mismatches) };
}

/** How many lanes the average step works on. */
function weightOf(program: Program): number {
  const instructions = program.module.instructions();
  return instructions.reduce((lanes, { type }) => lanes + laneCount(type), 0) / instructions.length;
}

export class Judge {
  readonly sides: Sides;
  readonly effort: Effort = { spent: 0 };
  /** The part of the effort that went into running, rather than setting up. */
  steps = 0;
  readonly #start = performance.now();
  readonly #seconds: number;
  readonly #encodesAlike: boolean;
  readonly #weights: readonly number[];
  readonly #allowed: Variants;
  /** What `reassociate` would allow, if it is off. */
  readonly #reordered: Variants | undefined;
  /** The second, without the flags that only it has. */
  readonly #unflagged: Program | undefined;
  #rangeChecked: Program | undefined;

  constructor(sides: Sides, reassociate: boolean, seconds: number) {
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

  /** `maxSteps` is for the first function. `setup` runs in place of the second. */
  judge(inputs: Inputs, maxSteps: number, setup?: Setup): Judgement {
    const [firstSide, secondSide] = this.sides;
    const first = this.#run(firstSide, firstSide.encode(inputs), maxSteps);
    if (first.fault && first.fault.status !== "trap") return { kind: "skipped", run: first, fault: first.fault };
    const encoded = this.#encodesAlike ? first.encoded : inSecond(() => secondSide.encode(inputs));
    const second = this.#follow(first, secondSide, encoded, setup);
    const { fault } = second;
    const runs = [first, second] as const;
    if (fault?.status === "limit") return { kind: "skipped", run: second, fault, doubt: differentEndings(runs) };
    if (fault && fault.status !== "trap" && fault.status !== "ub") return { kind: "skipped", run: second, fault };

    if (!wroteAlike(first, second)) return { kind: "allowed", runs };
    if (endingOf(first) !== endingOf(second)) {
      return this.#excuseEnding(runs) ? { kind: "allowed", runs } : differentEndings(runs);
    }
    const { mismatches: found, unexplained } = refines(this.#reference(first, this.#allowed), second.observation);
    if (found.length === 0) return { kind: "same", runs, doubt: doubtAbout(runs) };
    const flagged = this.#poisonedByNewFlags(found, runs);
    const mismatches = flagged.length > 0 ? flagged : this.#withinRange(unexplained, runs, this.#allowed);
    if (mismatches.length === 0) return { kind: "allowed", runs };
    return { kind: "differed", runs, mismatches, difference: this.#label(mismatches, runs) };
  }

  /** No other order of the arithmetic gives a right to them. */
  #poisonedByNewFlags(found: readonly Mismatch[], [first, second]: readonly [Observing, Observing]): Mismatch[] {
    const poisoned = poisonedIn(found);
    if (!this.#unflagged || poisoned.length === 0) return [];
    const { observation } = this.#follow(first, second.side, second.encoded, { program: this.#unflagged });
    return poisoned.filter(({ key, indices }) =>
      indices.every((index) => (observation.get(key)?.at(index) ?? POISON) !== POISON),
    );
  }

  #label(mismatches: readonly Mismatch[], runs: readonly [Observing, Observing]): Difference {
    const difference = describeMismatches(mismatches);
    if (difference.kind !== "value" || !this.#reordered?.mayReorder) return difference;
    const beyondRounding = this.#withinRange(
      unexplainedBy(this.#reference(runs[0], this.#reordered), mismatches),
      runs,
      this.#reordered,
    );
    return beyondRounding.length === 0 ? { ...difference, kind: "rounding" } : describeMismatches(beyondRounding);
  }

  /** Marks may end a run as no choice would, by a branch on undef, so they excuse no undefined behaviour. */
  #excuseEnding([first, second]: readonly [Observing, Observing]): boolean {
    for (const variant of this.#allowed) {
      if (variant.kind === "marking" && second.fault?.status === "ub") continue;
      if (endingOf(this.#follow(first, first.side, first.encoded, variant)) !== endingOf(first)) return true;
    }
    return false;
  }

  #reference(first: Observing, variants: Variants): Reference {
    const rerun = (variant: Setup): Observation | undefined => {
      const varied = this.#follow(first, first.side, first.encoded, variant);
      return endingOf(varied) === endingOf(first) ? varied.observation : undefined;
    };
    return { observation: first.observation, variants: () => variants, rerun };
  }

  /** Where floats may be reordered, a second that overflows or underflows shows nothing. */
  #withinRange(
    mismatches: readonly Mismatch[],
    [first, second]: readonly [Observing, Observing],
    variants: Variants,
  ): readonly Mismatch[] {
    if (mismatches.length === 0 || !variants.mayReorder) return mismatches;
    this.#rangeChecked ??= withRangeChecks(second.side.program);
    const checked = this.#follow(first, second.side, second.encoded, { program: this.#rangeChecked });
    return endingOf(checked) === endingOf(second) ? mismatches : [];
  }

  #follow(first: Run, side: Side, encoded: EncodedInputs, setup?: Setup): Observing {
    return this.#run(side, encoded, LEAST_PATIENCE + SLOWDOWN * first.outcome.work, first, setup);
  }

  #run(side: Side, encoded: EncodedInputs, maxSteps: number, first?: Run, setup?: Setup): Observing {
    const run = side.run(encoded, { maxSteps, seconds: (1 - this.timeSpent) * this.#seconds }, setup);
    if (run.outcome.fault?.status === "limit" && this.timeSpent >= 1) throw new OutOfTime(this.#seconds);
    const sizeOf = (data: readonly { bytes: Uint8Array }[]): number =>
      data.reduce((size, { bytes }) => size + bytes.length, 0);
    const steps = run.outcome.work * this.#weights[this.sides.indexOf(side)]! * (setup ? COST.variantStep : 1);
    this.steps += steps;
    this.effort.spent += COST.run + COST.variable * side.variables.length + COST.call * run.calls.length + steps;
    this.effort.spent += COST.argumentByte * sizeOf(encoded.args) + COST.bufferByte * sizeOf(encoded.buffers);
    try {
      return { ...run, fault: run.outcome.fault, observation: side.observe(run, first ?? run) };
    } catch (error) {
      if (error instanceof Fault) return { ...run, fault: error, observation: new Map() };
      throw error;
    }
  }
}
