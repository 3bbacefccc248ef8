// Mutations of ordinary inputs, and the order in which they are tried. A mutation makes an argument unusual
// (argument-mutations.ts), or changes what a stub or a `freeze` does (environment-mutations.ts).
import { tabulate } from "@phiddle/ir";
import type { Inputs } from "@phiddle/protocol";
import type { Rng } from "./random.ts";
import type { InputSample } from "./template.ts";

export interface InputMutation {
  /** Such as `%b is poison`. */
  readonly condition: string;
  /**
   * `ordinary`: any caller or callee may do this. `unusual`: the signature allows the argument, but callers seldom give
   * it. `caveat`: passes may assume that it never happens.
   */
  readonly kind: "ordinary" | "unusual" | "caveat";
  /**
   * The arguments that it changes, by index, or the global. Two mutations are combined only if they share no target.
   */
  readonly targets: readonly (number | string)[];
  readonly apply: (inputs: Inputs) => Inputs;
}

/** Draws one mutation of its kind, or `undefined` if none applies to the inputs. */
export type Mutator = (inputs: Inputs, rng: Rng) => InputMutation | undefined;

export interface TestCase {
  readonly sample: InputSample;
  readonly mutations: readonly InputMutation[];
}

/** For this many rounds, mutations are applied one at a time. */
const SINGLE_ROUNDS = 6;
const MAX_REPEATS = 100;

export function inputsOf({ sample: { template, assignment }, mutations }: TestCase): Inputs {
  return mutations.reduce((inputs, { apply }) => apply(inputs), template.fill(assignment));
}

/** The samples that mutations start from. */
export interface Corpus {
  /** Each reached a block that none before it had. */
  readonly novel: InputSample[];
  readonly agreed: InputSample[];
  /** The first function has undefined behaviour on these, which a mutation may remove. */
  readonly skipped: InputSample[];
}

/**
 * Applies the mutators round-robin: first singly to the novel samples, then up to three at once to any. Ends when only
 * repeats come.
 */
export function* mutatedCases(
  mutators: readonly Mutator[],
  { novel, agreed, skipped }: Corpus,
  rng: Rng,
): Generator<TestCase> {
  const tried = new Set<string>();
  const lists = [agreed, novel, agreed, agreed, skipped].filter(({ length }) => length > 0);
  if (mutators.length === 0 || lists.length === 0) return;
  for (let count = 0, repeats = 0; repeats < MAX_REPEATS; count++) {
    const round = Math.floor(count / mutators.length);
    const sample = (round < SINGLE_ROUNDS ? novel[round] : undefined) ?? rng.pick(rng.pick(lists));
    const others = round < SINGLE_ROUNDS ? 0 : rng.pick([0, 0, 0, 1, 1, 2]);
    const chosen = new Set([mutators[count % mutators.length]!, ...tabulate(others, () => rng.pick(mutators))]);
    const inputs = inputsOf({ sample, mutations: [] });
    const drawn = [...chosen].flatMap((mutator) => mutator(inputs, rng) ?? []);
    const mutations = drawn.filter(
      (mutation, at) =>
        !drawn.slice(0, at).some(({ targets }) => targets.some((target) => mutation.targets.includes(target))),
    );
    const [ordinary, key] = [inputs, inputsOf({ sample, mutations })].map((each) => JSON.stringify(each)) as [
      string,
      string,
    ];
    repeats = key === ordinary || tried.has(key) ? repeats + 1 : 0;
    tried.add(key);
    if (repeats === 0) yield { sample, mutations };
  }
}
