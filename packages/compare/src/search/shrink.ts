// Shrinking, as in QuickCheck: greedily simplifies a counterexample while it shows the same kind of difference. As in
// delta debugging, it tries a simple value for a whole slot, then for halves, quarters and so on, down to single
// numbers, which it also moves towards zero.
//
//   %a = [83, -7, 1290, 4]   =>   %a = [0, -1, 0, 0]
//
// It repeats until nothing changes or the budget is used up, so the result is a local minimum at best. Only numbers
// change: the shapes of buffers and the mutations stay.
import type { Scalar } from "@phiddle/protocol";
import { type Assignment, type InputSample, isUniform, MAX_LISTED, type NumberType } from "../inputs/template.ts";

const SIMPLEST = [0, 1, -1, 2, -2];
/** The attempts for each slot that are made even when the budget is used up. */
const MIN_ATTEMPTS = 3;

function simplestOf(type: NumberType): Scalar[] {
  if (type.kind !== "int" || type.bits > 2) return SIMPLEST;
  return type.bits === 1 ? [false] : [0, 1, -1];
}

/** The values to try in place of one. Each is strictly simpler, so shrinking terminates. */
function simplerThan(value: Scalar, type: NumberType): Scalar[] {
  const simplest = simplestOf(type);
  const rank = simplest.indexOf(value);
  if (rank >= 0) return simplest.slice(0, rank);
  if (typeof value === "boolean") return simplest;
  const number = Number(value);
  if (!Number.isFinite(number) || number === 0) return simplest;
  const short = [1, 2, 4].map((digits) => Number(number.toPrecision(digits)));
  const shorter = short.filter((other) => String(other).length < String(number).length);
  const smaller = [Math.trunc(number / 256), Math.trunc(number / 2), Math.trunc(number), number - Math.sign(number)];
  const isSmaller = (other: number): boolean => Number.isSafeInteger(other) && Math.abs(other) < Math.abs(number);
  const nearer = smaller.filter((other) => other !== 0 && isSmaller(other));
  return [...new Set([...simplest, ...nearer, ...(type.kind === "float" ? shorter : [])])];
}

/** Assignments that are simpler in one slot. Each derives from `current()`, so that accepted changes accumulate. */
function* candidates(slot: number, type: NumberType, current: () => Assignment): Generator<Assignment> {
  const numbers = (): readonly Scalar[] => current()[slot]!;
  const { length } = numbers();
  if (length > MAX_LISTED) {
    for (const value of [...simplestOf(type).slice(0, 3), numbers()[0]!]) {
      if (!isUniform(numbers())) yield current().with(slot, [...numbers()].fill(value));
    }
    // A long run of one number prints as a constant, so it is left at that.
    if (isUniform(numbers())) return;
  }
  for (let size = length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < length; start += size) {
      const run = (): readonly Scalar[] => numbers().slice(start, start + size);
      const options = size === 1 ? simplerThan(run()[0]!, type) : simplestOf(type).slice(0, 3);
      for (const value of options) {
        const isGain = (old: Scalar): boolean => simplerThan(old, type).includes(value);
        if (!run().some(isGain) || !run().every((old) => old === value || isGain(old))) continue;
        yield current().with(slot, [...numbers()].fill(value, start, start + size));
      }
    }
  }
}

/** `stillShows` says whether an assignment has the same kind of difference. */
export function shrink(
  { template, assignment }: InputSample,
  stillShows: (assignment: Assignment) => boolean,
  isOverBudget: () => boolean,
): Assignment {
  let best = assignment;
  let attempts = 0;
  // Scalars first: a smaller length leaves most of a buffer idle.
  const slots = [...template.slots.entries()].toSorted(([, a], [, b]) => a.initial.length - b.initial.length);
  for (let before: Assignment | undefined; before !== best;) {
    before = best;
    const searches = new Set(slots.map(([index, { type }]) => candidates(index, type, () => best)));
    // Round-robin, so that one long buffer cannot use up the budget.
    while (searches.size > 0) {
      for (const search of searches) {
        if (attempts++ >= MIN_ATTEMPTS * slots.length && isOverBudget()) return best;
        const { value, done } = search.next();
        if (done) searches.delete(search);
        else if (stillShows(value)) best = value;
      }
    }
  }
  return best;
}
