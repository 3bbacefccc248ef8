// Where the `freeze`s of a run choose only a few bits, every choice can be tried. That settles whether one of them gives
// all that the second did, which variants, taking each cell by itself, cannot.

const MOST_BITS = 8;

/**
 * Runs the first function with these values for `freeze`. Gives the widths of the lanes that it froze, and whether the
 * second refines that run.
 */
type FreezeAttempt = (frozen: readonly bigint[]) => { readonly widths: readonly number[]; readonly isMatch: boolean };

/**
 * Whether some choice of `freeze` values matches, or `undefined` if there are too many bits to enumerate. Depth first,
 * as one value may decide which `freeze` runs next.
 */
export function anyFreezeMatches(attempt: FreezeAttempt): boolean | undefined {
  for (let chosen: bigint[] = []; ;) {
    const { widths, isMatch } = attempt([...chosen, ...Array<bigint>(MOST_BITS).fill(0n)]);
    if (isMatch) return true;
    if (widths.reduce((sum, width) => sum + width, 0) > MOST_BITS) return undefined;
    const last = widths.findLastIndex((width, at) => (chosen[at] ?? 0n) < (1n << BigInt(width)) - 1n);
    if (last < 0) return false;
    chosen = widths.slice(0, last + 1).map((_, at) => (chosen[at] ?? 0n) + (at === last ? 1n : 0n));
  }
}
