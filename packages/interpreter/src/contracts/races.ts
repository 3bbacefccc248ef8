// Data race detection for parallel loops, whose iterations the interpreter runs one after another. One monitor serves a
// whole nest. A logical clock ticks at each new iteration, and an access is stamped with it. The earlier iterations of
// an active loop are then the times from its start up to its current iteration, and those are the concurrent ones.
//
// It finds only the races of this run. Two atomic accesses never race.
import { Flag, type Instruction } from "@phiddle/ir";
import type { MemoryAccess } from "../memory/allocations.ts";
import type { State } from "../state.ts";
import { AccessHistory, type SavedMonitor } from "./access-history.ts";
import { type Monitor, Watch } from "./monitors.ts";
import { conflictFault } from "./violations.ts";

interface ActiveLoop {
  readonly depth: number;
  readonly number: number;
  readonly start: number;
  readonly iteration: number;
  /** Later allocations are private to an iteration. */
  readonly lastId: number;
}

class RaceMonitor implements Monitor {
  readonly depth: number;
  readonly watches = Watch.all;
  readonly #state: State;
  readonly #history = new AccessHistory();
  /** Outermost first. */
  #loops: ActiveLoop[] = [];
  #time = 0;
  #isAtomic = false;

  constructor(state: State) {
    this.#state = state;
    this.depth = state.depth;
  }

  next(number: number): void {
    const { depth, memory } = this.#state;
    const iteration = ++this.#time;
    const { start = iteration, lastId = memory.allocations.lastId } = this.#leave(number) ?? {};
    this.#loops.push({ depth, number, start, iteration, lastId });
  }

  end(number: number): void {
    this.#leave(number);
    if (this.#loops.length === 0) this.#state.monitors.close(this);
  }

  onAccess(access: MemoryAccess): void {
    if (access.allocation.id > this.#loops.at(-1)!.lastId) return;
    const { inst, index } = this.#state.visibleSite;
    this.#isAtomic = inst.has(Flag.atomic);
    const conflict = this.#history.record(access, this.#time, index, this.#isConcurrent);
    if (conflict)
      throw conflictFault(this.#state, "data race", access, conflict, "in an earlier iteration of a parallel loop");
  }

  save(): SavedMonitor {
    const [history, loops, time] = [this.#history.save(), this.#loops.slice(), this.#time];
    const restore = (): void => {
      history.restore();
      this.#loops = loops.slice();
      this.#time = time;
    };
    return { bytes: history.bytes, restore };
  }

  readonly #isConcurrent = (time: number, site: number): boolean => {
    for (const { start, iteration } of this.#loops) {
      if (time < iteration)
        return time >= start && !(this.#isAtomic && this.#state.code.sites[site]!.inst.has(Flag.atomic));
    }
    return false;
  };

  /** Takes a loop off the list, with any inside it. `undefined` if it is not in progress. */
  #leave(number: number): ActiveLoop | undefined {
    const { depth } = this.#state;
    const at = this.#loops.findLastIndex((loop) => loop.depth === depth && loop.number === number);
    return at < 0 ? undefined : this.#loops.splice(at)[0];
  }
}

/** Runs `parallel.next` or `parallel.end`. */
export function markIteration(state: State, { op, indices: [number] }: Instruction): void {
  const races = state.monitors.of(undefined).find((monitor) => monitor instanceof RaceMonitor);
  if (op === "parallel.end") races?.end(number!);
  else (races ?? state.monitors.open(new RaceMonitor(state))).next(number!);
}
