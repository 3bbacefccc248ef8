// The kinds of `memref.atomic_rmw`, which are also the reductions of `affine.parallel`.
import type { CombiningKind } from "./combine.ts";

/** In the order by which the generic form numbers them. The names of those on floats end in `f`. */
export const ATOMIC_KINDS: readonly (readonly [string, CombiningKind | undefined])[] = [
  ["addf", "add"],
  ["addi", "add"],
  ["andi", "and"],
  ["assign", undefined],
  ["maximumf", "maximumf"],
  ["maxnumf", "maxnumf"],
  ["maxs", "maxsi"],
  ["maxu", "maxui"],
  ["minimumf", "minimumf"],
  ["minnumf", "minnumf"],
  ["mins", "minsi"],
  ["minu", "minui"],
  ["mulf", "mul"],
  ["muli", "mul"],
  ["ori", "or"],
  ["xori", "xor"],
];

/** -1 for none. Older releases wrote `minf` and `maxf`. */
export function atomicKindNumber(spelling: string): number {
  const current = spelling.replace(/^(min|max)f$/, "$1imumf");
  return ATOMIC_KINDS.findIndex(([name]) => name === current);
}
