// Recognises small convolution filters, which are better unrolled than tiled: the loop vectoriser then keeps the
// weights in registers, and narrow elements in narrow lanes. The limits here predict that both of those passes will
// accept the nest.
import { smallTripCount } from "../analysis/trip-count.ts";
import { MAX_OVERLAP_CHECKS } from "../vector/plan.ts";
import { instructionsOf, isContiguousAlong, isFixedAlong, isStore, pathTo, sizeOf } from "./nest.ts";
import type { Level, LoopNest, NestAccess } from "./nest.ts";

/** In each direction. */
export const MAX_TAPS = 5;
const MAX_WIDE_TAPS = 9;
/** The pipeline unrolls twice. */
const DEEPEST = 2;
/** In instructions, without the addresses, for which the unroller's own limit leaves room. */
const LARGEST_BODY = 120;

/** How often a level runs in one iteration of the root. */
function tapsOf(level: Level): number {
  const inner = pathTo(level).slice(1);
  return inner.reduce((taps, { counted }) => taps * (smallTripCount(counted, MAX_TAPS) ?? Infinity), 1);
}

const staysPut = (access: NestAccess): boolean => access.steps.slice(1).every((step) => step.size === 0);
const slides = (access: NestAccess): boolean =>
  isContiguousAlong(access, 0) || (isFixedAlong(access, 0) && !isStore(access));
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function isSmallFilter({ levels, accesses }: LoopNest): boolean {
  if (levels.some((level) => level.depth > DEEPEST || tapsOf(level) === Infinity)) return false;
  const moving = accesses.filter((access) => !staysPut(access));
  const loads = sum(moving.map(({ level }) => tapsOf(level)));
  const size = sum(levels.slice(1).map((level) => tapsOf(level) * instructionsOf(level).length));
  if (moving.some(isStore) || loads > MAX_OVERLAP_CHECKS || size > LARGEST_BODY) return false;
  if (moving.some((access) => sizeOf(access) < 4n)) return true;
  return accesses.every(slides) && levels.every((level) => tapsOf(level) <= MAX_WIDE_TAPS);
}
