import fc from "fast-check";
import { test } from "vitest";
import { loop, statements, tiled, type Place } from "../../test/nests.ts";

const index = fc.constantFrom("%i", "%j", "%j", "%k", "0");
const place: fc.Arbitrary<Place> = fc.tuple(
  fc.constantFrom("%a", "%b", "%c"),
  index,
  fc.constantFrom<string | number>("%m", "%m", "%p", 24, 3),
  index,
  fc.constantFrom(0, 0, 0, 0, 1, -1, -24),
);
const updates = fc.array(fc.tuple(place, place, place), { minLength: 1, maxLength: 2 });
const order = fc.shuffledSubarray(["i", "j", "k"], { minLength: 2 });
const BOUNDS: Record<string, string> = { i: "%n", j: "%m", k: "%p" };

test("any nest of updates keeps its results", () => {
  const types = fc.constantFrom("i32", "i16");
  const property = fc.property(types, order, updates, fc.boolean(), (type, names, places, writesOnlyC) => {
    const { update } = statements(type);
    const on = (base: string, [, ...rest]: Place): Place => [base, ...rest];
    const steps = places.map(([to, left, right], at) =>
      writesOnlyC ? update(`v${at}`, on("%c", to), on("%a", left), right) : update(`v${at}`, to, left, right),
    );
    const unused = Object.keys(BOUNDS).filter((name) => !names.includes(name));
    const nest = names.reduceRight((inner, name) => loop(name, BOUNDS[name]!, inner), steps.join(""));
    tiled(unused.map((name) => `%${name} = add i32 0, 0`).join("\n") + nest);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});
