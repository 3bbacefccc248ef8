// Lists of positions and sizes.
import type { Size } from "@phiddle/ir";

export const range = (length: number, start = 0): number[] => Array.from({ length }, (_, step) => start + step);

export function inversePermutation(permutation: readonly number[]): number[] {
  const inverted = [...permutation];
  for (const [from, to] of permutation.entries()) inverted[to] = from;
  return inverted;
}

export const repeated = <T>(item: T, length: number): T[] => Array<T>(length).fill(item);

/** Whether two lists of sizes can be equal at run time: a `?` matches any size. */
export function areCompatible(left: readonly Size[], right: readonly Size[]): boolean {
  const mayEqual = (size: Size, axis: number): boolean => size === "?" || right[axis] === "?" || size === right[axis];
  return left.length === right.length && left.every(mayEqual);
}

export const dynamicCount = (sizes: readonly Size[]): number => sizes.filter((size) => size === "?").length;

/** Cuts a list into consecutive groups of these lengths. */
export function splitInto<T>(items: readonly T[], lengths: readonly number[]): T[][] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return items.slice(end - length, end);
  });
}
