// Lists in no order, such as a value's users. Most are tiny, and removal takes constant time however long one is.

/** An empty list with room for two. `[]` would make room for 17 at its first push. */
export function tinyList<T extends object>(): T[] {
  const list: object[] = [tinyList, tinyList];
  list.pop();
  list.pop();
  return list as T[];
}

/** Up to this length, searching is quicker than keeping hints. */
const SHORT = 128;

/** Where items stood when they were last seen. The list is edited behind their back, so each is checked before use. */
class Hints<T> {
  readonly #positions = new Map<T, number[]>();
  /** Items from here on were appended since. */
  seenLength = 0;

  note(item: T, position: number): void {
    const positions = this.#positions.get(item);
    if (positions) positions.push(position);
    else this.#positions.set(item, [position]);
  }

  take(list: readonly T[], item: T): number {
    for (; this.seenLength < list.length; this.seenLength++) this.note(list[this.seenLength]!, this.seenLength);
    const positions = this.#positions.get(item) ?? [];
    while (positions.length > 0) {
      const position = positions.pop()!;
      if (list[position] === item) return position;
    }
    return list.lastIndexOf(item);
  }
}

const hintsByList = new WeakMap<unknown[], Hints<unknown>>();

function removeByHints(list: unknown[], item: unknown): void {
  const hints = hintsByList.get(list) ?? new Hints();
  hintsByList.set(list, hints);
  const position = hints.take(list, item);
  list[position] = list[list.length - 1];
  hints.note(list[position], position);
  list.pop();
  hints.seenLength = list.length;
}

/** Removes one occurrence of an item that is in the list. The last item takes its place. */
export function removeOne<T>(list: T[], item: T): void {
  if (list.length > SHORT) return removeByHints(list, item);
  list[list.lastIndexOf(item)] = list[list.length - 1]!;
  list.pop();
}
