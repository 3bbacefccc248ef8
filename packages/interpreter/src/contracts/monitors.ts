// A monitor checks an attribute that spans many instructions, such as `noalias`, over a part of the run. While it is
// open, the accesses that it watches bail out of the fast loop, and it is told of each.
import type { Allocation, Allocations, MemoryAccess } from "../memory/allocations.ts";
import type { Lane } from "../values/lanes.ts";
import type { SavedMonitor } from "./access-history.ts";

export const Watch = { none: 0, reads: 1, writes: 2, all: 3 } as const;

/** Its methods throw a `Fault` for a violation. */
export interface Monitor {
  /** It is closed when the call at this depth returns. */
  readonly depth: number;
  /** All of memory, if absent. */
  readonly allocation?: Allocation;
  /** A mask of `Watch`. */
  readonly watches: number;
  onAccess?(access: MemoryAccess): void;
  onFree?(block: Allocation, provenance: number): void;
  /** Of an effect on the world, such as output. `effect` is such as "calls '@puts', which prints". */
  onEffect?(effect: string): void;
  /** Returns the result as the caller gets it. */
  onReturn?(result: readonly Lane[]): readonly Lane[];
  save?(): SavedMonitor;
}

const NONE: readonly Monitor[] = [];

function remove(list: Monitor[], monitor: Monitor): boolean {
  const at = list.lastIndexOf(monitor);
  if (at >= 0) list.splice(at, 1);
  return at >= 0;
}

export class Monitors {
  /** By depth. */
  #open: Monitor[] = [];
  /** Those for all of memory are under `undefined`. One that watches nothing and has no allocation is in no list. */
  readonly #lists = new Map<Allocation | undefined, Monitor[]>();
  /** Tasks to run after the current instruction. */
  readonly #deferred: (() => void)[] = [];
  readonly #allocations: Allocations;

  constructor(allocations: Allocations) {
    this.#allocations = allocations;
  }

  /** The depth of the innermost monitor. That call cannot return in the fast loop. */
  get depth(): number {
    return this.#open.at(-1)?.depth ?? 0;
  }

  get hasDeferred(): boolean {
    return this.#deferred.length > 0;
  }

  /** Those that were opened for an allocation, or that watch all of memory. */
  of(allocation: Allocation | undefined): readonly Monitor[] {
    return this.#lists.get(allocation) ?? NONE;
  }

  /** The last one of a class that was opened at a depth. */
  find<T extends Monitor>(Kind: new (...args: never[]) => T, depth: number): T | undefined {
    for (let at = this.#open.length - 1; at >= 0 && this.#open[at]!.depth >= depth; at--) {
      const monitor = this.#open[at];
      if (monitor instanceof Kind && monitor.depth === depth) return monitor;
    }
    return undefined;
  }

  open<T extends Monitor>(monitor: T): T {
    const { allocation, depth, watches } = monitor;
    this.#open.splice(this.#open.findLastIndex((other) => other.depth <= depth) + 1, 0, monitor);
    if (!allocation && watches === Watch.none) return monitor;
    const list = this.#lists.get(allocation);
    if (list) list.push(monitor);
    else this.#lists.set(allocation, [monitor]);
    this.#watch(allocation);
    return monitor;
  }

  close(monitor: Monitor): void {
    const { allocation } = monitor;
    if (!remove(this.#open, monitor)) return;
    const list = this.#lists.get(allocation);
    if (!list || !remove(list, monitor)) return;
    if (list.length === 0) this.#lists.delete(allocation);
    this.#watch(allocation);
  }

  /** Closes those of the call at a depth, which returns `result`. */
  leave(depth: number, result: readonly Lane[]): readonly Lane[] {
    for (let last = this.#open.at(-1); last && last.depth >= depth; last = this.#open.at(-1)) {
      result = last.onReturn?.(result) ?? result;
      this.close(last);
    }
    return result;
  }

  /** For when the calls in progress are abandoned, as by `exit`. */
  closeAll(): void {
    while (this.#open.length > 0) this.close(this.#open.at(-1)!);
    this.#deferred.length = 0;
  }

  /** Returns the number of monitors that were told. */
  access(access: MemoryAccess): number {
    if (this.#lists.size === 0) return 0;
    const [general, own] = [this.of(undefined), this.of(access.allocation)];
    const kind = access.isWrite ? Watch.writes : Watch.reads;
    for (const monitor of general) if (monitor.watches & kind) monitor.onAccess?.(access);
    for (const monitor of own) if (monitor.watches & kind) monitor.onAccess?.(access);
    return general.length + own.length;
  }

  free(block: Allocation, provenance: number): void {
    for (const monitor of this.#open) monitor.onFree?.(block, provenance);
  }

  effect(effect: string): void {
    for (const monitor of this.#open) monitor.onEffect?.(effect);
  }

  defer(task: () => void): void {
    this.#deferred.push(task);
  }

  runDeferred(): void {
    while (this.#deferred.length > 0) this.#deferred.pop()!();
  }

  /** It must be restored before the allocations are, as it changes their rows. */
  save(): SavedMonitor {
    const open = this.#open.slice();
    const parts = open.flatMap((monitor) => monitor.save?.() ?? []);
    const restore = (): void => {
      this.closeAll();
      for (const monitor of open) this.open(monitor);
      for (const part of parts) part.restore();
    };
    return { bytes: parts.reduce((sum, { bytes }) => sum + bytes, 8 * open.length), restore };
  }

  #watch(allocation: Allocation | undefined): void {
    let watches: number = Watch.none;
    const list = this.of(allocation);
    for (let at = list.length - 1; at >= 0 && watches !== Watch.all; at--) watches |= list[at]!.watches;
    this.#allocations.watch(allocation, (watches & Watch.reads) !== 0, (watches & Watch.writes) !== 0);
  }
}
