// Stack allocations and their lifetimes.
import { Fault, type Instruction } from "@phiddle/ir";
import type { Pointer } from "@phiddle/runtime";
import { endInvariant } from "../contracts/invariants.ts";
import type { Allocation } from "../memory/allocations.ts";
import { laneOf, startOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import type { Lane } from "../values/lanes.ts";
import { BYTES_PER_TICK, definedBits } from "./accesses.ts";

/** It lasts until the call at `depth` returns. `name` is that of the value that points at it, without its `%`. */
export function allocateOnStack(
  state: State,
  name: string,
  size: number,
  align: number,
  depth = state.depth,
): Allocation {
  const allocation = state.memory.allocate({ kind: "stack", name, size, align, origin: state.origin });
  state.stack.push({ allocation, depth });
  state.ticks -= Math.floor(size / BYTES_PER_TICK);
  return allocation;
}

/** Frees the current call's stack allocations, but for the first `kept` of the whole stack. */
export function unwindStack(state: State, kept = 0): void {
  const { stack, memory, origin } = state;
  while (stack.length > kept && stack.at(-1)!.depth >= state.depth) {
    memory.allocations.setStatus(stack.pop()!.allocation, "dead", origin);
  }
}

/** What `stacksave` gives is the count of stack allocations, plus 1. */
export function restoreStack(state: State, saved: Lane): void {
  const count = Number(definedBits(saved, "the stack is restored from")) - 1;
  if (count < 0 || saved.provenance !== 0)
    throw new Fault("ub", "the stack is restored from what 'llvm.stacksave' did not give");
  unwindStack(state, count);
}

export function allocateFor(state: State, alloca: Instruction, size: number): Allocation {
  const allocation = allocateOnStack(state, alloca.name ?? "", size, alloca.align);
  const hasMarkers = alloca.users.some((user) => user.op === "lifetime.start");
  if (hasMarkers) state.memory.allocations.setStatus(allocation, "dormant", undefined);
  return allocation;
}

export function runAlloca(state: State, inst: Instruction): Lane {
  const count = Number(definedBits(state.readScalar(inst.operand(0)), "the size of 'alloca' is"));
  return laneOf(startOf(allocateFor(state, inst, count * state.code.module.layout.allocSize(inst.elementType))));
}

/** Lifetime markers are ignored unless they point at the start of a stack allocation. */
export function markLifetime(state: State, pointer: Pointer, starts: boolean): void {
  const { allocations, bytes } = state.memory;
  const allocation = allocations.get(pointer.allocation);
  if (allocation?.kind !== "stack" || allocation.status === "dead" || allocation.start !== pointer.address) return;
  endInvariant(state, allocation);
  if (!starts) return allocations.setStatus(allocation, "dormant", state.origin);
  allocations.setStatus(allocation, "live", undefined);
  bytes.blank(allocation.start, allocation.size);
  state.ticks -= Math.floor(allocation.size / BYTES_PER_TICK);
}
