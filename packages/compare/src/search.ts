// Looks for an input on which the second function does not refine the first: ordinary inputs first, as they make better
// counterexamples, and then twisted ones. Effort is counted in steps rather than time, so that unless the runs are slow,
// the same inputs are tried on every machine.
import { externalsOf, parametersOf } from "@phiddle/harness";
import { NonTermination } from "@phiddle/interpreter";
import type { CompareOptions, Inputs, JsonValue } from "@phiddle/protocol";
import { choiceTwisters, stubsFor } from "./inputs/choices.ts";
import { allFillings, countOfAll, poisonedTrials } from "./inputs/exhaustive.ts";
import { type Domain, type Filling, type Form, LEAST_PATIENCE, type Sample } from "./inputs/form.ts";
import { constantsOf, Dice } from "./inputs/numbers.ts";
import { Ranges } from "./inputs/ranges.ts";
import { drawnSamples, exampleTrial } from "./inputs/samples.ts";
import { inferredForm, otherForms } from "./inputs/sized-forms.ts";
import { STYLES } from "./inputs/styles.ts";
import { inputsOf, type Pool, type Trial, type Twist, twistedTrials } from "./inputs/twists.ts";
import { argumentTwisters, poisonable } from "./inputs/unusual.ts";
import { type Differed, type Judge, type Judgement, OutOfTime } from "./judging/judge.ts";
import { canSweep, Sweep } from "./judging/sweep.ts";
import { shrink } from "./shrink.ts";
import { Tally } from "./tally.ts";

/** The effort of each phase, in steps. 50 million take about a second. */
const EFFORT = { brief: 15e6, full: 50e6, shrinking: 15e6, twists: 10e6 };

const INPUTS = { compiled: 2, fewest: 4, least: STYLES.length, brief: 200, usual: 2000, kept: 200, poisoned: 20_000 };

/** How many times each mutator is applied. */
const TWISTS = { least: 2, usual: 60 };

/**
 * Step budgets: for a template's first input, which may be a large kernel's, and for an input that reaches a new block.
 */
const PATIENCE = { first: 20e6, novel: 4e6 };

/** How many inputs may get the `novel` budget. */
const MOST_WAITS = 4;

/** Once this share of the time limit has passed, the runs count as slow, and a few inputs are enough. */
const LATE = 0.3;

/** After this many repeated inputs in a row, the input space counts as exhausted. */
const MOST_REPEATS = 500;

export interface Finding extends Differed {
  readonly inputs: Inputs;
  /** The mutations that the difference needs. */
  readonly twists: readonly Twist[];
}

export interface Found {
  readonly tally: Tally;
  readonly hasTriedAll: boolean;
  readonly finding?: Finding;
  readonly caveat?: { readonly finding: Finding; readonly condition: string };
}

/** A sample that showed a difference, and the simplest finding so far that derives from it. */
interface Witness {
  readonly sample: Sample;
  finding: Finding;
}

export interface SearchOptions extends CompareOptions {
  /** Arguments that are said to show a difference. `null` leaves one open. */
  readonly example?: readonly (JsonValue | null)[];
}

const isMinor = ({ difference: { kind } }: Differed): boolean => kind === "rounding" || kind === "zero-sign";

export const conditionOf = (twists: readonly Twist[]): string =>
  twists.flatMap(({ condition }) => condition || []).join(" and ");

class Search {
  readonly #judge: Judge;
  readonly #options: SearchOptions;
  readonly #domain: Domain;
  readonly #dice: Dice;
  readonly #tally: Tally;
  readonly #main: Form;
  readonly #drawn: Iterator<Sample>;
  readonly #tried = new Map<Form, Set<string>>();
  readonly #pool: Pool = { novel: [], agreed: [], skipped: [] };
  #waits = 0;
  #hasTriedAll = false;
  #worst: Witness | undefined;
  #caveat: (Witness & { doubt?: string }) | undefined;

  constructor(judge: Judge, options: SearchOptions) {
    const { sides, effort } = judge;
    const inputs = [...parametersOf(sides[0].signature), ...sides.flatMap(({ entryPoint }) => externalsOf(entryPoint))];
    const stubs = stubsFor(sides).map(({ fn }) => `@${fn.name}`);
    const variables = sides[0].variables.map((name) => `@${name}`);
    const names = new Set([...inputs.map(({ name }) => name), ...stubs, ...variables]);
    this.#judge = judge;
    this.#options = options;
    this.#domain = { args: options.args, globals: options.globals, ranges: new Ranges(options.ranges, [...names]) };
    this.#dice = new Dice(constantsOf(sides.map(({ program }) => program)));
    this.#tally = new Tally(sides);
    for (const { entryPoint } of sides) entryPoint.deadline = judge.timeAt(LATE);
    this.#main = inferredForm(sides, this.#domain);
    for (const { entryPoint } of sides) entryPoint.deadline = judge.timeAt(2 * LATE);
    this.#drawn = drawnSamples(this.#main, otherForms(this.#main, sides, this.#domain, this.#dice, effort), this.#dice);
  }

  /** At the time limit, gives what has been found so far. */
  run(): Found {
    const tally = this.#tally;
    try {
      this.#explore();
      this.#tryTwists();
      const witness = this.#worst ?? (this.#caveat?.doubt ? undefined : this.#caveat);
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
      caveat: caveat && { finding: caveat.finding, condition: caveat.doubt ?? conditionOf(caveat.finding.twists) },
    };
  }

  #explore(): void {
    const { example } = this.#options;
    const count = countOfAll(this.#main);
    const reported = example && exampleTrial(this.#main, this.#judge.sides[0], this.#domain, example);
    if (reported) this.#tryTwisted(reported, PATIENCE.first);
    if (this.#isOver) return;
    this.#try({ form: this.#main, filling: this.#main.initial });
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
    for (let repeats = 0; repeats < MOST_REPEATS && !this.#isOver && !isEnough();) {
      repeats = this.#try(this.#drawn.next().value as Sample) ? 0 : repeats + 1;
    }
  }

  #tryAll(count: number): void {
    const { sides } = this.#judge;
    const form = this.#main;
    const sweep = canSweep(sides, form) ? new Sweep(sides, form) : undefined;
    for (const filling of allFillings(form)) {
      if (this.#isOver) break;
      if (this.#tried.get(form)!.has(filling.join())) continue;
      const glance = sweep?.look(filling) ?? "unclear";
      if (glance === "unclear") this.#try({ form, filling });
      else if (glance === "same") this.#tally.addCompared();
      else this.#tally.addSkip(sides[0], glance);
    }
    sweep?.counts.forEach((counts, index) => this.#tally.cover(sides[index]!, counts));
    const poisoned = poisonedTrials(form, poisonable(sides[0], this.#domain), INPUTS.poisoned);
    for (const trial of poisoned ?? []) if (!this.#isOver && !this.#caveat) this.#tryTwisted(trial);
    this.#hasTriedAll = this.#tally.attempts === count && (poisoned !== undefined || this.#options.ordinary === true);
  }

  /** Judges a sample, and records the result. Returns false if it was tried before. */
  #try(sample: Sample): boolean {
    const { form, filling } = sample;
    const tried = this.#tried.get(form) ?? new Set();
    const key = filling.join();
    if (tried.has(key)) return false;
    this.#tried.set(form, tried.add(key));
    const inputs = form.fill(filling);
    const isFirst = tried.size === 1;
    const brief = this.#judge.judge(inputs, form.patience, form.isCompiled);
    const isSlow =
      brief.kind === "skipped" &&
      brief.fault.status === "limit" &&
      !(brief.fault instanceof NonTermination) &&
      !form.isCompiled;
    const isWorthWaiting = isSlow && (isFirst || (this.#tally.isNovel(brief) && this.#waits++ < MOST_WAITS));
    const patience = isFirst ? PATIENCE.first : Math.max(PATIENCE.novel, form.patience);
    const judgement = isWorthWaiting ? this.#judge.judge(inputs, patience, isFirst && form === this.#main) : brief;
    const isCompiled = judgement.runs[0].isCompiled;
    if (isFirst) [form.patience, form.isCompiled] = [patienceAfter(judgement), isCompiled];
    const isNovel = this.#tally.isNovel(judgement);
    this.#tally.add(judgement);
    if (!isCompiled && !form.isLong) this.#keep(sample, judgement, isNovel);
    if (judgement.kind !== "differed" && judgement.doubt) {
      this.#caveat ??= {
        sample,
        finding: { ...judgement.doubt, inputs, twists: [] },
        doubt: judgement.doubt.condition,
      };
    }
    if (judgement.kind === "differed" && (!this.#worst || !isMinor(judgement))) {
      this.#worst = { sample, finding: { ...judgement, inputs, twists: [] } };
    }
    return true;
  }

  /** Adds a sample to the corpus that mutations start from. */
  #keep(sample: Sample, judgement: Judgement, isNovel: boolean): void {
    const { novel, agreed, skipped } = this.#pool;
    if (judgement.kind === "differed" || (judgement.kind === "skipped" && judgement.fault.status !== "ub")) return;
    const list = judgement.kind === "skipped" ? skipped : agreed;
    if (list.length < INPUTS.kept) list.push(sample);
    if (isNovel) novel.push(sample);
  }

  /** Whether a difference that needs this mutation is only a caveat. */
  #isExcluded({ kind }: Twist): boolean {
    return kind === "doubtful" || (kind === "unusual" && this.#options.ordinary === true);
  }

  /**
   * After an ordinary input has differed in rounding, arguments are not mutated: that finding is worth more than an
   * unusual one.
   */
  #tryTwists(): void {
    const { sides } = this.#judge;
    const choices = choiceTwisters(sides, this.#domain, this.#main.template);
    const twisters = [...choices, ...(this.#worst ? [] : argumentTwisters(sides, this.#domain))];
    const { trials = INPUTS.usual } = this.#options;
    const share = Math.max(1, trials / INPUTS.usual);
    const isTired = this.#allow(share * EFFORT.twists);
    let count = 0;
    for (const trial of twistedTrials(twisters, this.#pool, this.#dice)) {
      const rounds = count++ / twisters.length;
      if (
        this.#isOver ||
        rounds >= Math.min(trials, share * TWISTS.usual) ||
        (isTired() && (rounds >= TWISTS.least || this.#judge.timeSpent >= 2 * LATE))
      )
        return;
      const isIdle = trial.twists.some(
        (twist) => (this.#caveat && this.#isExcluded(twist)) ?? (this.#worst && twist.kind !== "choice"),
      );
      if (!isIdle) this.#tryTwisted(trial);
    }
  }

  /** Judges a mutated input. If it differs, drops each mutation that the difference does not need. */
  #tryTwisted(trial: Trial, patience = trial.sample.form.patience): void {
    const inputs = inputsOf(trial);
    const judgement = this.#judge.judge(inputs, patience);
    if (judgement.kind !== "differed" || isMinor(judgement)) {
      if (!trial.twists.some((twist) => this.#isExcluded(twist))) this.#tally.addTwisted(judgement, trial.twists);
      return;
    }
    const witness = { sample: trial.sample, finding: { ...judgement, inputs, twists: trial.twists } };
    for (const twist of trial.twists.length > 1 ? trial.twists : []) {
      const twists = witness.finding.twists.filter((other) => other !== twist);
      this.#stillShows(witness, { sample: trial.sample, twists }, patience);
    }
    if (witness.finding.twists.some((twist) => this.#isExcluded(twist))) this.#caveat ??= witness;
    else {
      this.#tally.addTwisted(judgement, trial.twists);
      this.#worst = witness;
    }
  }

  /** Whether the test case shows the same kind of difference. If so, it becomes the witness's finding. */
  #stillShows(witness: Witness, trial: Trial, patience: number): boolean {
    const inputs = inputsOf(trial);
    const judgement = this.#judge.judge(inputs, patience);
    if (judgement.kind !== "differed" || judgement.difference.kind !== witness.finding.difference.kind) return false;
    witness.finding = { ...judgement, inputs, twists: trial.twists };
    return true;
  }

  #shrink(witness: Witness): void {
    const { form } = witness.sample;
    const { twists, runs } = witness.finding;
    const stillShows = (filling: Filling): boolean =>
      form.admits(filling) &&
      this.#stillShows(
        witness,
        { sample: { form, filling }, twists },
        Math.max(form.patience, LEAST_PATIENCE + 2 * runs[0].work),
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
function patienceAfter({ runs: [{ interpreted, work }] }: Judgement): number {
  return LEAST_PATIENCE + (interpreted.fault?.status === "limit" ? 0 : 4 * work);
}

export const search = (judge: Judge, options: SearchOptions): Found => new Search(judge, options).run();
