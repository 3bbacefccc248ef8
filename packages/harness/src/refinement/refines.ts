// Refinement, in Alive2's sense but for one input: a candidate's run refines a reference's if it shows only what the
// reference allows. Poison and undef allow anything, and all else must be equal, up to the reference's nondeterminism.
//
// The interpreter makes one choice wherever the IR allows several. So when cells differ, variants of the reference that
// choose otherwise are run (variants.ts). They show how far each cell can vary, and explain a mismatch within that.
//
//   a `reassoc` sum gives 1.0 and a variant 1.000001   =>   1.000003 is explained, and 1.01 is not
//
// This samples the allowed behaviours, and judges each cell by itself. It can accept cells that no single choice gives
// together, and reject a legal result that lies far from every variant's.
import { once } from "@phiddle/ir";
import { allows, isUndefOrPoison, type ObservedCell, POISON } from "./cells.ts";
import { findMismatches, isAllowedAt, keepCells, type Mismatch } from "./mismatches.ts";
import type { Observation, ObservedValue } from "./observe.ts";
import type { Variant } from "./variants.ts";

export interface ReferenceRun {
  readonly observation: Observation;
  /** Called only if there is a mismatch to explain. */
  readonly variants: () => Iterable<Variant>;
  /** Runs a variant. `undefined` if that ends differently from the reference. */
  readonly rerun: (variant: Variant) => Observation | undefined;
}

/** The candidate may be this many times as far from the reference as a variant is. */
const SPREAD_FACTOR = 4;
const NUMERAL = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/i;

function isWithinSpread(first: number, second: number, variant: number, slack = 0): boolean {
  if (Object.is(first, variant) && slack === 0) return false;
  return Number.isNaN(variant - first) || Math.abs(second - first) <= SPREAD_FACTOR * Math.abs(variant - first) + slack;
}

/** The tolerance for a printed number: 1.5 units in its last place. A whole number is taken as exact. */
function lastPlace(numeral: string): number {
  const [, fraction, exponent = 0] = /\.(\d+)(?:e(.+))?/i.exec(numeral) ?? [];
  return fraction ? 1.5 * 10 ** (Number(exponent) - fraction.length) : 0;
}

/**
 * Whether a variant explains a line of output. `lines` has the reference's, the candidate's and the variant's. Printing
 * rounds again, so under reordering a number may also be off in its last place.
 */
function isLineExplained(lines: readonly (ObservedCell | undefined)[], { kind, mayReorder }: Variant): boolean {
  if (kind === "numbers") return lines[2] !== lines[0];
  const [first, second, variant] = lines.map((line) => (typeof line === "string" ? line.split(NUMERAL) : []));
  const words = (parts: readonly string[]): string =>
    parts.map((part, index) => (index % 2 === 0 ? part.trim() : "0")).join(" ");
  if (words(variant!) !== words(first!)) return true;
  if (words(second!) !== words(first!)) return false;
  const isNumberExplained = (index: number): boolean => {
    const [a, b, v] = [first![index]!, second![index]!, variant![index]!];
    const slack = mayReorder ? Math.min(lastPlace(a) || lastPlace(b), lastPlace(b) || lastPlace(a)) : 0;
    return isWithinSpread(Number(a), Number(b), Number(v), slack);
  };
  const differing = [...first!.keys()].filter((index) => index % 2 === 1 && first![index] !== second![index]);
  return differing.length > 0 && differing.every(isNumberExplained);
}

/**
 * An integer that a variant moves by only 1 lies at a rounding boundary, and may take just those two values. One that
 * moves more may be the bits of a float.
 */
function isIntegerWithinSpread(first: bigint, second: bigint, variant: bigint): boolean {
  const distance = (other: bigint): bigint => (other > first ? other - first : first - other);
  return distance(variant) > 1n ? distance(second) <= BigInt(SPREAD_FACTOR) * distance(variant) : second === variant;
}

/**
 * Treats a cell as linear in a scaled result, such as that of `strcmp`, and asks whether the candidate's value needs
 * the same sign of that result as the variant's.
 */
function isBeyondZero(first: bigint, second: bigint, variant: bigint, factor: number): boolean {
  const step = (variant - first) / BigInt(factor - 1);
  const zero = first - step;
  return (second - zero) * (variant - zero) > 0n;
}

/** Whether a cell varies, or one that may be another part of the same number. */
function wordVaries(first: ObservedValue, varied: ObservedValue, index: number): boolean {
  const { cellsPerWord = 1 } = first;
  const start = index - (index % cellsPerWord);
  for (let at = start; at < Math.min(start + cellsPerWord, first.count()); at++) {
    if (!isAllowedAt(first, varied, at) && !isUndefOrPoison(varied.at(at))) return true;
  }
  return false;
}

/** Whether one variant's run explains one mismatched cell. */
function isExplained(
  { first, second }: Mismatch,
  index: number,
  variant: Variant,
  varied: ObservedValue | undefined,
): boolean {
  const [wanted, got, other] = [first, second, varied].map((side): ObservedCell | undefined => side?.at(index));
  if (first.isText) return isLineExplained([wanted, got, other], variant);
  if (!varied) return true;
  if (isUndefOrPoison(got) && !isUndefOrPoison(wanted)) return other === POISON;
  if (isUndefOrPoison(other)) return allows(other, got);
  // The bits that depend on a `freeze` are marked as undef, which the lines above handle. Its sample values widen
  // nothing.
  if (variant.kind === "bits" || variant.kind === "marking") return false;
  if (variant.factor && typeof wanted === "bigint" && typeof got === "bigint" && typeof other === "bigint") {
    return isBeyondZero(wanted, got, other, variant.factor);
  }
  if (variant.kind === "floats" && !first.cellsPerWord) {
    if (typeof wanted === "number" && typeof got === "number" && typeof other === "number") {
      return isWithinSpread(wanted, got, other);
    }
    if (typeof wanted === "bigint" && typeof got === "bigint" && typeof other === "bigint") {
      return isIntegerWithinSpread(wanted, got, other);
    }
  }
  return wordVaries(first, varied, index);
}

/** Gives a test of whether any of the variants changes a cell. */
function changedBy(
  samples: readonly Variant[],
  rerun: ReferenceRun["rerun"],
): (mismatch: Mismatch, index: number) => boolean {
  const runs = samples.map((sample) => once(() => rerun(sample) ?? false));
  return ({ key, first }, index) =>
    runs.some((run) => {
      const shown = run();
      const varied = shown && shown.get(key);
      return !varied || !isAllowedAt(first, varied, index);
    });
}

/**
 * The mismatches that no variant explains. A variant that ends differently explains every cell, except that a `freeze`
 * never explains poison.
 */
export function unexplainedBy(
  { variants, rerun }: Omit<ReferenceRun, "observation">,
  found: readonly Mismatch[],
): readonly Mismatch[] {
  let mismatches = found;
  for (const variant of mismatches.length > 0 ? variants() : []) {
    if (variant.unless && rerun(variant.unless)) continue;
    const shown = rerun(variant);
    const varies = variant.samples ? changedBy(variant.samples, rerun) : () => true;
    const explains = (mismatch: Mismatch, index: number): boolean =>
      shown
        ? isExplained(mismatch, index, variant, shown.get(mismatch.key))
        : variant.kind !== "marking" || mismatch.second.at(index) !== POISON;
    mismatches = keepCells(mismatches, (mismatch, index) => !(explains(mismatch, index) && varies(mismatch, index)));
    if (mismatches.length === 0) break;
  }
  return mismatches;
}

/** The candidate refines the reference if nothing is `unexplained`. */
export function refines(
  reference: ReferenceRun,
  candidate: Observation,
): Record<"mismatches" | "unexplained", readonly Mismatch[]> {
  const mismatches = findMismatches(reference.observation, candidate);
  return { mismatches, unexplained: unexplainedBy(reference, mismatches) };
}
