import { describe, expect, test } from "vitest";
import { Random } from "../../test/random.ts";
import { errorInUlps } from "../../test/reals.ts";
import { type ElementaryOp, UNARY_ELEMENTARY_OPS } from "../ops.ts";
import { tabulate } from "../support/lists.ts";
import { evaluateElementary } from "./evaluate.ts";

const SAMPLES = Number(process.env.MATH_SAMPLES ?? 600);

const SEAMS = [
  Math.LN2 / 2,
  -Math.LN2 / 2,
  Math.LN2 / 4,
  Math.SQRT2,
  Math.SQRT1_2,
  Math.SQRT2 - 1,
  Math.SQRT1_2 - 1,
  Math.PI / 4,
  0.2824,
  1,
];
const LOWEST: Partial<Record<ElementaryOp, number>> = { log: 0, log2: 0, log10: 0, log1p: -1 };

describe.each(["float", "double"] as const)("%s", (format) => {
  const isDouble = format === "double";
  const narrow = isDouble ? Number : Math.fround;
  const [least, most] = isDouble ? [-1074, 1023] : [-149, 127];
  const random = new Random(1);
  const fraction = (): number => (random.below(2 ** 26) + random.below(2 ** 27) / 2 ** 27) / 2 ** 26;
  const within = (bound: number): number => (2 * fraction() - 1) * bound;
  const ofEachExponent = (): number[] => tabulate(most - least + 1, (at) => (1 + fraction()) * 2 ** (least + at));
  const compute = (op: ElementaryOp, x: number, y?: number): number => evaluateElementary(op, format, x, y);

  function expectWithinOneUlp(op: ElementaryOp, cases: number[][]): void {
    const errors = cases.map((args) => {
      const [x, y] = args.map(narrow) as [number, number?];
      return { x, y, error: errorInUlps(op, isDouble, compute(op, x, y), x, y) };
    });
    const worst = errors.reduce((a, b) => (b.error > a.error ? b : a));
    if (process.env.MATH_SAMPLES) console.log(format, op, JSON.stringify(worst));
    expect(worst.error, JSON.stringify(worst)).toBeLessThan(1);
  }

  test.each(UNARY_ELEMENTARY_OPS)("%s is within 1 ulp", (op) => {
    const values = [
      ...ofEachExponent().map((x) => (LOWEST[op] === undefined && random.below(2) ? -x : x)),
      ...tabulate(SAMPLES, (at) => within([0.5, 1, 2, 6, 25, -least][at % 6]!)),
      // Where the reductions change from one case to the next, and errors are largest.
      ...tabulate(SAMPLES, () => random.pick(SEAMS) * (1 + within(0.01))),
      ...tabulate(SAMPLES / 6, () => 1 + within(2 ** -random.below(24))),
      ...tabulate(SAMPLES / 6, () => (random.below(2 ** (1 + random.below(27))) * Math.PI) / 2),
    ];
    const inDomain = values.filter((x) => narrow(x) > (LOWEST[op] ?? -Infinity));
    expectWithinOneUlp(
      op,
      inDomain.map((x) => [x]),
    );
  });

  test("pow is within 1 ulp", () => {
    const bases = [
      ...ofEachExponent(),
      ...tabulate(SAMPLES, (at) => 1 + within(at % 4 ? 0.5 : 2 ** -random.below(22))),
    ];
    const inDomain = bases.filter((x) => narrow(x) !== 1);
    expectWithinOneUlp(
      "pow",
      inDomain.map((x) => [x, within(-least) / Math.log2(x)]),
    );
  });

  test.each(["atan2", "hypot"] as const)("%s is within 1 ulp", (op) => {
    const sides = ofEachExponent();
    const pairs = [
      ...sides.flatMap((x) => [
        [x, within(x / 2)],
        [within(x / 2), -x],
        [x, random.pick(sides)],
      ]),
      ...tabulate(64, (at) => [(at % 8) * 2 ** least, (at >> 3) * 2 ** least]),
      ...tabulate(SAMPLES, () => [within(4), within(4)]),
    ];
    expectWithinOneUlp(
      op,
      pairs.filter((pair) => pair.every(narrow)),
    );
  });

  test.each(["atan2", "hypot"] as const)("%s has the special values of C", (op) => {
    const values = [0, -0, 1, -1, Infinity, -Infinity, NaN];
    const table = (f: (x: number, y: number) => number) => values.map((x) => values.map((y) => f(x, y)));
    expect(table((x, y) => compute(op, x, y))).toEqual(table((x, y) => narrow(Math[op](x, y))));
  });

  test.each(UNARY_ELEMENTARY_OPS)("%s has the special values of C", (op) => {
    const others = { exp2: (x: number) => 2 ** x, erf: Math.tanh };
    const reference = op === "exp2" || op === "erf" ? others[op] : Math[op];
    const outside = LOWEST[op] === undefined ? [] : [1 + LOWEST[op], -1, -1.5, -(2 ** most)];
    const values = [0, -0, Infinity, -Infinity, NaN, ...outside];
    expect(values.map((x) => compute(op, x))).toEqual(values.map((x) => narrow(reference(x))));
  });

  test("pow has the special values of C", () => {
    const magnitudes = [0, 2 ** least, 0.25, 0.5, 1, 2, 3, 4, 2 ** 23 + 1, 2 ** most, Infinity, NaN];
    const values = magnitudes.flatMap((x) => [x, -x]);
    for (const [x, y] of values.flatMap((base) => values.map((exponent) => [base, exponent] as const))) {
      const expected = x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : narrow(x ** y);
      const isExact = !Number.isFinite(expected) || expected === 0 || Math.abs(expected) === 1;
      if (isExact) expect(compute("pow", x, y), `${x} ** ${y}`).toBe(expected);
      else expect(compute("pow", x, y) / expected, `${x} ** ${y}`).toBeCloseTo(1, 6);
    }
  });

  test("powers of two and ten, and their logarithms, are as their literals", () => {
    for (let n = least; n <= most; n++) {
      const power = Number(n < 0 ? 0.5 ** -n : 2n ** BigInt(n));
      expect([compute("exp2", n), compute("pow", 2, n), compute("log2", power)]).toEqual([power, power, n]);
    }
    for (let n = -30; n <= 30; n++) expect(compute("pow", 10, n)).toBe(narrow(Number(`1e${n}`)));
    for (let n = 0; n <= 10; n++) expect(compute("log10", 10 ** n)).toBe(n);
  });
});
