// Comparing two functions: the `compare` command of docs/protocol.md, and what the page asks besides.
import type { FunctionRequest, LanguageName, Reply, RunOptions } from "./messages.ts";
import type { Inputs } from "./values.ts";
import type { RunView } from "./views.ts";

/** Where the second function is. What is absent is the request's own. */
export interface Counterpart {
  readonly source?: string;
  readonly function?: string;
  readonly dump?: number;
  /** The function as the optimiser has it at this stage, counted from 0; -1 is the last. */
  readonly stage?: number;
}

/** The `args` and `globals` that are given stay fixed, and the others vary. */
export interface CompareOptions extends Omit<RunOptions, "engine"> {
  /** Absent: the first pair that the source suggests. */
  readonly against?: Counterpart | "checks";
  /** Of the FileCheck lines to read. */
  readonly prefix?: string;
  /** How many inputs to try. Absent: as many as take a moment, or all if there are few. */
  readonly trials?: number;
  /** A difference that needs an unusual argument, such as poison or an overlap, is then only a caveat. */
  readonly ordinary?: boolean;
  /** By the name of an input, or `*` for all others: such as `positive` or `1..100`. */
  readonly ranges?: Readonly<Record<string, string>>;
}

export type Verdict = "agree" | "differ" | "inconclusive";

/** `outcome`: one ends, traps or exits unlike the other. `reassociate` allows the last two. */
export type DifferenceKind = "ub" | "poison" | "outcome" | "value" | "rounding" | "zero-sign";

export interface Difference {
  readonly kind: DifferenceKind;
  /** Such as `%out[3] is 0 in the first, but -0 in the second`. */
  readonly text: string;
  /** What it needs beyond ordinary inputs, such as `%b is poison`. The text then starts with that. */
  readonly condition?: string;
  /** With `ordinary` it would be a caveat. */
  readonly isUnusual?: boolean;
}

/** A difference that is no verdict, as it may be sound or needs an argument that was ruled out. */
export interface Caveat {
  /** Such as `%b is poison`. */
  readonly condition: string;
  readonly difference: Difference;
  readonly counterexample: Inputs;
}

export interface Coverage {
  readonly reached: number;
  readonly blocks: number;
}

export interface CompareReply extends Reply {
  /** The names of the two functions. */
  readonly functions?: readonly [string, string];
  readonly verdict?: Verdict;
  /** The verdict and its grounds, such as `no difference in 2,000 inputs; 14 of 14 blocks reached`. */
  readonly summary?: string;
  /** The ordinary inputs on which the first function was well defined. */
  readonly trials?: number;
  /** Every input was tried. */
  readonly exhaustive?: boolean;
  readonly coverage?: readonly [Coverage, Coverage];
  readonly difference?: Difference;
  readonly counterexample?: Inputs;
  /** The parameters' names, for the arguments of a counterexample. */
  readonly names?: readonly string[];
  readonly caveat?: Caveat;
}

/** One of the two functions, for the page. */
export interface SideView {
  /** It stands alone: it can be drawn, run and stepped. */
  readonly request: FunctionRequest;
  readonly language: LanguageName;
  /** Its definition, for a diff. */
  readonly text: string;
  /** The interpreter's run on the counterexample, or else on the caveat's. Its `inputs` fit this side. */
  readonly run?: RunView;
}

export interface CompareView extends CompareReply {
  readonly sides?: readonly [SideView, SideView];
  /** For each value of the runs that differs, by its name: 1 for each element that does. */
  readonly differing?: Readonly<Record<string, Uint8Array>>;
}

/** Two functions that a source suggests. Spread over the source's request, `options` compares them. */
export interface Pair {
  /** Such as `@f`, `@src → @tgt` or `InstCombinePass on @f`. */
  readonly title: string;
  readonly options: Pick<CompareOptions, "function" | "dump" | "against" | "prefix">;
}

/** All the pairs of one kind, in the order of the text. */
export interface PairGroup {
  /** `names` is `@src` and `@tgt`, or a report of Alive2's. `passes` has a pair for each pass of a log that changed a function. */
  readonly kind: "checks" | "names" | "passes" | "functions";
  /** Such as `CHECK lines` or `Passes of the log`. */
  readonly title: string;
  readonly pairs: readonly Pair[];
}

export interface PairsView extends Reply {
  /** The likeliest first. Each FileCheck prefix has a group of its own. */
  readonly groups: readonly PairGroup[];
}

/** `against` says where the second function is, if not in the request's own text. */
export function pairOf(first: string, second: string, against: Counterpart = {}): Pair {
  const title = first === second ? `@${first}` : `@${first} → @${second}`;
  return { title, options: { function: first, against: { ...against, function: second } } };
}

/** A pair for each name that both lists have. */
export function pairByName(firsts: readonly string[], seconds: readonly string[], against: Counterpart): Pair[] {
  const theirs = new Set(seconds);
  return firsts.filter((name) => theirs.has(name)).map((name) => pairOf(name, name, against));
}
