// A twist changes an ordinary input: it makes an argument unusual, or makes a choice that the program leaves open.
import { tabulate } from "@phiddle/ir";
import type { Inputs } from "@phiddle/protocol";
import type { Sample } from "./form.ts";
import type { Dice } from "./numbers.ts";

export interface Twist {
  /** Such as `%b is poison`. */
  readonly condition: string;
  /**
   * `choice`: any caller or callee may do this. `unusual`: the signature allows the argument, but callers seldom give
   * it. `caveat`: passes may assume that it never happens.
   */
  readonly kind: "choice" | "unusual" | "doubtful";
  /**
   * The arguments that it changes, by index, or the global. Two mutations are combined only if they share no target.
   */
  readonly targets: readonly (number | string)[];
  readonly apply: (inputs: Inputs) => Inputs;
}

/** Draws one mutation of its kind, or `undefined` if none applies to the inputs. */
export type Twister = (inputs: Inputs, dice: Dice) => Twist | undefined;

export interface Trial {
  readonly sample: Sample;
  readonly twists: readonly Twist[];
}

/** For this many rounds, mutations are applied one at a time. */
const SINGLE_ROUNDS = 6;
const MOST_REPEATS = 100;

export function inputsOf({ sample: { form, filling }, twists }: Trial): Inputs {
  return twists.reduce((inputs, { apply }) => apply(inputs), form.fill(filling));
}

/** The samples that mutations start from. */
export interface Pool {
  /** Each reached a block that none before it had. */
  readonly novel: Sample[];
  readonly agreed: Sample[];
  /** The first function has undefined behaviour on these, which a mutation may remove. */
  readonly skipped: Sample[];
}

/**
 * Applies the mutators round-robin: first singly to the novel samples, then up to three at once to any. Ends when only
 * repeats come.
 */
export function* twistedTrials(
  twisters: readonly Twister[],
  { novel, agreed, skipped }: Pool,
  dice: Dice,
): Generator<Trial> {
  const tried = new Set<string>();
  const lists = [agreed, novel, agreed, agreed, skipped].filter(({ length }) => length > 0);
  if (twisters.length === 0 || lists.length === 0) return;
  for (let count = 0, repeats = 0; repeats < MOST_REPEATS; count++) {
    const round = Math.floor(count / twisters.length);
    const sample = (round < SINGLE_ROUNDS ? novel[round] : undefined) ?? dice.pick(dice.pick(lists));
    const others = round < SINGLE_ROUNDS ? 0 : dice.pick([0, 0, 0, 1, 1, 2]);
    const chosen = new Set([twisters[count % twisters.length]!, ...tabulate(others, () => dice.pick(twisters))]);
    const inputs = inputsOf({ sample, twists: [] });
    const drawn = [...chosen].flatMap((twister) => twister(inputs, dice) ?? []);
    const twists = drawn.filter(
      (twist, at) =>
        !drawn.slice(0, at).some(({ targets }) => targets.some((target) => twist.targets.includes(target))),
    );
    const [ordinary, key] = [inputs, inputsOf({ sample, twists })].map((each) => JSON.stringify(each)) as [
      string,
      string,
    ];
    repeats = key === ordinary || tried.has(key) ? repeats + 1 : 0;
    tried.add(key);
    if (repeats === 0) yield { sample, twists };
  }
}
