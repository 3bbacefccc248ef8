// Inputs never follow into another function by themselves. But after a rename, a change of signature or the paste of a new
// version, the user may want them back. This finds those that fit.
import type { FunctionEdits, FunctionSummary } from "@phiddle/protocol";
import { countEdits, type Edits, isFor } from "../state/workspace.ts";

export interface Offer {
  /** The function that they were set for. */
  readonly function: string;
  readonly edits: Edits;
}

/** What a function takes: the types of its parameters, and the names of its external globals. */
export interface Ports {
  readonly types: readonly string[];
  readonly globals: readonly string[];
}

/** The parameters fit for as far as the two signatures agree. */
function fit({ signature, args, globals }: FunctionEdits, ports: Ports): Edits {
  const fits = (index: number): boolean =>
    `${signature}, `.startsWith(`${ports.types.slice(0, index + 1).join(", ")}, `);
  return {
    args: ports.types.map((_, index) => (fits(index) ? (args[index] ?? null) : null)),
    globals: Object.fromEntries(Object.entries(globals).filter(([name]) => ports.globals.includes(name))),
  };
}

/**
 * `own` are the edits of this source, of which those of its other `functions` are in use. `previous` are those of the
 * source that it replaced.
 */
export function findOffer(
  fn: FunctionSummary,
  ports: Ports,
  functions: readonly FunctionSummary[],
  own: readonly FunctionEdits[],
  previous: readonly FunctionEdits[],
): Offer | undefined {
  const orphans = own.filter((edits) => !functions.some((other) => isFor(edits, other))).toReversed();
  const candidates = [
    ...orphans.filter((edits) => edits.function === fn.name || edits.signature === fn.signature),
    ...previous.filter((edits) => edits.function === fn.name).toReversed(),
  ];
  return candidates
    .map((edits) => ({ function: edits.function, edits: fit(edits, ports) }))
    .find(({ edits }) => countEdits(edits) > 0);
}
