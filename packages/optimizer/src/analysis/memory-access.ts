// The one form of an address in loops: a base pointer, and an affine function of the loops' iterations.
//
//   for i < n { for j <= i { a[i * m + j + 1] } }      start a + 4,  steps [4 * m, 4],  bounds [n - 1, i]
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { latchOf } from "../cfg/loop-form.ts";
import { accessedSize, layoutOf, pointerOf } from "./accesses.ts";
import { type Affine, type Bounds, invariant, stepAlong } from "./affine.ts";
import { atom, basePointerOf, constant, constantOf, minus } from "./polynomial.ts";
import { affineOf, type ScalarEvolution } from "./scalar-evolution.ts";

export interface MemoryAccess extends Affine {
  /** A load or a store. */
  readonly inst: Instruction;
  /** The pointer that the address is an offset from. It is a term of `start`. */
  readonly base: Value;
  /** In bytes. */
  readonly size: bigint;
  readonly bounds: Bounds;
}

/** Stands for a loop's trip count until there is code that computes it. `emitConditions` puts that in its place. */
export const tripCountSymbol = (loop: Loop): Value => latchOf(loop).terminator;
export const symbolicLastOf = (loop: Loop): Affine => invariant(minus(atom(tripCountSymbol(loop)), constant(1)));

/**
 * `evolutions` are those of the loops around the access, outermost first. `undefined` if
 * the address is not affine.
 */
export function memoryAccessOf(
  inst: Instruction,
  evolutions: readonly ScalarEvolution[],
  bounds: Bounds = evolutions.map(({ loop }) => symbolicLastOf(loop)),
  pointer = pointerOf(inst),
): MemoryAccess | undefined {
  const layout = layoutOf(inst);
  const fitsIndex = pointer.type.kind === "ptr" && layout.indexBits(pointer.type) <= layout.indexBits();
  const affine = fitsIndex ? affineOf(pointer, evolutions, layout.indexBits()) : undefined;
  return affine && { ...affine, inst, base: basePointerOf(affine.start), size: BigInt(accessedSize(inst)), bounds };
}

export const isStore = (access: MemoryAccess): boolean => access.inst.op === "store";

/** In bytes, if it is a constant. */
export const strideAlong = (access: MemoryAccess, depth: number): bigint | undefined =>
  constantOf(stepAlong(access, depth), layoutOf(access.inst).indexBits());

export const isContiguousAlong = (access: MemoryAccess, depth: number): boolean =>
  strideAlong(access, depth) === access.size;
