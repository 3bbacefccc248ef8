// Small helpers for building and grouping arrays, and for computing one when it is first needed.

export const tabulate = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** 0, 1, 2 and so on. */
export const sequence = (length: number): number[] => tabulate(length, (index) => index);

/** The items that have each key. */
export function indexBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** Items that share a key, in the order of their first appearance. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  return [...indexBy(items, keyOf).values()];
}

/** By bisection, in a list that is sorted by the key. */
export function lastAtOrBefore<T>(sorted: readonly T[], bound: number, keyOf: (item: T) => number): T | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyOf(sorted[middle]!) <= bound) low = middle + 1;
    else high = middle;
  }
  return sorted[low - 1];
}

export function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
