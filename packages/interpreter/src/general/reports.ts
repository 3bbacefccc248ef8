// Tells whoever asked what a run wants of the invocation's buffers, before that is checked.
import type { Pointer } from "@phiddle/runtime";
import { FRAME_CALL_SITE, FRAME_WORDS } from "../call-stack.ts";
import type { BufferAccess, State } from "../state.ts";

const CALLS_IN_ROUTE = 4;

function routeOf({ pc, depth, frames }: State): number {
  let route = pc;
  for (let row = depth; row > Math.max(1, depth - CALLS_IN_ROUTE); row--) {
    route = Math.imul(route, 65_599) ^ frames[row * FRAME_WORDS + FRAME_CALL_SITE]!;
  }
  return route;
}

/** The buffers are a run's first allocations, so their ids count up from 1. */
export function report(state: State, pointer: Pointer, use: Pick<BufferAccess, "kind" | "size" | "type">): void {
  const allocation = state.memory.allocationOf(pointer);
  if (allocation?.kind !== "buffer") return;
  let offset = pointer.address - allocation.start;
  if (offset !== (offset | 0)) offset = Number(BigInt.asIntN(8 * state.code.module.layout.pointerSize, BigInt(offset)));
  // To spread `use` would take longer than all the rest of the access.
  state.onAccess?.({
    kind: use.kind,
    size: use.size,
    type: use.type,
    buffer: allocation.id - 1,
    offset,
    inst: state.visibleInstruction!,
    callPathHash: routeOf(state),
  });
}

/** For the bytes from a pointer to `distance` bytes after or before it, which the text says are all in its buffer. */
export function reportClaim(state: State, pointer: Pointer, distance: number): void {
  const first = { ...pointer, address: pointer.address + Math.min(0, distance) };
  if (state.onAccess) report(state, first, { kind: "claim", size: Math.abs(distance) });
}
