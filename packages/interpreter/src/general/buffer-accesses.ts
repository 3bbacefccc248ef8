// Reports each use of an input buffer to the `onAccess` listener, before it is checked. Input inference learns sizes
// and types from these.
import type { Pointer } from "@phiddle/runtime";
import { FRAME_CALL_SITE, FRAME_WORDS } from "../call-stack.ts";
import type { BufferAccess } from "../listeners.ts";
import type { State } from "../state.ts";

const CALLS_IN_PATH = 4;

function callPathHashOf({ pc, depth, frames }: State): number {
  let hash = pc;
  for (let row = depth; row > Math.max(1, depth - CALLS_IN_PATH); row--) {
    hash = Math.imul(hash, 65_599) ^ frames[row * FRAME_WORDS + FRAME_CALL_SITE]!;
  }
  return hash;
}

/** The buffers are a run's first allocations, so their ids count up from 1. */
export function report(state: State, pointer: Pointer, use: Pick<BufferAccess, "kind" | "size" | "type">): void {
  const allocation = state.memory.allocationOf(pointer);
  if (allocation?.kind !== "buffer") return;
  let offset = pointer.address - allocation.start;
  if (offset !== (offset | 0)) offset = Number(BigInt.asIntN(8 * state.code.module.layout.pointerSize, BigInt(offset)));
  // The fields are listed, as spreading `use` would take longer than all the rest of the access.
  state.onAccess?.({
    kind: use.kind,
    size: use.size,
    type: use.type,
    buffer: allocation.id - 1,
    offset,
    inst: state.visibleInstruction!,
    callPathHash: callPathHashOf(state),
  });
}

/**
 * Reports that `dereferenceable` or `inbounds` needs the buffer to reach `distance` bytes after the pointer, or before
 * it.
 */
export function reportClaim(state: State, pointer: Pointer, distance: number): void {
  const first = { ...pointer, address: pointer.address + Math.min(0, distance) };
  if (state.onAccess) report(state, first, { kind: "claim", size: Math.abs(distance) });
}
