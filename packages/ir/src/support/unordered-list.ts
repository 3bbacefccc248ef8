// Unordered lists, such as a value's users or a phi's blocks. Most are tiny, and are searched. A long one gets a hash
// index, so finding, replacing or removing an item takes constant time at any length. Besides `push`, only these
// functions may edit such a list.

/** An empty list with room for two. `[]` would make room for 17 at its first push. */
export function tinyList<T extends object>(): T[] {
  const list: object[] = [tinyList, tinyList];
  list.pop();
  list.pop();
  return list as T[];
}

/** Up to this length, searching is quicker than keeping an index. */
const SHORT = 128;

/** The positions of each item of a long list. Some may be stale, and are checked on use. */
class Index {
  readonly positions = new Map<unknown, number[]>();
  /** Items from this position on have been pushed since the last look-up. */
  seenLength = 0;

  note(item: unknown, position: number): void {
    const positions = this.positions.get(item);
    if (positions) positions.push(position);
    else this.positions.set(item, [position]);
  }
}

const indexes = new WeakMap<readonly unknown[], Index>();

function notedPositions(list: readonly unknown[], item: unknown): number[] {
  const index = indexes.get(list) ?? new Index();
  indexes.set(list, index);
  for (; index.seenLength < list.length; index.seenLength++) index.note(list[index.seenLength], index.seenLength);
  return index.positions.get(item) ?? [];
}

/** One of the places where the item stands, or -1. */
export function positionIn<T>(list: readonly T[], item: T): number {
  if (list.length <= SHORT) return list.indexOf(item);
  const positions = notedPositions(list, item);
  while (positions.length > 0 && list[positions.at(-1)!] !== item) positions.pop();
  return positions.at(-1) ?? -1;
}

/** All the places where the item stands. */
export function positionsIn<T>(list: readonly T[], item: T): number[] {
  const candidates = list.length <= SHORT ? list.keys() : new Set(notedPositions(list, item));
  return [...candidates].filter((position) => list[position] === item);
}

export function replaceAt<T>(list: readonly T[], position: number, item: T): void {
  (list as T[])[position] = item;
  if (list.length > SHORT) indexes.get(list)?.note(item, position);
}

/** The last item takes the place. */
function fillFromEnd(list: readonly unknown[], position: number): void {
  replaceAt(list, position, list[list.length - 1]);
  (list as unknown[]).pop();
  if (list.length === SHORT) indexes.delete(list);
  const index = list.length > SHORT ? indexes.get(list) : undefined;
  if (index) index.seenLength = Math.min(index.seenLength, list.length);
}

/** A short list keeps its order. */
export function removeAt(list: readonly unknown[], position: number): void {
  if (list.length > SHORT) fillFromEnd(list, position);
  else (list as unknown[]).splice(position, 1);
}

/** Removes one occurrence of an item that is in the list. The last item takes its place. */
export function removeOne<T>(list: T[], item: T): void {
  if (list.length > SHORT) return fillFromEnd(list, positionIn(list, item));
  list[list.lastIndexOf(item)] = list[list.length - 1]!;
  list.pop();
}

export function removeAll(list: readonly unknown[]): void {
  if (list.length > SHORT) indexes.delete(list);
  // Setting the length would call into the runtime.
  while (list.length > 0) (list as unknown[]).pop();
}
