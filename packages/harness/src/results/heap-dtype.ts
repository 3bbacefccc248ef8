// Guesses what the blocks that a program allocates hold, since `malloc` does not say.
import { laneType, loopsOf, type Module, type Value } from "@phiddle/ir";
import { dtypeOf, dtypeSize, type NumberDtype } from "@phiddle/protocol/buffers";

/** How many stores outside a loop one inside it counts for. */
const WEIGHT_IN_LOOP = 16;

function isOnStack(address: Value): boolean {
  while (address.kind === "instruction" && address.op === "getelementptr") address = address.operand(0);
  return address.kind === "instruction" && address.op === "alloca";
}

const guesses = new WeakMap<Module, NumberDtype>();

/** The type that is stored most, off the stack. */
export function mostStored(module: Module): NumberDtype {
  if (guesses.has(module)) return guesses.get(module)!;
  const weights = new Map<NumberDtype, number>();
  for (const store of module.instructions()) {
    if (store.op !== "store" || isOnStack(store.operand(1))) continue;
    const dtype = dtypeOf(laneType(store.operand(0).type));
    if (!dtype || dtype === "ptr") continue;
    const weight = loopsOf(store.block.fn).around(store.block) ? WEIGHT_IN_LOOP : 1;
    weights.set(dtype, (weights.get(dtype) ?? 0) + weight);
  }
  const dtype = [...weights].toSorted(([, a], [, b]) => b - a)[0]?.[0] ?? "i8";
  guesses.set(module, dtype);
  return dtype;
}

/** For a block of `size` bytes, which is left as bytes if it would not hold whole elements. */
export function heapDtype(module: Module, size: number): NumberDtype {
  const dtype = mostStored(module);
  return size % dtypeSize(dtype, module.layout) === 0 ? dtype : "i8";
}
