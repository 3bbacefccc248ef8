// Replays steps to see what they did to memory, through hidden functions and host calls too.
import { Watch } from "../contracts/monitors.ts";
import type { MemoryAccess } from "../memory/allocations.ts";
import type { History } from "./history.ts";

const MAX_ACCESSES = 2 ** 16;

/** Bytes of one allocation, which is named by its id since addresses are reused. */
export interface ByteRange {
  readonly allocation: number;
  readonly address: number;
  readonly size: number;
}

export const overlaps = (access: MemoryAccess, { allocation, address, size }: ByteRange): boolean =>
  access.allocation.id === allocation && access.address < address + size && access.address + access.size > address;

/** Runs one step, and tells of each of its accesses as it is made. It leaves the machine at the next step. */
export function watchStep(history: History, step: number, onAccess: (access: MemoryAccess) => void): void {
  if (step < 0 || step >= history.total) return;
  const { machine } = history;
  history.seek(step);
  const monitor = machine.state.monitors.open({ depth: 0, watches: Watch.all, onAccess });
  machine.run(step + 1);
  machine.state.monitors.close(monitor);
}

/** The accesses of one step, up to 65,536. */
export function accessesOf(history: History, step: number): MemoryAccess[] {
  const accesses: MemoryAccess[] = [];
  watchStep(history, step, (access) => {
    if (accesses.length < MAX_ACCESSES) accesses.push(access);
  });
  return accesses;
}

/**
 * The last step before `before` that wrote any of the bytes. The write is done at the step after. It moves the machine.
 */
export function findLastWrite(history: History, before: number, bytes: ByteRange): number | undefined {
  const { machine } = history;
  const { state } = machine;
  let found: number | undefined;
  const observer = (access: MemoryAccess): void => {
    if (access.isWrite && overlaps(access, bytes)) found = state.steps - 1;
  };
  for (const { start, end } of history.intervals.toReversed()) {
    const high = Math.min(before, end.steps, history.total);
    if (start.steps >= high) continue;
    history.seek(start.steps);
    Object.assign(state, { observer, watchedStart: bytes.address, watchedEnd: bytes.address + bytes.size });
    machine.run(high);
    Object.assign(state, { observer: undefined, watchedStart: 0, watchedEnd: 0 });
    if (found !== undefined) break;
  }
  return found;
}
