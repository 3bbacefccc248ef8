// Finds the pointers that mark the end of the buffer before them, as those of C++ iterators and `std::vector` do.
import { Flag, uniformInt, type Local } from "@phiddle/ir";
import type { BufferProfile } from "./sketch.ts";

/** If the text takes a pointer's distance from another in whole items, the size of one. */
function measuredItemSize({ users }: Local): number | undefined {
  const addresses = users.filter(({ op }) => op === "ptrtoint");
  const distances = addresses.flatMap((address) =>
    address.users.filter((user) => user.op === "sub" && user.operand(0) === address),
  );
  const division = distances.flatMap((distance) => distance.users).find((user) => user.has(Flag.exact));
  const amount = division && uniformInt(division.operand(1));
  if (!amount || amount < 0n) return undefined;
  return division.op === "ashr" || division.op === "lshr" ? 2 ** Number(amount) : Number(amount);
}

/**
 * Makes two pointers a range if the code subtracts them, or if a loop ran off the first (or backwards off the second)
 * and never touched the second's own buffer.
 */
function joinIfRange(begin: BufferProfile, end: BufferProfile, count: number, isLikely: boolean): boolean {
  const isFree = begin !== end && begin.mayBeginRange && !end.range;
  if (!isFree || end.extent > 0 || end.declaredSize > 0) return false;
  const itemSize = end.definition && measuredItemSize(end.definition);
  if (!itemSize && !(isLikely && begin.isTouched) && !begin.hasOutgrownCapacity && !end.hasOutgrownCapacity) return false;
  begin.beginRange({ count, itemSize, isCertain: itemSize !== undefined });
  return true;
}

/**
 * Looks for ranges among adjacent parameters or table slots, and returns whether it found a new one. With `isLikely`,
 * any use of the first pointer is evidence enough.
 */
export function findRanges(pointers: readonly (BufferProfile | undefined)[], count: number, isLikely: boolean): boolean {
  let isFound = false;
  // A wild subscript leaves a table with millions of holes.
  for (const index of Object.keys(pointers).map(Number).toReversed()) {
    const [before, begin, end] = [pointers[index - 2], pointers[index - 1], pointers[index]];
    if (begin && end && !before?.range && joinIfRange(begin, end, count, isLikely)) isFound = true;
  }
  return isFound;
}
