// Dependence analysis. Every transformation asks one question: may two accesses touch the same byte, in iterations
// that lie a given distance vector apart? The answer is yes, or the run-time conditions under which they do not.
//
//   a[i + 4] = a[i]          at distances 1 to 3      no, with no condition
//   p[i] = q[i]              at distances 1 to 3      no, unless p is 1 to 3 elements after q
//   a[i][j] = a[k][j]        for k < i                no, if a row is no shorter than the range of j
//
// Within one array the test is exact. Rows of unknown length are first delinearised (Grosser et al.), which leaves
// linear equations, and those are solved over the integers together with the loops' bounds. Otherwise the range of the
// distance between the two addresses must leave out zero. Ask `AliasAnalysis` first, which rules out many pairs.
import { layoutOf } from "./accesses.ts";
import {
  type Affine,
  type Bounds,
  differenceOf,
  domainOf,
  extremesOf,
  invariant,
  iterationAt,
  mayAllHold,
  negationOf,
  offsetBy,
  stepAlong,
  sumOf,
  withIteration,
} from "./affine.ts";
import { type Condition, fromZeroTo, LARGEST_FACTOR, nonNegative } from "./conditions.ts";
import type { MemoryAccess } from "./memory-access.ts";
import {
  constant,
  constantOf,
  constantTermOf,
  divide,
  isConstant,
  leadingTermOf,
  minus,
  plus,
  type Polynomial,
  ZERO,
} from "./polynomial.ts";

/** The limits of the sink's iteration minus the source's, in one loop. */
export type Distance = readonly [least: number, greatest: number];

export const SAME: Distance = [0, 0];
export const LATER: Distance = [1, Infinity];
export const EARLIER: Distance = [-Infinity, -1];
export const ANY: Distance = [-Infinity, Infinity];

const MAX_RANK = 4;
/** In elements. A shorter step is more likely a stride within a row. */
const SHORTEST_ROW = 8;

/** The pairs of iterations, as one nest: the source's loops, and within them the sink's. */
interface Pairs {
  readonly bounds: Bounds;
  /** What else is not negative. */
  readonly facts: readonly Affine[];
  /** The sink's last byte minus the source's first. They overlap if it is from 0 to `width`. */
  readonly gap: Affine;
  readonly width: bigint;
}

function pairsOf(source: MemoryAccess, sink: MemoryAccess, distances: readonly Distance[]): Pairs {
  const outer = source.bounds.map(() => ZERO);
  const inward = ({ start, steps }: Affine): Affine => ({ start, steps: [...outer, ...steps] });
  const width = source.size + sink.size - 2n;
  let gap = offsetBy(differenceOf(inward(sink), source), sink.size - 1n);
  let bounds = [...source.bounds, ...sink.bounds.map(inward)];
  let facts: Affine[] = [];
  for (const [depth, [least, greatest]] of distances.entries()) {
    const own = outer.length + depth;
    const distance = differenceOf(iterationAt(own), iterationAt(depth));
    const keepsPace = plus(stepAlong(gap, depth), stepAlong(gap, own)).size === 0;
    if (least > -Infinity) facts.push(offsetBy(distance, -least));
    if (greatest < Infinity) facts.push(offsetBy(negationOf(distance), greatest));
    if (least !== greatest && !(keepsPace && Number.isFinite(greatest - least))) continue;
    // Counting the distance instead of the sink's iteration cancels the source's, which makes the range far tighter.
    const iteration = offsetBy(
      least === greatest ? iterationAt(depth) : sumOf(iterationAt(depth), iterationAt(own)),
      least,
    );
    const rebased = (affine: Affine): Affine => withIteration(affine, own, iteration);
    facts = [...facts, iterationAt(own), differenceOf(bounds[own]!, iterationAt(own))].map(rebased);
    bounds = bounds.map(rebased).with(own, invariant(constant(greatest - least)));
    gap = rebased(gap);
  }
  return { bounds, facts, gap, width };
}

/** The likeliest length of a row: of the steps with the most unknown factors, the simplest. */
function rowLengthOf({ steps }: Affine): Polynomial | undefined {
  const lengths = steps
    .filter((step) => !isConstant(step))
    .map((step) => (leadingTermOf(step)!.coefficient > 0n ? step : minus(ZERO, step)));
  return lengths.toSorted((a, b) => {
    const [first, second] = [leadingTermOf(a)!, leadingTermOf(b)!];
    return (
      second.atoms.length - first.atoms.length || Number(first.coefficient - second.coefficient) || a.size - b.size
    );
  })[0];
}

/** The same for constant steps: the longest that is far longer than the next. */
function constantRowLengthOf({ steps }: Affine): Polynomial | undefined {
  const lengths = new Set(steps.filter((step) => step.size > 0).map((step) => Math.abs(Number(constantTermOf(step)))));
  const sorted = [...lengths].toSorted((a, b) => b - a);
  const at = sorted.findIndex((length, index) => length >= SHORTEST_ROW * (sorted[index + 1] ?? Infinity));
  return at < 0 ? undefined : constant(sorted[at]!);
}

/** The exact test, for two accesses to one array. */
function independenceBySubscripts({ bounds, facts, gap, width }: Pairs): Condition[] | undefined {
  const conditions: Condition[] = [];
  const assume = (length: Polynomial): void => void conditions.push(...fromZeroTo(length, LARGEST_FACTOR));
  const system = [...domainOf(bounds), ...facts];
  const room: Polynomial[] = [];
  let rest = gap;
  const mayMeet = (): boolean => mayAllHold([...system, rest, offsetBy(negationOf(rest), width)]);
  // Rows of known length need parting only if the loops' bounds do not show that they stay within one.
  for (let rank = 0; rowLengthOf(rest) || mayMeet(); rank++) {
    const row = rowLengthOf(rest) ?? constantRowLengthOf(rest);
    if (!row || rank === MAX_RANK) return undefined;
    const [start, ...steps] = [rest.start, ...rest.steps].map((part) => divide(part, row));
    const rows = { start: start!.quotient, steps: steps.map(({ quotient }) => quotient) };
    rest = { start: start!.remainder, steps: steps.map(({ remainder }) => remainder) };
    // If what remains is shorter than a row, the accesses can meet only in the same row.
    const [least, greatest] = extremesOf(rest, bounds, assume);
    assume(row);
    room.push(minus(row, plus(greatest, constant(1))), plus(row, minus(least, constant(width + 1n))));
    if (room.some((spare) => isConstant(spare) && constantTermOf(spare) < 0n)) return undefined;
    system.push(rows, negationOf(rows));
  }
  return [...conditions, ...room.map(nonNegative)];
}

/**
 * The conditions under which `source` and `sink` never touch the same byte in iterations at these distances, or
 * `undefined` if they may. `distances` are for the outermost loops of both, and say nothing of the rest.
 */
export function independence(
  source: MemoryAccess,
  sink: MemoryAccess,
  distances: readonly Distance[],
): Condition[] | undefined {
  const pairs = pairsOf(source, sink, distances);
  const bits = layoutOf(source.inst).indexBits();
  const signs: Condition[] = [];
  const [low, greatest] = extremesOf(pairs.gap, pairs.bounds, (step) =>
    signs.push(...fromZeroTo(step, LARGEST_FACTOR)),
  );
  const least = minus(low, constant(pairs.width));
  const apart: Condition[] = [...signs, { kind: "apart", least, greatest }];
  if (source.base !== sink.base) return apart;
  const [first, last] = [constantOf(least, bits), constantOf(greatest, bits)];
  if (first !== undefined && last !== undefined && first <= last && (first > 0n || last < 0n)) return signs;
  // An offset that wraps round the address space is beyond the exact test.
  if (![pairs.gap.start, ...pairs.gap.steps].every((part) => isModest(part, bits))) return undefined;
  return independenceBySubscripts(pairs) ?? (isConstant(pairs.gap.start) ? undefined : apart);
}

const isModest = (polynomial: Polynomial, bits: number): boolean =>
  [...polynomial.values()].every(
    ({ coefficient }) => BigInt.asIntN(Math.min(bits - 2, 32), coefficient) === coefficient,
  );

/** The conditions of all the answers, or `undefined` as soon as one is. */
export function allOf(answers: Iterable<readonly Condition[] | undefined>): Condition[] | undefined {
  const conditions: Condition[] = [];
  for (const answer of answers) {
    if (!answer) return undefined;
    conditions.push(...answer);
  }
  return conditions;
}
