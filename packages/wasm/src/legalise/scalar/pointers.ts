// Pointers, which are an `i32` here, to and from the integers that hold them in the source's layout.
import type { MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { Integers } from "./integers.ts";
import type { Limbs } from "./limbs.ts";
import { toI64 } from "./words.ts";

/** Addresses lie below 2^31, so extending the sign keeps both them and sentinels such as -1. */
export const pointerToI64 = (code: MachineBuilder, pointer: MachineNode): MachineNode =>
  pointer.whole ?? toI64(code, pointer, true);

function pointerFromI64(code: MachineBuilder, whole: MachineNode): MachineNode {
  const pointer = whole.op === "i64.load" ? code.reread(whole, "i32.load") : code.op("i32.wrap_i64", whole);
  pointer.whole = whole;
  return pointer;
}

/** An integer of the pointer's size in memory. */
export function pointerToBits(code: MachineBuilder, bits: number, pointer: MachineNode): MachineNode[] {
  if (bits <= 32) return new Integers(code, 32).resize([pointer], bits, false);
  return new Integers(code, 64).resize([pointerToI64(code, pointer)], bits, true);
}

export function pointerFromBits(code: MachineBuilder, [low]: Limbs): MachineNode {
  return low!.type === "i32" ? low! : pointerFromI64(code, low!);
}

/** A choice between values, which keeps all the bits of any pointers among their parts. */
export function selectParts(
  code: MachineBuilder,
  condition: MachineNode,
  whenTrue: Limbs,
  whenFalse: Limbs,
): MachineNode[] {
  return whenTrue.map((a, index) => {
    const b = whenFalse[index]!;
    const chosen = code.select(condition, a, b);
    if (chosen === a || chosen === b || !(a.whole || b.whole)) return chosen;
    chosen.whole = code.select(condition, pointerToI64(code, a), pointerToI64(code, b));
    return chosen;
  });
}
