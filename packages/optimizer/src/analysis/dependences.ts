// Which accesses of a loop may touch the same bytes in different iterations.
import type { Instruction } from "@phiddle/ir";
import { accessedSize, layoutOf, pointerOf } from "./accesses.ts";
import type { Aliases } from "./aliases.ts";
import type { Evolution, Recurrence } from "./evolution.ts";
import { constantOf, minus, type Polynomial } from "./polynomial.ts";

/** A load or store whose address is a recurrence. */
export interface Stream {
  readonly inst: Instruction;
  readonly address: Recurrence;
  readonly size: bigint;
  /** In bytes, if it is a constant. */
  readonly stride: bigint | undefined;
}

/** Two streams that alias analysis cannot tell apart, in the order of the loop's body. One at least is a store. */
export interface Dependence {
  readonly earlier: Stream;
  readonly later: Stream;
  /** From the earlier's address to the later's, if they move at one constant stride. */
  readonly distance: Polynomial | undefined;
}

export function streamOf(inst: Instruction, evolution: Evolution, pointer = pointerOf(inst)): Stream | undefined {
  const address = pointer.type.kind === "ptr" && pointer.type.space === 0 ? evolution.of(pointer) : undefined;
  if (!address) return undefined;
  const stride = constantOf(address.step, layoutOf(inst).indexBits());
  return { inst, address, size: BigInt(accessedSize(inst)), stride };
}

export function dependencesAmong(streams: readonly Stream[], aliases: Aliases): Dependence[] {
  return streams.flatMap((later, index) =>
    streams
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
 * When `lanes` iterations run at once, the earlier access overtakes the later one of the iterations before it.
 * These are the least and greatest distances at which the two then touch the same bytes.
 */
export function harmfulDistances({ earlier, later }: Dependence, lanes: number): [bigint, bigint] {
  const [near, far] = [earlier.stride!, earlier.stride! * BigInt(lanes - 1)];
  const [least, greatest] = near < far ? [near, far] : [far, near];
  return [least - later.size + 1n, greatest + earlier.size - 1n];
}
