// Whether a system of linear inequalities has a solution in integers, by Fourier-Motzkin elimination. Each inequality is
// divided by the greatest common divisor of its coefficients and rounded, as in Pugh's Omega test.
//
//   100 * i + j = 0,   1 <= j <= 99     =>     1 <= -100 * i <= 99     =>     i <= -1,  i >= 0:   no solution
//
// Only "no solution" is certain. A system that grows too large is taken to have one.

/** `row[0] + row[1] * x1 + row[2] * x2 + ... >= 0`. All rows of a system are equally long. */
export type Inequality = readonly number[];

const MAX_ROWS = 120;
/** Within these limits, a sum of two products is exact. */
const LARGEST = 2 ** 20;
const LARGEST_CONSTANT = 2 ** 31;

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** The rows by their direction. Of those that are parallel, only the tightest is kept. */
type System = Map<string, Inequality>;

/** Rounds a row and adds it, unless it is plainly false. */
function add(system: System, row: Inequality): boolean {
  let divisor = 0;
  for (let column = 1; column < row.length && divisor !== 1; column++) divisor = gcd(row[column]!, divisor);
  if (divisor === 0) return row[0]! >= 0;
  const rounded = divisor === 1 ? row : row.map((coefficient) => Math.floor(coefficient / divisor));
  // Leaving a row out can only add solutions.
  if (rounded.some((coefficient, column) => Math.abs(coefficient) > (column > 0 ? LARGEST : LARGEST_CONSTANT)))
    return true;
  const key = rounded.slice(1).join();
  if (rounded[0]! < (system.get(key)?.[0] ?? Infinity)) system.set(key, rounded);
  return true;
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

/** Replaces the rows that name a column by the combinations that do not. Says whether none was false. */
function eliminate(system: System, column: number): boolean {
  const [lowers, uppers]: [Inequality[], Inequality[]] = [[], []];
  for (const [key, row] of system) {
    if (row[column] === 0) continue;
    (row[column]! > 0 ? lowers : uppers).push(row);
    system.delete(key);
  }
  return lowers.every((lower) =>
    uppers.every((upper) =>
      add(
        system,
        lower.map((coefficient, at) => upper[at]! * lower[column]! - coefficient * upper[column]!),
      ),
    ),
  );
}

export function isSatisfiable(rows: readonly Inequality[]): boolean {
  const system: System = new Map();
  if (!rows.every((row) => !row.every(Number.isSafeInteger) || add(system, row))) return false;
  while (system.size > 0 && system.size <= MAX_ROWS) {
    if (!eliminate(system, cheapestColumn([...system.values()]))) return false;
  }
  return true;
}
