// Whether a system of linear inequalities has a solution in integers, by Fourier-Motzkin elimination. Each inequality is
// divided by the greatest common divisor of its coefficients and rounded, as in Pugh's Omega test.
//
//   100 * i + j = 0,   1 <= j <= 99     =>     1 <= -100 * i <= 99     =>     i <= -1,  i >= 0:   no solution
//
// Only "no solution" is certain. A system that grows too large is taken to have one.

/** `row[0] + row[1] * x1 + row[2] * x2 + ... >= 0`. All rows of a system are equally long. */
export type Inequality = readonly number[];

const MAX_ROWS = 120;
/** Below this, the sum of two products of coefficients may be checked for exactness. */
const LARGEST = 2 ** 52;

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** Rounds each row, and keeps the tightest of those that are parallel. `undefined` if one is plainly false. */
function tightened(rows: readonly Inequality[]): Inequality[] | undefined {
  const tightest = new Map<string, Inequality>();
  for (const row of rows) {
    let divisor = 0;
    for (let column = 1; column < row.length; column++) divisor = gcd(row[column]!, divisor);
    if (divisor === 0 && row[0]! < 0) return undefined;
    if (divisor === 0) continue;
    const rounded = divisor === 1 ? row : row.map((coefficient) => Math.floor(coefficient / divisor));
    const key = rounded.slice(1).join();
    if (rounded[0]! < (tightest.get(key)?.[0] ?? Infinity)) tightest.set(key, rounded);
  }
  return [...tightest.values()];
}

/** The column to eliminate next: one that loses no precision if there is one, and that makes the fewest new rows. */
function cheapestColumn(rows: readonly Inequality[]): number {
  let [best, least] = [0, Infinity];
  for (let column = 1; column < rows[0]!.length; column++) {
    let [lower, upper, highest, lowest] = [0, 0, 0, 0];
    for (const row of rows) {
      const coefficient = row[column]!;
      if (coefficient > 0) lower++;
      if (coefficient < 0) upper++;
      highest = Math.max(highest, coefficient);
      lowest = Math.min(lowest, coefficient);
    }
    const cost = lower * upper + Math.min(highest, -lowest) * MAX_ROWS ** 2;
    if (lower + upper > 0 && cost < least) [best, least] = [column, cost];
  }
  return best;
}

function eliminate(rows: readonly Inequality[], column: number): Inequality[] {
  const rest = rows.filter((row) => row[column] === 0);
  for (const lower of rows) {
    for (const upper of lower[column]! > 0 ? rows : []) {
      if (upper[column]! >= 0) continue;
      const [up, down] = [lower[column]!, -upper[column]!];
      const isExact = lower.every(
        (coefficient, at) => Math.abs(coefficient * down) + Math.abs(upper[at]! * up) < LARGEST,
      );
      if (isExact) rest.push(lower.map((coefficient, at) => coefficient * down + upper[at]! * up));
    }
  }
  return rest;
}

export function isSatisfiable(system: readonly Inequality[]): boolean {
  let rows = tightened(system.filter((row) => row.every((coefficient) => Math.abs(coefficient) < LARGEST)));
  while (rows && rows.length > 0 && rows.length <= MAX_ROWS) rows = tightened(eliminate(rows, cheapestColumn(rows)));
  return rows !== undefined;
}
