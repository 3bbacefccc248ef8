// Looks for an input on which the second function does not refine the first. Effort is counted in steps rather than
// time, so that unless the runs are slow, the same inputs are tried on every machine.
import type { CompareOptions, Inputs } from "../protocol/index.ts";
import type { Filling, Form, Sample } from "./inputs/form.ts";
import { constantsOf, Dice } from "./inputs/numbers.ts";
import { allFillings, countOfAll, drawnSamples } from "./inputs/samples.ts";
import { inferredForm, otherForms } from "./inputs/sized-forms.ts";
import { deedTrials, openDeeds } from "./inputs/stubs.ts";
import { STYLES } from "./inputs/styles.ts";
import { chooseTwist, type Twist } from "./inputs/unusual.ts";
import { OutOfTime, type Differed, type Judge, type Judgement } from "./judging/judge.ts";
import { canSweep, Sweep } from "./judging/sweep.ts";
import { otherFreezes } from "../refinement/variants.ts";
import { shrink } from "./shrink.ts";
import { Tally } from "./tally.ts";

/** In steps, of which 50 million take about a second. */
const EFFORT = { brief: 15e6, full: 50e6, shrinking: 15e6, twists: 2e6 };
const INPUTS = { fewest: 4, least: STYLES.length, brief: 200, usual: 2000, twists: 200 };
/** In steps: for the inferred input, which may be a large kernel's, and at least for any other. */
const PATIENCE = { first: 200e6, least: 20_000 };
/** Past this share of the time limit, the runs are so slow that a few inputs must do. */
const LATE = 0.3;
/** Then the inputs that can be drawn have run out. */
const MOST_REPEATS = 500;

/** The condition of the caveat that a doubt gives, by the judgement that has it. */
const DOUBTS = { same: "undef must not become poison", skipped: "the second must end in time" };

const OTHER_FREEZE = "a 'freeze' in the second gives other than 0";

export interface Finding extends Differed {
  readonly inputs: Inputs;
}

export interface Found {
  readonly tally: Tally;
  readonly hasTriedAll: boolean;
  readonly finding?: Finding;
  readonly caveat?: Witness & Pick<Twist, "condition">;
}

/** A sample that showed a difference, and the plainest finding so far that stems from it. */
interface Witness {
  readonly sample: Sample;
  /** Absent if the sample was taken as it is. */
  readonly twist?: Twist["apply"];
  finding: Finding;
}

const isMinor = ({ difference: { kind } }: Differed): boolean => kind === "rounding" || kind === "zero-sign";
/** Agreement on a run that a stub ended, or on none, says too little to be counted. */
const isCutShort = (judgement: Judgement): boolean =>
  judgement.kind === "skipped" || (judgement.kind !== "differed" && judgement.runs[0].outcome.fault !== undefined);
const fill = ({ form, filling }: Sample): Inputs => form.fill(filling);

class Search {
  readonly #judge: Judge;
  readonly #trials: number | undefined;
  readonly #dice: Dice;
  readonly #tally: Tally;
  readonly #main: Form;
  readonly #drawn: Iterator<Sample>;
  readonly #tried = new Map<Form, Set<string>>();
  /** The first few on which the functions agreed. */
  readonly #agreed: Sample[] = [];
  /** The first few that were skipped. They may be defined if a call writes memory, or does not return. */
  readonly #skipped: Sample[] = [];
  readonly #deeds: readonly string[];
  #worst: Witness | undefined;
  #caveat: Found["caveat"];

  constructor(judge: Judge, { args, globals, trials }: CompareOptions) {
    this.#judge = judge;
    const given = { args, globals };
    this.#trials = trials;
    this.#deeds = openDeeds(judge.sides, given);
    this.#dice = new Dice(constantsOf(judge.sides.map(({ program }) => program)));
    this.#tally = new Tally(judge.sides);
    this.#main = inferredForm(judge.sides, given);
    const others = otherForms(this.#main, judge.sides, given, this.#dice, judge.effort);
    this.#drawn = drawnSamples(this.#main, others, this.#dice);
  }

  /** What was found by the time limit stands. */
  run(): Found {
    const tally = this.#tally;
    try {
      this.#explore();
      this.#tryDeeds();
      if (this.#worst) this.#shrink(this.#worst);
      else if (!this.#caveat && !this.#findFreezeCaveat()) this.#findCaveat();
    } catch (error) {
      if (!(error instanceof OutOfTime && tally.compared > 0)) throw error;
    }
    return {
      tally,
      hasTriedAll: this.#hasTriedAll,
      finding: this.#worst?.finding,
      caveat: this.#worst ? undefined : this.#caveat,
    };
  }

  #explore(): void {
    const count = countOfAll(this.#main);
    this.#try({ form: this.#main, filling: this.#main.initial });
    this.#tryDrawn(() => this.#tally.attempts >= Math.min(INPUTS.brief, count ?? Infinity) || this.#hasDrawnEnough);
    if (count !== undefined && this.#canAfford(count)) this.#tryAll(count);
    else this.#tryDrawn(() => this.#hasDrawnEnough);
  }

  get #hasTriedAll(): boolean {
    return this.#tally.attempts === countOfAll(this.#main);
  }

  get #isOver(): boolean {
    return (this.#worst !== undefined && !isMinor(this.#worst.finding)) || this.#judge.timeSpent >= 1;
  }

  get #hasDrawnEnough(): boolean {
    const { attempts, isCovered } = this.#tally;
    const { spent } = this.#judge.effort;
    if (this.#trials !== undefined) return attempts >= this.#trials;
    if (this.#judge.timeSpent >= LATE) return attempts >= INPUTS.fewest;
    if (spent >= EFFORT.full) return attempts >= INPUTS.least;
    return isCovered && (attempts >= INPUTS.usual || (attempts >= INPUTS.brief && spent >= EFFORT.brief));
  }

  #canAfford(count: number): boolean {
    if (this.#trials !== undefined) return this.#trials >= count;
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
    for (const filling of allFillings(form, count)) {
      if (this.#isOver) break;
      if (this.#tried.get(form)!.has(filling.join())) continue;
      const glance = sweep?.look(filling) ?? "unclear";
      if (glance === "unclear") this.#try({ form, filling });
      else if (glance === "same") this.#tally.addCompared();
      else this.#tally.addSkip(sides[0], glance);
    }
    sweep?.counts.forEach((counts, index) => this.#tally.cover(sides[index]!, counts));
  }

  /** False if it was tried before. */
  #try(sample: Sample): boolean {
    const { form, filling } = sample;
    const tried = this.#tried.get(form) ?? new Set();
    const key = filling.join();
    if (tried.has(key)) return false;
    this.#tried.set(form, tried.add(key));

    const inputs = fill(sample);
    const judgement = this.#judge.judge(inputs, tried.size === 1 ? PATIENCE.first : form.patience);
    if (tried.size === 1) form.patience = patienceAfter(judgement);
    this.#tally.add(judgement);
    const kept = judgement.kind === "skipped" ? this.#skipped : this.#agreed;
    if (judgement.kind !== "differed" && kept.length < INPUTS.twists) kept.push(sample);
    if ((judgement.kind === "same" || judgement.kind === "skipped") && judgement.doubt) {
      this.#caveat ??= { sample, finding: { ...judgement.doubt, inputs }, condition: DOUBTS[judgement.kind] };
    }
    if (judgement.kind === "differed" && (!this.#worst || !isMinor(judgement))) {
      this.#worst = { sample, finding: { ...judgement, inputs } };
    }
    return true;
  }

  /** Has the stubs do more than return. */
  #tryDeeds(): void {
    const isTired = this.#allow(EFFORT.twists);
    const isCounted = !this.#hasTriedAll;
    let count = 0;
    for (const { sample, twist } of deedTrials(this.#deeds, [this.#agreed, this.#skipped], this.#dice)) {
      if (this.#isOver || (count++ >= INPUTS.least && isTired())) return;
      const inputs = twist(sample);
      const judgement = this.#judge.judge(inputs, sample.form.patience);
      if (isCounted && !isCutShort(judgement)) this.#tally.add(judgement);
      if (judgement.kind === "differed" && !isMinor(judgement)) {
        this.#worst = { sample, twist, finding: { ...judgement, inputs } };
      }
    }
  }

  /** No run repeats these choices, so they give no verdict. */
  #findFreezeCaveat(): boolean {
    const programs = otherFreezes(this.#judge.sides[1].program);
    const isTired = this.#allow(EFFORT.twists * programs.length);
    for (const sample of this.#agreed) {
      for (const program of programs) {
        if (isTired()) return false;
        const inputs = fill(sample);
        const judgement = this.#judge.judge(inputs, sample.form.patience, { program });
        if (judgement.kind !== "differed") continue;
        this.#caveat = { sample, finding: { ...judgement, inputs }, condition: OTHER_FREEZE };
        return true;
      }
    }
    return false;
  }

  #findCaveat(): void {
    const isTired = this.#allow(EFFORT.twists);
    for (let count = 0; count < INPUTS.twists && this.#agreed.length > 0 && !isTired(); count++) {
      const sample = this.#agreed[count % this.#agreed.length]!;
      const twist = chooseTwist(sample, this.#judge.sides[0], this.#dice);
      if (!twist) return;
      const inputs = twist.apply(sample);
      const judgement = this.#judge.judge(inputs, sample.form.patience);
      if (judgement.kind !== "differed") continue;
      this.#caveat = { sample, twist: twist.apply, finding: { ...judgement, inputs }, condition: twist.condition };
      return this.#shrink(this.#caveat);
    }
  }

  #shrink(witness: Witness): void {
    const { twist = fill } = witness;
    const { form } = witness.sample;
    const stillShows = (filling: Filling): boolean => {
      const inputs = twist({ form, filling });
      const judgement = this.#judge.judge(inputs, form.patience);
      if (judgement.kind !== "differed" || judgement.difference.kind !== witness.finding.difference.kind) return false;
      witness.finding = { ...judgement, inputs };
      return true;
    };
    shrink(witness.sample, stillShows, this.#allow(EFFORT.shrinking));
  }

  /** Gives a test of whether so much more effort is spent. */
  #allow(effort: number): () => boolean {
    const end = this.#judge.effort.spent + effort;
    return () => this.#judge.effort.spent > end || this.#judge.timeSpent >= 1;
  }
}

/** A run that takes far longer than its form's first is seldom worth waiting for. */
function patienceAfter(judgement: Judgement): number {
  const steps = judgement.kind === "skipped" ? 0 : judgement.runs[0].outcome.work;
  return PATIENCE.least + 4 * steps;
}

export const search = (judge: Judge, options: CompareOptions): Found => new Search(judge, options).run();
