// Every input of a form, where there are few. A request cannot spell every NaN, so floats have too many.
import { intToJson } from "@phiddle/protocol/buffers";
import type { Filling, Form, Slot } from "./form.ts";
import type { Trial } from "./twists.ts";
import { poisonTwist, type Position } from "./unusual.ts";

const MOST_INPUTS = 2 ** 16;

/** How many values one number of the slot can have. */
function choicesOf({ type, bounds }: Slot): number {
  if (type.kind !== "int") return Infinity;
  return bounds?.ends ? Number(bounds.ends[1] - bounds.ends[0]) + 1 : 2 ** type.bits;
}

const laneName = ({ name, place }: Slot, lane: number): string => (place === "vector" ? `${name}[${lane}]` : name);

/** How many assignments there are if each lane that `fixed` names keeps one value. */
function countOf({ slots }: Form, fixed: ReadonlySet<string>): number {
  const openLanes = (slot: Slot): number => slot.initial.filter((_, lane) => !fixed.has(laneName(slot, lane))).length;
  return slots.reduce((count, slot) => count * choicesOf(slot) ** openLanes(slot), 1);
}

/** The size of the input space, or `undefined` if it is too large to enumerate. */
export function countOfAll(form: Form): number | undefined {
  const count = form.isComplete ? countOf(form, new Set()) : Infinity;
  return count <= MOST_INPUTS ? count : undefined;
}

/** Counts through the input space in mixed radix, with one digit for each lane. */
export function* allFillings(form: Form, fixed: ReadonlySet<string> = new Set()): Generator<Filling> {
  const count = countOf(form, fixed);
  for (let number = 0; number < count; number++) {
    let rest = number;
    yield form.slots.map((slot) => {
      const { type, bounds, initial } = slot;
      return initial.map((_, lane) => {
        const choices = fixed.size > 0 && fixed.has(laneName(slot, lane)) ? 1 : choicesOf(slot);
        const digit = rest % choices;
        rest = Math.floor(rest / choices);
        return intToJson(BigInt.asIntN(type.bits, (bounds?.ends?.[0] ?? 0n) + BigInt(digit)), type.bits);
      });
    });
  }
}

/**
 * Every input in which some of the positions are poison, fewest first, or `undefined` if there are more than `most`.
 */
export function poisonedTrials(form: Form, positions: readonly Position[], most: number): Trial[] | undefined {
  const subsets = positions.reduce<Position[][]>(
    (all, position) => [...all, ...all.map((subset) => [...subset, position])],
    [[]],
  );
  const trials: Trial[] = [];
  for (const subset of subsets.slice(1).toSorted((a, b) => a.length - b.length)) {
    const fixed = new Set(subset.map(({ name }) => name));
    if (trials.length + countOf(form, fixed) > most) return undefined;
    for (const filling of allFillings(form, fixed))
      trials.push({ sample: { form, filling }, twists: subset.map(poisonTwist) });
  }
  return trials;
}
