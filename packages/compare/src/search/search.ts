// The search for a counterexample: an input on which the second function does not refine the first.
//
//   1. The example of an Alive2 report, if there is one, and then the inferred input.
//   2. Seeded random inputs, in templates of several sizes: more of them while some block is unreached.
//   3. Every input, if there are at most 65,536 and the runs are short.
//   4. Mutations of the inputs so far: poison, null and overlapping arguments, and what stubs and `freeze`s do.
//   5. Shrinking of the input that showed a difference.
//
//   add i32 %x, %y  against  add nsw i32 %x, %y   =>   a sum that overflows, for which the second gives poison
//
// Ordinary inputs come first, as they make better counterexamples. A difference only in rounding or in the sign of a
// zero does not end the search, which goes on for a worse one. Effort is counted in steps and not in time, so unless
// the runs are slow the same inputs are tried on every machine. Nothing is solved: a difference at one rare value is
// found only if that is an edge value or close to a constant of the programs.
import { externalsOf, parametersOf } from "@phiddle/harness";
import { NonTermination } from "@phiddle/interpreter";
import type { CompareOptions, Inputs, JsonValue } from "@phiddle/protocol";
import { argumentMutators, poisonable } from "../inputs/argument-mutations.ts";
import { environmentMutators, stubsFor } from "../inputs/environment-mutations.ts";
import { allAssignments, countOfAll, poisonedCases } from "../inputs/exhaustive.ts";
import { type Corpus, inputsOf, mutatedCases, type InputMutation, type TestCase } from "../inputs/mutations.ts";
import { constantsOf, DISTRIBUTIONS, Rng } from "../inputs/random.ts";
import { InputRanges } from "../inputs/ranges.ts";
import { drawnSamples, exampleCase } from "../inputs/samples.ts";
import { inferredTemplate, otherTemplates } from "../inputs/sized-templates.ts";
import {
  type Assignment,
  type InputDomain,
  type InputSample,
  type InputTemplate,
  MIN_STEP_BUDGET,
} from "../inputs/template.ts";
import { type Differed, type Judge, type Judgement, OutOfTime } from "../judging/judge.ts";
import { canSweep, Sweep } from "../judging/sweep.ts";
import { shrink } from "./shrink.ts";
import { Tally } from "./tally.ts";

/** The effort of each phase, in steps. 50 million take about a second. */
const EFFORT = { brief: 15e6, full: 50e6, shrinking: 15e6, mutations: 10e6 };

const INPUTS = {
  compiled: 2,
  fewest: 4,
  least: DISTRIBUTIONS.length,
  brief: 200,
  usual: 2000,
  kept: 200,
  poisoned: 20_000,
};

/** How many times each mutator is applied. */
const MUTATIONS = { least: 2, usual: 60 };

/**
 * Step budgets: for a template's first input, which may be a large kernel's, and for an input that reaches a new block.
 */
const STEP_BUDGET = { first: 20e6, novel: 4e6 };

/** How many inputs may get the `novel` budget. */
const MAX_WAITS = 4;

/** Once this share of the time limit has passed, the runs count as slow, and a few inputs are enough. */
const LATE = 0.3;

/** After this many repeated inputs in a row, the input space counts as exhausted. */
const MAX_REPEATS = 500;

export interface Finding extends Differed {
  readonly inputs: Inputs;
  /** The mutations that the difference needs. */
  readonly mutations: readonly InputMutation[];
}

export interface SearchResult {
  readonly tally: Tally;
  readonly hasTriedAll: boolean;
  readonly finding?: Finding;
  readonly caveat?: { readonly finding: Finding; readonly condition: string };
}

/** A sample that showed a difference, and the simplest finding so far that derives from it. */
interface Witness {
  readonly sample: InputSample;
  finding: Finding;
}

export interface SearchOptions extends CompareOptions {
  /** Arguments that are said to show a difference. `null` leaves one open. */
  readonly example?: readonly (JsonValue | null)[];
}

const isMinor = ({ difference: { kind } }: Differed): boolean => kind === "rounding" || kind === "zero-sign";

export const conditionOf = (mutations: readonly InputMutation[]): string =>
  mutations.flatMap(({ condition }) => condition || []).join(" and ");

class CounterexampleSearch {
  readonly #judge: Judge;
  readonly #options: SearchOptions;
  readonly #domain: InputDomain;
  readonly #rng: Rng;
  readonly #tally: Tally;
  readonly #main: InputTemplate;
  readonly #drawn: Iterator<InputSample>;
  readonly #tried = new Map<InputTemplate, Set<string>>();
  readonly #corpus: Corpus = { novel: [], agreed: [], skipped: [] };
  #waits = 0;
  #hasTriedAll = false;
  #worst: Witness | undefined;
  #caveat: (Witness & { condition?: string }) | undefined;

  constructor(judge: Judge, options: SearchOptions) {
    const { sides, effort } = judge;
    const inputs = [...parametersOf(sides[0].signature), ...sides.flatMap(({ entryPoint }) => externalsOf(entryPoint))];
    const stubs = stubsFor(sides).map(({ fn }) => `@${fn.name}`);
    const variables = sides[0].variables.map((name) => `@${name}`);
    const names = new Set([...inputs.map(({ name }) => name), ...stubs, ...variables]);
    this.#judge = judge;
    this.#options = options;
    this.#domain = {
      args: options.args,
      globals: options.globals,
      ranges: new InputRanges(options.ranges, [...names]),
    };
    this.#rng = new Rng(constantsOf(sides.map(({ program }) => program)));
    this.#tally = new Tally(sides);
    for (const { entryPoint } of sides) entryPoint.deadline = judge.timeAt(LATE);
    this.#main = inferredTemplate(sides, this.#domain);
    for (const { entryPoint } of sides) entryPoint.deadline = judge.timeAt(2 * LATE);
    this.#drawn = drawnSamples(
      this.#main,
      otherTemplates(this.#main, sides, this.#domain, this.#rng, effort),
      this.#rng,
    );
  }

  /** At the time limit, gives what has been found so far. */
  run(): SearchResult {
    const tally = this.#tally;
    try {
      this.#explore();
      this.#tryMutations();
      const witness = this.#worst ?? (this.#caveat?.condition ? undefined : this.#caveat);
      if (witness) this.#shrink(witness);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      tally.add(error.judgement);
    }
    if (tally.attempts === 0) tally.addSkip(this.#judge.sides[0], this.#judge.timeLimit);
    const caveat = this.#worst ? undefined : this.#caveat;
    return {
      tally,
      hasTriedAll: this.#hasTriedAll,
      finding: this.#worst?.finding,
      caveat: caveat && {
        finding: caveat.finding,
        condition: caveat.condition ?? conditionOf(caveat.finding.mutations),
      },
    };
  }

  #explore(): void {
    const { example } = this.#options;
    const count = countOfAll(this.#main);
    const reported = example && exampleCase(this.#main, this.#judge.sides[0], this.#domain, example);
    if (reported) this.#tryMutated(reported, STEP_BUDGET.first);
    if (this.#isOver) return;
    this.#try({ template: this.#main, assignment: this.#main.initial });
    this.#tryDrawn(() => this.#tally.attempts >= Math.min(INPUTS.brief, count ?? Infinity) || this.#hasDrawnEnough);
    if (count !== undefined && this.#canAfford(count)) this.#tryAll(count);
    else this.#tryDrawn(() => this.#hasDrawnEnough);
  }

  get #isOver(): boolean {
    return (this.#worst !== undefined && !isMinor(this.#worst.finding)) || this.#judge.timeSpent >= 1;
  }

  get #hasDrawnEnough(): boolean {
    const { attempts, missing } = this.#tally;
    const { spent } = this.#judge.effort;
    const { trials } = this.#options;
    if (trials !== undefined) return attempts >= trials;
    if (this.#judge.timeSpent >= LATE) return attempts >= (this.#main.isCompiled ? INPUTS.compiled : INPUTS.fewest);
    if (spent >= EFFORT.full) return attempts >= (this.#main.isCompiled ? INPUTS.fewest : INPUTS.least);
    return missing === 0 && (attempts >= INPUTS.usual || (attempts >= INPUTS.brief && spent >= EFFORT.brief));
  }

  /** Whether enumerating all `count` inputs fits the budget, at the mean cost so far. */
  #canAfford(count: number): boolean {
    const { trials } = this.#options;
    if (trials !== undefined) return trials >= count;
    const { effort, steps, sides } = this.#judge;
    const spent = canSweep(sides, this.#main) ? steps : effort.spent;
    return count <= INPUTS.brief || (spent / this.#tally.attempts) * count <= EFFORT.full;
  }

  #tryDrawn(isEnough: () => boolean): void {
    for (let repeats = 0; repeats < MAX_REPEATS && !this.#isOver && !isEnough();) {
      repeats = this.#try(this.#drawn.next().value as InputSample) ? 0 : repeats + 1;
    }
  }

  #tryAll(count: number): void {
    const { sides } = this.#judge;
    const template = this.#main;
    const sweep = canSweep(sides, template) ? new Sweep(sides, template) : undefined;
    for (const assignment of allAssignments(template)) {
      if (this.#isOver) break;
      if (this.#tried.get(template)!.has(assignment.join())) continue;
      const swept = sweep?.check(assignment) ?? "unclear";
      if (swept === "unclear") this.#try({ template, assignment });
      else if (swept === "same") this.#tally.addCompared();
      else this.#tally.addSkip(sides[0], swept);
    }
    sweep?.counts.forEach((counts, index) => this.#tally.cover(sides[index]!, counts));
    const poisoned = poisonedCases(template, poisonable(sides[0], this.#domain), INPUTS.poisoned);
    for (const testCase of poisoned ?? []) if (!this.#isOver && !this.#caveat) this.#tryMutated(testCase);
    this.#hasTriedAll = this.#tally.attempts === count && (poisoned !== undefined || this.#options.ordinary === true);
  }

  /** Judges a sample, and records the result. Returns false if it was tried before. */
  #try(sample: InputSample): boolean {
    const { template, assignment } = sample;
    const tried = this.#tried.get(template) ?? new Set();
    const key = assignment.join();
    if (tried.has(key)) return false;
    this.#tried.set(template, tried.add(key));
    const inputs = template.fill(assignment);
    const isFirst = tried.size === 1;
    const brief = this.#judge.judge(inputs, template.stepBudget, template.isCompiled);
    const isSlow =
      brief.kind === "skipped" &&
      brief.fault.status === "limit" &&
      !(brief.fault instanceof NonTermination) &&
      !template.isCompiled;
    const isWorthWaiting = isSlow && (isFirst || (this.#tally.isNovel(brief) && this.#waits++ < MAX_WAITS));
    const stepBudget = isFirst ? STEP_BUDGET.first : Math.max(STEP_BUDGET.novel, template.stepBudget);
    const judgement = isWorthWaiting
      ? this.#judge.judge(inputs, stepBudget, isFirst && template === this.#main)
      : brief;
    const isCompiled = judgement.runs[0].isCompiled;
    if (isFirst) [template.stepBudget, template.isCompiled] = [stepBudgetAfter(judgement), isCompiled];
    const isNovel = this.#tally.isNovel(judgement);
    this.#tally.add(judgement);
    if (!isCompiled && !template.isLong) this.#keep(sample, judgement, isNovel);
    if (judgement.kind !== "differed" && judgement.caveat) {
      this.#caveat ??= {
        sample,
        finding: { ...judgement.caveat, inputs, mutations: [] },
        condition: judgement.caveat.condition,
      };
    }
    if (judgement.kind === "differed" && (!this.#worst || !isMinor(judgement))) {
      this.#worst = { sample, finding: { ...judgement, inputs, mutations: [] } };
    }
    return true;
  }

  /** Adds a sample to the corpus that mutations start from. */
  #keep(sample: InputSample, judgement: Judgement, isNovel: boolean): void {
    const { novel, agreed, skipped } = this.#corpus;
    if (judgement.kind === "differed" || (judgement.kind === "skipped" && judgement.fault.status !== "ub")) return;
    const list = judgement.kind === "skipped" ? skipped : agreed;
    if (list.length < INPUTS.kept) list.push(sample);
    if (isNovel) novel.push(sample);
  }

  /** Whether a difference that needs this mutation is only a caveat. */
  #isExcluded({ kind }: InputMutation): boolean {
    return kind === "caveat" || (kind === "unusual" && this.#options.ordinary === true);
  }

  /**
   * After an ordinary input has differed in rounding, arguments are not mutated: that finding is worth more than an
   * unusual one.
   */
  #tryMutations(): void {
    const { sides } = this.#judge;
    const ofEnvironment = environmentMutators(sides, this.#domain, this.#main.base);
    const mutators = [...ofEnvironment, ...(this.#worst ? [] : argumentMutators(sides, this.#domain))];
    const { trials = INPUTS.usual } = this.#options;
    const share = Math.max(1, trials / INPUTS.usual);
    const isOverBudget = this.#allow(share * EFFORT.mutations);
    let count = 0;
    for (const testCase of mutatedCases(mutators, this.#corpus, this.#rng)) {
      const rounds = count++ / mutators.length;
      if (
        this.#isOver ||
        rounds >= Math.min(trials, share * MUTATIONS.usual) ||
        (isOverBudget() && (rounds >= MUTATIONS.least || this.#judge.timeSpent >= 2 * LATE))
      )
        return;
      const isRedundant = testCase.mutations.some(
        (mutation) => (this.#caveat && this.#isExcluded(mutation)) ?? (this.#worst && mutation.kind !== "ordinary"),
      );
      if (!isRedundant) this.#tryMutated(testCase);
    }
  }

  /** Judges a mutated input. If it differs, drops each mutation that the difference does not need. */
  #tryMutated(testCase: TestCase, stepBudget = testCase.sample.template.stepBudget): void {
    const inputs = inputsOf(testCase);
    const judgement = this.#judge.judge(inputs, stepBudget);
    if (judgement.kind !== "differed" || isMinor(judgement)) {
      if (!testCase.mutations.some((mutation) => this.#isExcluded(mutation)))
        this.#tally.addMutated(judgement, testCase.mutations);
      return;
    }
    const witness = { sample: testCase.sample, finding: { ...judgement, inputs, mutations: testCase.mutations } };
    for (const mutation of testCase.mutations.length > 1 ? testCase.mutations : []) {
      const mutations = witness.finding.mutations.filter((other) => other !== mutation);
      this.#stillShows(witness, { sample: testCase.sample, mutations }, stepBudget);
    }
    if (witness.finding.mutations.some((mutation) => this.#isExcluded(mutation))) this.#caveat ??= witness;
    else {
      this.#tally.addMutated(judgement, testCase.mutations);
      this.#worst = witness;
    }
  }

  /** Whether the test case shows the same kind of difference. If so, it becomes the witness's finding. */
  #stillShows(witness: Witness, testCase: TestCase, stepBudget: number): boolean {
    const inputs = inputsOf(testCase);
    const judgement = this.#judge.judge(inputs, stepBudget);
    if (judgement.kind !== "differed" || judgement.difference.kind !== witness.finding.difference.kind) return false;
    witness.finding = { ...judgement, inputs, mutations: testCase.mutations };
    return true;
  }

  #shrink(witness: Witness): void {
    const { template } = witness.sample;
    const { mutations, runs } = witness.finding;
    const stillShows = (assignment: Assignment): boolean =>
      template.admits(assignment) &&
      this.#stillShows(
        witness,
        { sample: { template, assignment }, mutations },
        Math.max(template.stepBudget, MIN_STEP_BUDGET + 2 * runs[0].work),
      );
    if (!runs[0].isCompiled) shrink(witness.sample, stillShows, this.#allow(EFFORT.shrinking));
  }

  /** Starts a budget of so many more steps. The result tells whether it, or the time, is used up. */
  #allow(effort: number): () => boolean {
    const end = this.#judge.effort.spent + effort;
    return () => this.#judge.effort.spent > end || this.#judge.timeSpent >= 1;
  }
}

/** A template's step budget, from its first run. A run that takes far longer is seldom worth waiting for. */
function stepBudgetAfter({ runs: [{ interpreted, work }] }: Judgement): number {
  return MIN_STEP_BUDGET + (interpreted.fault?.status === "limit" ? 0 : 4 * work);
}

export const search = (judge: Judge, options: SearchOptions): SearchResult =>
  new CounterexampleSearch(judge, options).run();
