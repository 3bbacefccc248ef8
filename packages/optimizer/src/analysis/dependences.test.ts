import { I64, PTR, sequence, type Value } from "@phiddle/ir";
import { parseLlvm } from "@phiddle/llvm";
import { expect, test } from "vitest";
import { Random } from "../../../ir/test/random.ts";
import { type Affine, valueIn } from "./affine.ts";
import { type Condition, mergeConditions } from "./conditions.ts";
import { ANY, type Distance, EARLIER, independence, LATER, SAME } from "./dependences.ts";
import type { MemoryAccess } from "./memory-access.ts";
import { atom, constant, constantTermOf, plus, type Polynomial, substitute, times, ZERO } from "./polynomial.ts";

const fn = parseLlvm(
  "define void @f(ptr %p, ptr %q, i64 %n) {\n store i32 0, ptr %p\n ret void\n}",
).modules[0]!.functions.get("f")!;
const [p, q] = fn.params.filter(({ type }) => type === PTR) as [Value, Value];
const n = fn.params.find(({ type }) => type === I64)!;
const linear = (rows: number, columns: number): Polynomial => plus(times(atom(n), constant(rows)), constant(columns));
const upTo = (start: Polynomial, ...steps: number[]): Affine => ({ start, steps: steps.map((step) => constant(step)) });

function access(base: Value, offset: Polynomial, steps: Polynomial[], bounds: Affine[], size = 4n): MemoryAccess {
  return { inst: fn.entry.first!, base, size, start: plus(atom(base), offset), steps, bounds };
}

const SINGLE = [upTo(linear(1, -1))];

test("a constant distance decides how many iterations may run at once", () => {
  const [store, load] = [16, 0].map((offset) => access(p, constant(offset), [constant(4)], SINGLE));
  expect(independence(store!, load!, [[1, 3]])).toEqual([]);
  expect(independence(store!, load!, [[1, 4]])).toBeUndefined();
  expect(independence(load!, store!, [LATER])).toEqual([]);
});

test.each([
  ["known", constant(400), 0],
  ["unknown", linear(4, 0), 3],
])("the rows above the diagonal are apart from its own, if their length is %s", (_, row, conditions) => {
  const bounds = [upTo(constant(99)), upTo(constant(-1), 1), upTo(constant(99))];
  const [own, above] = [
    [row, ZERO],
    [ZERO, row],
  ].map((steps) => access(p, ZERO, [...steps, constant(4)], bounds));
  expect(mergeConditions(independence(own!, above!, [SAME])!).length).toBeLessThanOrEqual(conditions);
  expect(independence(own!, above!, [LATER])).toBeUndefined();
});

function iterationsOf(bounds: readonly Affine[], valueOf: (polynomial: Polynomial) => number): number[][] {
  return bounds.reduce<number[][]>(
    (outer, last) =>
      outer.flatMap((at) => {
        const count = Math.max(
          0,
          valueOf(
            valueIn(
              last,
              at.map((iteration) => constant(iteration)),
            ),
          ) + 1,
        );
        return sequence(count).map((iteration) => [...at, iteration]);
      }),
    [[]],
  );
}

test("where the conditions hold, no pair of iterations touches the same byte", () => {
  const random = new Random(1);
  const step = () =>
    random.pick([
      ZERO,
      constant(4),
      constant(4),
      constant(-4),
      constant(8),
      constant(24),
      linear(4, 0),
      linear(4, 0),
      linear(4, 4),
    ]);
  const offset = () => linear(random.pick([0, 0, 0, 4, -4]), random.pick([0, 0, 4, -4, 2, 24]));
  const inner = () =>
    random.pick([upTo(linear(1, -1)), upTo(constant(5)), upTo(constant(-1), 1), upTo(linear(1, -2), -1)]);
  let [proved, dependent] = [0, 0];
  for (let trial = 0; trial < 3000; trial++) {
    const bounds = [random.pick([SINGLE[0]!, upTo(constant(3))]), inner()];
    const source = access(p, offset(), [step(), step()], bounds, random.pick([4n, 4n, 1n, 8n]));
    const steps = source.steps.map((same) => (random.oneIn(3) ? step() : same));
    const sink = access(random.oneIn(4) ? q : p, offset(), steps, random.oneIn(3) ? bounds.with(1, inner()) : bounds);
    const distances = sequence(random.below(3)).map(() =>
      random.pick<Distance>([SAME, LATER, EARLIER, ANY, [1, 3], [1, 1]]),
    );
    const values = new Map([
      [p, constant(1000)],
      [q, constant(900 + random.below(200))],
      [n, constant(random.below(9) - 1)],
    ]);
    const valueOf = (polynomial: Polynomial) => Number(constantTermOf(substitute(polynomial, values)));
    const holds = (condition: Condition) =>
      condition.kind === "apart"
        ? valueOf(condition.least) > 0 || valueOf(condition.greatest) < 0
        : valueOf(condition.value) >= 0;
    const [sources, sinks] = [source, sink].map((one) =>
      iterationsOf(one.bounds, valueOf).map((at) => ({
        at,
        address: valueOf(
          valueIn(
            one,
            at.map((iteration) => constant(iteration)),
          ),
        ),
      })),
    );
    const meet = sources!.some((a) =>
      sinks!.some(
        (b) =>
          b.address - a.address < source.size &&
          a.address - b.address < sink.size &&
          distances.every(
            ([least, greatest], depth) =>
              b.at[depth]! - a.at[depth]! >= least && b.at[depth]! - a.at[depth]! <= greatest,
          ),
      ),
    );
    const conditions = independence(source, sink, distances);
    const isProved = conditions !== undefined && mergeConditions(conditions).every(holds);
    expect(isProved && meet, `trial ${trial}`).toBe(false);
    proved += Number(isProved);
    dependent += Number(meet);
  }
  expect(dependent).toBeGreaterThan(600);
  expect(proved).toBeGreaterThan(0.5 * (3000 - dependent));
});
