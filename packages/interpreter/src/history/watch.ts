// Replays steps to see what they did to memory, through hidden functions and host calls too.
import { Watch } from "../contracts/monitors.ts";
import type { MemoryAccess } from "../memory/allocations.ts";
import type { History } from "./history.ts";

const MAX_ACCESSES = 2 ** 16;

/** The accesses of one step, up to 65,536. It leaves the machine at the next step. */
export function accessesOf(history: History, step: number): MemoryAccess[] {
  const { machine } = history;
  const { state } = machine;
  const accesses: MemoryAccess[] = [];
  if (step < 0 || step >= history.total) return accesses;
  history.seek(step);
  const onAccess = (access: MemoryAccess): void => {
    if (accesses.length < MAX_ACCESSES) accesses.push(access);
  };
  const monitor = state.monitors.open({ depth: 0, watches: Watch.all, onAccess });
  machine.run(step + 1);
  state.monitors.close(monitor);
  return accesses;
}

/**
 * The last step before `before` that wrote any of the bytes. The write is done at the step after. It moves the machine.
 */
export function findLastWrite(history: History, before: number, address: number, size: number): number | undefined {
  const { machine } = history;
  const { state } = machine;
  let found: number | undefined;
  const observer = (access: MemoryAccess): void => {
    if (access.isWrite && access.address < address + size && access.address + access.size > address) {
      found = state.steps - 1;
    }
  };
  for (const { start, end } of history.intervals.toReversed()) {
    const high = Math.min(before, end.steps, history.total);
    if (start.steps >= high) continue;
    history.seek(start.steps);
    Object.assign(state, { observer, watchedStart: address, watchedEnd: address + size });
    machine.run(high);
    Object.assign(state, { observer: undefined, watchedStart: 0, watchedEnd: 0 });
    if (found !== undefined) break;
  }
  return found;
}
