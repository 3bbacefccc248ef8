import fc from "fast-check";
import { expect, test } from "vitest";
import type { Arguments, Host } from "../../host.ts";
import { PURE_MATH } from "./math.ts";

function call(name: string, ...operands: number[]): unknown {
  return PURE_MATH[name]!({} as Host, { float: () => operands.shift()! } as Arguments);
}

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const SEEDED = { seed: 1, numRuns: 1000 };

test("hypot is exact for Pythagorean triples, at any scale", () => {
  const triples = fc.property(between(1, 2 ** 26), between(1, 2 ** 26), between(-1074, 960), (m, n, exponent) => {
    const unit = 2 ** exponent;
    expect(call("hypot", (m * m - n * n) * unit, 2 * m * n * unit)).toBe((m * m + n * n) * unit);
  });
  fc.assert(triples, SEEDED);
});

test("powers and roots of whole numbers are exact", () => {
  const powers = fc.property(between(1, 1500), (base) => {
    const [square, cube] = [base * base, base * base * base];
    const results = [
      call("cbrt", -cube),
      call("pow", base, 5),
      call("pow", square, 1.5),
      call("pow", square * square, 0.25),
    ];
    expect(results).toEqual([-base, square * cube, cube, base]);
  });
  fc.assert(powers, SEEDED);
});

test("so are the powers of two and ten, and their logarithms", () => {
  for (let exponent = -1074, power = Number.MIN_VALUE; exponent < 1024; exponent++, power *= 2) {
    expect([call("exp2", exponent), call("log2", power)]).toEqual([power, exponent]);
  }
  for (let exponent = 0, power = 1; exponent <= 22; exponent++, power *= 10) {
    expect([call("exp10", exponent), call("log10", power)]).toEqual([power, exponent]);
  }
});

test.each([
  [Infinity, NaN, Infinity],
  [NaN, 0, NaN],
  [-0, -3, 3],
  [Number.MAX_VALUE, 1, Number.MAX_VALUE],
  [Number.MAX_VALUE, Number.MAX_VALUE, Infinity],
])("hypot(%d, %d) is %d", (x, y, expected) => expect(call("hypot", x, y)).toBe(expected));
