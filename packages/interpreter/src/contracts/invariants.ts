// Memory that must keep its value: what an `!invariant.load` read, until its function returns, and what lies between
// `llvm.invariant.start` and `llvm.invariant.end`. A store of the same bytes is allowed.
import type { Allocation, MemoryAccess } from "../memory/allocations.ts";
import type { State } from "../state.ts";
import { AccessHistory, type SavedMonitor } from "./access-history.ts";
import { type Monitor, Watch } from "./monitors.ts";
import { accessFault } from "./violations.ts";

const never = (): boolean => false;

class InvariantMonitor implements Monitor {
  readonly depth: number;
  readonly allocation: Allocation;
  readonly watches = Watch.writes;
  /** Of `llvm.invariant.start`. */
  readonly address: number | undefined;
  readonly #state: State;
  readonly #history = new AccessHistory();

  constructor(state: State, allocation: Allocation, address?: number) {
    this.#state = state;
    this.allocation = allocation;
    this.address = address;
    this.depth = address === undefined ? state.depth : 0;
  }

  add(read: MemoryAccess): void {
    this.#history.record(read, 1, this.#state.visibleSite.index, never);
  }

  onAccess(write: MemoryAccess): void {
    const { memory, monitors, code, origin } = this.#state;
    const before = memory.bytes.data.slice(write.address, write.address + write.size);
    monitors.defer(() => {
      before.forEach((byte, offset) => {
        const at = write.address + offset;
        const site = byte === memory.bytes.data[at] ? undefined : this.#history.siteOf(this.allocation, at, false);
        if (site === undefined) return;
        const note = { message: "it was said to be invariant here", origin: code.sites[site]!.inst.origin };
        throw Object.assign(accessFault("invariant memory is changed", write, note), { origin });
      });
    });
  }

  save(): SavedMonitor {
    return this.#history.save();
  }
}

function invariantsOf(state: State, allocation: Allocation): InvariantMonitor[] {
  return state.monitors.of(allocation).filter((monitor) => monitor instanceof InvariantMonitor);
}

export function recordInvariantLoad(state: State, read: MemoryAccess): void {
  const { allocation } = read;
  if (allocation.isReadOnly) return;
  const known = invariantsOf(state, allocation).find(({ depth }) => depth === state.depth);
  (known ?? state.monitors.open(new InvariantMonitor(state, allocation))).add(read);
}

export function startInvariant(state: State, bytes: MemoryAccess): void {
  endInvariant(state, bytes.allocation, bytes.address);
  state.monitors.open(new InvariantMonitor(state, bytes.allocation, bytes.address)).add(bytes);
}

/** With no address, the whole allocation stops being invariant, as it does when its lifetime ends. */
export function endInvariant(state: State, allocation: Allocation, address?: number): void {
  for (const monitor of invariantsOf(state, allocation)) {
    if (address === undefined || monitor.address === address) state.monitors.close(monitor);
  }
}
