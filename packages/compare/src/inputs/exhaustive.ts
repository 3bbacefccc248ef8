// Enumerates every input of a template that has few. Only integers qualify, as a request cannot spell every NaN.
import { intToJson } from "@phiddle/protocol/buffers";
import { type ArgumentPart, poisonMutation } from "./argument-mutations.ts";
import type { TestCase } from "./mutations.ts";
import type { Assignment, InputSlot, InputTemplate } from "./template.ts";

const MAX_INPUTS = 2 ** 16;

/** How many values one number of the slot can have. */
function valueCountOf({ type, bounds }: InputSlot): number {
  if (type.kind !== "int") return Infinity;
  return bounds?.ends ? Number(bounds.ends[1] - bounds.ends[0]) + 1 : 2 ** type.bits;
}

const laneName = ({ name, kind }: InputSlot, lane: number): string => (kind === "vector" ? `${name}[${lane}]` : name);

/** How many assignments there are if each lane that `fixed` names keeps one value. */
function countOf({ slots }: InputTemplate, fixed: ReadonlySet<string>): number {
  const openLanes = (slot: InputSlot): number =>
    slot.initial.filter((_, lane) => !fixed.has(laneName(slot, lane))).length;
  return slots.reduce((count, slot) => count * valueCountOf(slot) ** openLanes(slot), 1);
}

/** The size of the input space, or `undefined` if it is too large to enumerate. */
export function countOfAll(template: InputTemplate): number | undefined {
  const count = template.isComplete ? countOf(template, new Set()) : Infinity;
  return count <= MAX_INPUTS ? count : undefined;
}

/** Counts through the input space in mixed radix, with one digit for each lane. */
export function* allAssignments(
  template: InputTemplate,
  fixed: ReadonlySet<string> = new Set(),
): Generator<Assignment> {
  const count = countOf(template, fixed);
  for (let number = 0; number < count; number++) {
    let rest = number;
    yield template.slots.map((slot) => {
      const { type, bounds, initial } = slot;
      return initial.map((_, lane) => {
        const radix = fixed.size > 0 && fixed.has(laneName(slot, lane)) ? 1 : valueCountOf(slot);
        const digit = rest % radix;
        rest = Math.floor(rest / radix);
        return intToJson(BigInt.asIntN(type.bits, (bounds?.ends?.[0] ?? 0n) + BigInt(digit)), type.bits);
      });
    });
  }
}

/**
 * Every input in which some of the positions are poison, fewest first, or `undefined` if there are more than `most`.
 */
export function poisonedCases(
  template: InputTemplate,
  positions: readonly ArgumentPart[],
  most: number,
): TestCase[] | undefined {
  const subsets = positions.reduce<ArgumentPart[][]>(
    (all, position) => [...all, ...all.map((subset) => [...subset, position])],
    [[]],
  );
  const trials: TestCase[] = [];
  for (const subset of subsets.slice(1).toSorted((a, b) => a.length - b.length)) {
    const fixed = new Set(subset.map(({ name }) => name));
    if (trials.length + countOf(template, fixed) > most) return undefined;
    for (const assignment of allAssignments(template, fixed))
      trials.push({ sample: { template, assignment }, mutations: subset.map(poisonMutation) });
  }
  return trials;
}
