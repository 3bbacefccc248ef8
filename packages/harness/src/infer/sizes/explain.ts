// Explains the solved sizes to the user, and warns where they are ambiguous or leave part of a given buffer untouched.
import type { Diagnostic, Origin } from "@phiddle/ir";
import { countText } from "@phiddle/protocol";
import { localName } from "../../values/ports.ts";
import { statedIn } from "./given-sizes.ts";
import { type SizeSolver, valuesOf } from "./solver.ts";
import { REAL_SCALE, type SizeTerm, TermRank } from "./terms.ts";
import type { SizeTrial } from "./trial.ts";
import type { SizeAssignment, SizeProblem, UnknownSize } from "./unknowns.ts";

const MAX_BUFFERS_NAMED = 3;

export interface SizeExplanation {
  /** By the name of the input. */
  readonly reasons: ReadonlyMap<string, string>;
  readonly warnings: readonly Diagnostic[];
}

function nameOf({ param, axis }: UnknownSize): string {
  if (!param) return "the length of each range";
  return axis === undefined ? localName(param) : `dimension ${axis} of ${localName(param)}`;
}

const plus = ({ rank, at }: SizeTerm, extra: number): SizeTerm => ({
  rank,
  at: (scale) => Math.max(0, at(scale) + extra),
});

/**
 * Describes the parts of the given buffers that the run leaves untouched. `modelTrial` ran at the scale that was solved
 * for, and `real` at full size, if that was affordable.
 */
function untouchedParts(modelTrial: SizeTrial, real: SizeTrial | undefined): string[] {
  const partial = (real?.hasEnded ? real : modelTrial).coverages.filter(({ touched, count }) => touched < count);
  if (!modelTrial.hasEnded || !modelTrial.hasLooped || modelTrial.isExact) return [];
  return partial.slice(0, MAX_BUFFERS_NAMED).map(({ name, touched, count }) => {
    if (touched === 0) return `all of '${name}'`;
    const part = real?.hasEnded ? `${countText(count - touched)} of the ${countText(count)} elements` : "part";
    return `${part} of '${name}'`;
  });
}

/** `pinned` has the unknowns that the solution fixes, by their indices in the assignment. */
export function explainSizes(
  { entryPoint, sizes }: SizeProblem,
  solver: SizeSolver,
  assignment: SizeAssignment,
  pinned: ReadonlyMap<number, UnknownSize>,
  real: SizeTrial | undefined,
): SizeExplanation {
  const reasons = new Map<string, string>();
  const warnings: Diagnostic[] = [];
  const warn = (message: string, origin: Origin | undefined = entryPoint.fn.origin): void =>
    void warnings.push({ severity: "warning", message, origin });
  const list = (each: SizeAssignment, indices: readonly number[]): string =>
    indices.map((index) => `${nameOf(pinned.get(index)!)} = ${each[index]!.at(REAL_SCALE)}`).join(", ");

  const trial = solver.trial(assignment);
  const values = valuesOf(assignment, REAL_SCALE);
  const stated = statedIn(sizes);
  const isSettled = (index: number): boolean =>
    [-1, 1].every(
      (extra) => values[index]! + extra < 0 || !solver.allows(assignment, index, plus(assignment[index]!, extra)),
    );
  const settled = [...pinned.keys()].filter(isSettled);
  const covers = trial.isExact
    ? "the run covers the given buffers exactly"
    : "the run covers the most of the given buffers";
  for (const [index, { param, axis }] of pinned) {
    if (!param || (axis !== undefined && reasons.has(localName(param)))) continue;
    const others = "the given buffers allow other sizes; this one leaves the least to spare";
    if (axis !== undefined) reasons.set(localName(param), "its sizes follow the given buffers");
    else reasons.set(localName(param), settled.includes(index) ? `with it, ${covers}` : others);
    // An inclusive bound and a loop that runs one too far look the same.
    const value = values[index]!;
    if (
      axis === undefined &&
      assignment[index]!.rank === TermRank.sum &&
      stated.includes(value + 1) &&
      !stated.includes(value)
    ) {
      warn(`Phiddle inferred ${list(assignment, [index])}, as with ${value + 1} the run would fault`, param.origin);
    }
  }

  const parts = pinned.size > 0 ? untouchedParts(trial, real) : [];
  const chosen = list(assignment, settled.length > 0 ? settled : [...pinned.keys()]);
  if (parts.length > 0) warn(`Phiddle inferred ${chosen}, which leaves ${parts.join(" and ")} untouched`);
  const rival = solver.rivalOf(assignment);
  const ambiguous = settled.filter((index) => rival && rival[index]!.at(REAL_SCALE) !== values[index]);
  if (rival && ambiguous.length > 0) {
    warn(
      `Phiddle inferred ${list(assignment, ambiguous)}, but ${list(rival, ambiguous)} fits the given buffers as well`,
    );
  }
  return { reasons, warnings };
}
