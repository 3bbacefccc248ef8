// Dependence analysis for one loop, by dependence distance. Two accesses with the same constant stride stay a fixed
// distance apart, and that distance decides how many iterations may run at once.
//
//   a[i + 4] = a[i] + 1      distance 4 elements: safe in up to 4 lanes
//   p[i] = q[i] + 1          distance p - q: needs a run-time check
//
// Pairs with different or unknown strides have no distance, and the vectoriser checks that their whole ranges are
// disjoint. Only address space 0 is handled. Nests have tests of their own, in `nests/`.
import type { Instruction } from "@phiddle/ir";
import { accessedSize, layoutOf, pointerOf } from "./accesses.ts";
import type { AliasAnalysis } from "./aliases.ts";
import type { AddRecurrence, ScalarEvolution } from "./scalar-evolution.ts";
import { constantOf, minus, type Polynomial } from "./polynomial.ts";

/** A load or store whose address is an add recurrence. */
export interface StridedAccess {
  readonly inst: Instruction;
  readonly address: AddRecurrence;
  readonly size: bigint;
  /** In bytes, if it is a constant. */
  readonly stride: bigint | undefined;
}

/** Two accesses that may alias, in the order of the loop's body. At least one is a store. */
export interface Dependence {
  readonly earlier: StridedAccess;
  readonly later: StridedAccess;
  /** The later one's address minus the earlier one's, if they have the same constant stride. */
  readonly distance: Polynomial | undefined;
}

export function stridedAccessOf(
  inst: Instruction,
  evolution: ScalarEvolution,
  pointer = pointerOf(inst),
): StridedAccess | undefined {
  const address = pointer.type.kind === "ptr" && pointer.type.space === 0 ? evolution.of(pointer) : undefined;
  if (!address) return undefined;
  const stride = constantOf(address.step, layoutOf(inst).indexBits());
  return { inst, address, size: BigInt(accessedSize(inst)), stride };
}

export function dependencesAmong(accesses: readonly StridedAccess[], aliases: AliasAnalysis): Dependence[] {
  return accesses.flatMap((later, index) =>
    accesses
      .slice(0, index)
      .filter((earlier) => aliases.mayEverConflict(earlier.inst, later.inst))
      .map((earlier) => {
        const keepsPace = earlier.stride !== undefined && earlier.stride === later.stride;
        return { earlier, later, distance: keepsPace ? minus(later.address.start, earlier.address.start) : undefined };
      }),
  );
}

export function constantDistance({ earlier, distance }: Dependence): bigint | undefined {
  return distance && constantOf(distance, layoutOf(earlier.inst).indexBits());
}

/**
 * The least and greatest distances that make `lanes` lanes illegal. In lanes, `earlier` overtakes the `later` of the
 * preceding iterations, and at these distances the two touch the same bytes.
 */
export function harmfulDistances({ earlier, later }: Dependence, lanes: number): [bigint, bigint] {
  const [near, far] = [earlier.stride!, earlier.stride! * BigInt(lanes - 1)];
  const [least, greatest] = near < far ? [near, far] : [far, near];
  return [least - later.size + 1n, greatest + earlier.size - 1n];
}
