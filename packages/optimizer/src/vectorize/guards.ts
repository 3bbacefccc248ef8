// Stores that only some iterations make, as `loop-predicate` leaves them: the others write to a slot that nothing reads.
import { Builder, callIntrinsic, Instruction, madeBy, NO_ATTRS, type Value, VOID } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { isAlwaysWithin, isTouchedBy } from "../analysis/bounds.ts";
import { streamOf, type Stream } from "../analysis/dependences.ts";
import { Evolution } from "../analysis/evolution.ts";
import { isContiguous } from "./cost.ts";

interface Guard {
  readonly pointer: Value;
  readonly condition: Value;
  /** The value of the condition for which the store counts. */
  readonly holds: boolean;
}

const isSpareSlot = (value: Value): boolean => madeBy(value, "alloca")?.users.length === 1;

export function guardOf(inst: Instruction): Guard | undefined {
  const choice = inst.op === "store" ? madeBy(pointerOf(inst), "select") : undefined;
  if (choice?.users.length !== 1) return undefined;
  const [condition, whenTrue, whenFalse] = choice.operands as [Value, Value, Value];
  if (isSpareSlot(whenFalse)) return { pointer: whenTrue, condition, holds: true };
  return isSpareSlot(whenTrue) ? { pointer: whenFalse, condition, holds: false } : undefined;
}

/** Nothing unless the places are neighbours, and valid even in the iterations that skip them. */
export function guardedStreamOf(store: Instruction, evolution: Evolution): Stream | undefined {
  const { loop } = evolution;
  const pointer = guardOf(store)?.pointer;
  const stream = pointer && streamOf(store, evolution, pointer);
  if (!stream || !isContiguous(stream)) return undefined;
  return isTouchedBy(loop.instructions(), store, pointer) || isAlwaysWithin(store, pointer, loop) ? stream : undefined;
}

/** What an instruction needs in lanes: all but an address or a callee. */
export function laneOperandsOf(inst: Instruction): readonly Value[] {
  const { op, operands } = inst;
  const guard = guardOf(inst);
  if (op === "store") return guard ? [inst.operand(0), guard.condition] : [inst.operand(0)];
  return op === "call" ? operands.slice(1) : operands;
}

/** The promise that all its bytes are valid lets the back end blend them, as WebAssembly has no constant memory. */
export function emitMaskedStore(vector: Value, pointer: Value, mask: Value, builder: Builder): void {
  const dereferenceable = builder.fn.module.layout.storeSize(vector.type);
  const call = callIntrinsic(builder, "masked.store", VOID, [vector, pointer, mask]);
  call.argAttrs = [NO_ATTRS, { dereferenceable }, NO_ATTRS];
}
