// Finds edited inputs that fit the selected function, to offer after a rename, a change of signature or the paste of a
// new version. Inputs never pass to another function unless the user accepts them.
import type { FunctionEdits, FunctionSummary } from "@phiddle/protocol";
import { countEdits, type Edits, isFor } from "../state/workspace.ts";

export interface ReusableInputs {
  /** The function that they were set for. */
  readonly function: string;
  readonly edits: Edits;
}

/** What a function takes: the types of its parameters, and the names of its external globals. */
export interface InputSignature {
  readonly types: readonly string[];
  readonly globals: readonly string[];
}

/** Keeps the arguments of the common prefix of the two signatures, and the globals that still exist. */
function fit({ signature, args, globals }: FunctionEdits, expected: InputSignature): Edits {
  const fits = (index: number): boolean =>
    `${signature}, `.startsWith(`${expected.types.slice(0, index + 1).join(", ")}, `);
  return {
    args: expected.types.map((_, index) => (fits(index) ? (args[index] ?? null) : null)),
    globals: Object.fromEntries(Object.entries(globals).filter(([name]) => expected.globals.includes(name))),
  };
}

/**
 * `own` holds the edits made in this source. Those whose function is no longer among `functions` are candidates.
 * `previous` holds the edits of the source that this one replaced.
 */
export function findReusableInputs(
  fn: FunctionSummary,
  expected: InputSignature,
  functions: readonly FunctionSummary[],
  own: readonly FunctionEdits[],
  previous: readonly FunctionEdits[],
): ReusableInputs | undefined {
  const orphans = own.filter((edits) => !functions.some((other) => isFor(edits, other))).toReversed();
  const candidates = [
    ...orphans.filter((edits) => edits.function === fn.name || edits.signature === fn.signature),
    ...previous.filter((edits) => edits.function === fn.name).toReversed(),
  ];
  return candidates
    .map((edits) => ({ function: edits.function, edits: fit(edits, expected) }))
    .find(({ edits }) => countEdits(edits) > 0);
}
