// Refinement: whether one run shows only what another allows. Where the two differ, variants of the reference, which make
// its open choices otherwise, show how far each cell can vary, and a cell within that is explained.
import { once } from "@phiddle/ir";
import { allows, isOpen, POISON, type Cell } from "./cells.ts";
import { findMismatches, isAllowedAt, keepCells, type Mismatch } from "./mismatches.ts";
import type { Observation, Observed } from "./observe.ts";
import type { Variant } from "./variants.ts";

export interface Reference {
  readonly observation: Observation;
  /** Asked for only if there is something to explain. */
  readonly variants: () => Iterable<Variant>;
  /** Nothing if the variant's run ends unlike the reference's. */
  readonly rerun: (variant: Variant) => Observation | undefined;
}

/** How many times farther from the first than a variant the second may be. */
const MARGIN = 4;
const NUMERAL = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/i;

function isWithinSpread(first: number, second: number, variant: number, slack = 0): boolean {
  if (Object.is(first, variant) && slack === 0) return false;
  return Number.isNaN(variant - first) || Math.abs(second - first) <= MARGIN * Math.abs(variant - first) + slack;
}

/** What one in the last printed place is worth. A whole number is taken as exact. */
function lastPlace(numeral: string): number {
  const [, fraction, exponent = 0] = /\.(\d+)(?:e(.+))?/i.exec(numeral) ?? [];
  return fraction ? 1.5 * 10 ** (Number(exponent) - fraction.length) : 0;
}

/** Printing rounds once more, so where floats may be reordered a number may also be off in its last place. */
function isLineExcused(lines: readonly (Cell | undefined)[], { kind, mayReorder }: Variant): boolean {
  if (kind === "numbers") return lines[2] !== lines[0];
  const [first, second, variant] = lines.map((line) => (typeof line === "string" ? line.split(NUMERAL) : []));
  const words = (parts: readonly string[]): string =>
    parts.map((part, index) => (index % 2 === 0 ? part.trim() : "0")).join(" ");
  if (words(variant!) !== words(first!)) return true;
  if (words(second!) !== words(first!)) return false;
  const isExcused = (index: number): boolean => {
    const [a, b, v] = [first![index]!, second![index]!, variant![index]!];
    const slack = mayReorder ? Math.min(lastPlace(a) || lastPlace(b), lastPlace(b) || lastPlace(a)) : 0;
    return isWithinSpread(Number(a), Number(b), Number(v), slack);
  };
  const differing = [...first!.keys()].filter((index) => index % 2 === 1 && first![index] !== second![index]);
  return differing.length > 0 && differing.every(isExcused);
}

/** One that moves by 1 only stands near a step, and takes no other value. Any other may be the bits of a float. */
function isIntegerWithinSpread(first: bigint, second: bigint, variant: bigint): boolean {
  const distance = (other: bigint): bigint => (other > first ? other - first : first - other);
  return distance(variant) > 1n ? distance(second) <= BigInt(MARGIN) * distance(variant) : second === variant;
}

/** Takes a cell as linear in the scaled number, and asks whether the second's lies on the variant's side of that number's zero. */
function isBeyondZero(first: bigint, second: bigint, variant: bigint, factor: number): boolean {
  const step = (variant - first) / BigInt(factor - 1);
  const zero = first - step;
  return (second - zero) * (variant - zero) > 0n;
}

/** Whether a cell varies, or one that may be another part of the same number. */
function wordVaries(first: Observed, varied: Observed, index: number): boolean {
  const { cellsPerWord = 1 } = first;
  const start = index - (index % cellsPerWord);
  for (let at = start; at < Math.min(start + cellsPerWord, first.count()); at++) {
    if (!isAllowedAt(first, varied, at) && !isOpen(varied.at(at))) return true;
  }
  return false;
}

function isExplained(
  { first, second }: Mismatch,
  index: number,
  variant: Variant,
  varied: Observed | undefined,
): boolean {
  const [wanted, got, other] = [first, second, varied].map((side): Cell | undefined => side?.at(index));
  if (first.isText) return isLineExcused([wanted, got, other], variant);
  if (!varied) return true;
  if (isOpen(got) && !isOpen(wanted)) return other === POISON;
  if (isOpen(other)) return allows(other, got);
  // What a `freeze` leaves open is marked bit by bit, so nothing need be guessed from its values.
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
  rerun: Reference["rerun"],
): (mismatch: Mismatch, index: number) => boolean {
  const runs = samples.map((sample) => once(() => rerun(sample) ?? false));
  return ({ key, first }, index) =>
    runs.some((run) => {
      const shown = run();
      const varied = shown && shown.get(key);
      return !varied || !isAllowedAt(first, varied, index);
    });
}

/** Gives what no variant explains. One that ends unlike the reference explains everything, but no `freeze` explains poison. */
export function unexplainedBy(
  { variants, rerun }: Omit<Reference, "observation">,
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
  reference: Reference,
  candidate: Observation,
): Record<"mismatches" | "unexplained", readonly Mismatch[]> {
  const mismatches = findMismatches(reference.observation, candidate);
  return { mismatches, unexplained: unexplainedBy(reference, mismatches) };
}
