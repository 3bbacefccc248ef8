// Takes out of a mismatch what the first function's own open choices explain, as a run of a variant shows them.
import { allows, isOpen, POISON, type Cell } from "./cells.ts";
import type { Observation } from "./observe.ts";
import { differingCells, type Mismatch } from "./refine.ts";
import type { Variant } from "./variants.ts";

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
function isLineExcused(lines: readonly (Cell | undefined)[], mayReorder: boolean): boolean {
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

function unexcusedCells({ key, first, second, indices }: Mismatch, variant: Variant, shown: Observation): number[] {
  const varied = shown.get(key);
  const [a, b, v] = [first.cells(), second.cells(), varied?.cells() ?? []];
  if (first.isText)
    return indices.filter((index) => !isLineExcused([a[index], b[index], v[index]], variant.mayReorder));
  if (!varied) return [];
  // An integer may hold part of a float or an address, or have been cut from one, so no margin can be put on it.
  const isUnsteady = differingCells(first, varied).some((index) => typeof a[index] !== "number" && !isOpen(v[index]));
  return indices.filter((index) => {
    const [wanted, got, other] = [a, b, v].map((cells): Cell | undefined => cells[index]);
    if (isOpen(got) && !isOpen(wanted)) return other !== POISON;
    if (isOpen(other)) return !allows(other, got);
    // What a `freeze` leaves open is marked bit by bit, so nothing need be guessed from its values.
    if (variant.kind === "frozen" || variant.kind === "marking") return true;
    if (typeof wanted !== "number" || typeof got !== "number" || typeof other !== "number") return !isUnsteady;
    return !isWithinSpread(wanted, got, other);
  });
}

/** `shown` is of the variant's run. */
export function unexcused(mismatches: readonly Mismatch[], variant: Variant, shown: Observation): Mismatch[] {
  return mismatches
    .map((mismatch) => ({ ...mismatch, indices: unexcusedCells(mismatch, variant, shown) }))
    .filter(({ indices }) => indices.length > 0);
}
