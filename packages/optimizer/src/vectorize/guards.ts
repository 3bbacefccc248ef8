// Masked stores. `loop-predicate` leaves a conditional store as one whose address selects between the real pointer and
// a dummy slot, and this recognises that form.
import { Instruction, madeBy, type Value } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { isAlwaysWithin, isTouchedBy } from "../analysis/bounds.ts";
import { type StridedAccess, stridedAccessOf } from "../analysis/strided-accesses.ts";
import { ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { isContiguous } from "./cost.ts";

interface Guard {
  readonly pointer: Value;
  readonly condition: Value;
  /** The value of the condition for which the store counts. */
  readonly holds: boolean;
}

const isDummySlot = (value: Value): boolean => madeBy(value, "alloca")?.users.length === 1;

export function guardOf(inst: Instruction): Guard | undefined {
  const choice = inst.op === "store" ? madeBy(pointerOf(inst), "select") : undefined;
  if (choice?.users.length !== 1) return undefined;
  const [condition, whenTrue, whenFalse] = choice.operands as [Value, Value, Value];
  if (isDummySlot(whenFalse)) return { pointer: whenTrue, condition, holds: true };
  return isDummySlot(whenTrue) ? { pointer: whenFalse, condition, holds: false } : undefined;
}

/** `undefined` unless the addresses are consecutive, and dereferenceable even in the iterations that skip the store. */
export function maskedAccessOf(store: Instruction, evolution: ScalarEvolution): StridedAccess | undefined {
  const { loop } = evolution;
  const pointer = guardOf(store)?.pointer;
  const access = pointer && stridedAccessOf(store, evolution, pointer);
  if (!access || !isContiguous(access)) return undefined;
  return isTouchedBy(loop.instructions(), store, pointer) || isAlwaysWithin(store, pointer, loop) ? access : undefined;
}

/** What an instruction needs in lanes: all but an address or a callee. */
export function laneOperandsOf(inst: Instruction): readonly Value[] {
  const { op, operands } = inst;
  const guard = guardOf(inst);
  if (op === "store") return guard ? [inst.operand(0), guard.condition] : [inst.operand(0)];
  return op === "call" ? operands.slice(1) : operands;
}
