// What a snapshot holds of the Compare panel: the user's choices, from which the verdicts follow.
import type { SomeInputs } from "./snapshot.ts";

/** The kinds of pair that a source suggests, and then those that the user puts together. */
export const BASES = ["checks", "names", "passes", "functions", "picked", "text", "stage"] as const;
export type Basis = (typeof BASES)[number];

/** Where the basis leaves them open. What is absent, or no longer there, is chosen by Phiddle. */
export interface Picks {
  readonly first?: string;
  readonly second?: string;
  readonly stage?: number;
}

/** Tells a pair from the others of its table. */
export interface PairKey {
  readonly first?: string;
  readonly second?: string;
  readonly dump?: number;
}

export interface Comparison {
  /** Absent: the likeliest. */
  readonly basis?: Basis;
  /** Of the FileCheck lines. */
  readonly prefix?: string;
  /** The second text. It stays while another basis is chosen. */
  readonly text?: string;
  readonly picks?: Picks;
  /** The pair of a table whose detail is open. */
  readonly pair?: PairKey;
  /** As in a request. A range applies to the pairs that have a parameter of its name. */
  readonly ordinary?: boolean;
  readonly ranges?: Readonly<Record<string, string>>;
  /** It is replayed on the pair that is shown, in place of a search. */
  readonly counterexample?: SomeInputs;
}
