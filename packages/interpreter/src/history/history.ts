// Reverse execution, by checkpoint and replay. A run is deterministic, so going to a step means restoring the last
// snapshot before it and running forward. Snapshots are taken on the first pass through the run. When they exceed their
// budget of memory, every other one is dropped, and seeking gets slower.
import type { Fault } from "@phiddle/ir";
import type { Invocation, Program } from "@phiddle/runtime";
import { Machine } from "../machine.ts";
import { type MachineSnapshot, restoreSnapshot, snapshotBytes, takeSnapshot, workingBytes } from "./snapshot.ts";

/** About how many bytes a snapshot goes through in the time of a step. */
const BYTES_PER_STEP = 32;
/** Where steps are slower than this, snapshots are spaced by time. */
const STEPS_PER_MILLISECOND = 50_000;
const MIN_MILLISECONDS = 5;
/** How long a snapshot waits for the step in progress to end. */
const STEP_MILLISECONDS = 200;

interface HistoryOptions {
  /** Past this, every other snapshot is dropped. */
  readonly mostBytes?: number;
  /** The steps between snapshots, at first. */
  readonly spacing?: number;
  /** Told now and then of the step that a long run or search has got to. */
  readonly onProgress?: (step: number) => void;
}

/** The steps from one snapshot up to, and without, that of the next. */
export interface Interval {
  readonly start: MachineSnapshot;
  readonly end: MachineSnapshot;
  readonly lowestDepth: number;
}

/** At step `n`, `n` steps have run and the machine stands before the next. At `total`, a run that ends has ended. */
export class History {
  /** Others may read it, but must move it only through this class. */
  readonly machine: Machine;
  /** The last step that is known so far. */
  total = 0;
  hasEnded = false;
  /** The fault that ends the run, if any. The faulting instruction is the one at step `total - 1`. */
  fault: Fault | undefined;
  /** The memory that the snapshots use. */
  bytes = 0;
  #intervals: Interval[] = [];
  #last: MachineSnapshot;
  #spacing: number;
  #isInvalid = false;
  readonly #first: MachineSnapshot;
  readonly #mostBytes: number;
  readonly #onProgress: HistoryOptions["onProgress"];

  constructor(program: Program, invocation: Invocation, options: HistoryOptions = {}) {
    this.#mostBytes = options.mostBytes ?? 160 * 2 ** 20;
    this.#spacing = options.spacing ?? 2 ** 15;
    this.#onProgress = options.onProgress;
    this.machine = new Machine(program, invocation);
    this.hasEnded = this.machine.run(0) === "ended";
    this.fault = this.machine.fault;
    this.#first = this.#last = takeSnapshot(this.machine, undefined);
    this.bytes = snapshotBytes(this.#first, undefined);
  }

  /** Where the machine is. */
  get step(): number {
    return this.machine.state.steps;
  }

  get intervals(): readonly Interval[] {
    return this.#intervals;
  }

  /**
   * Extends the known part of the run to its end or to `step`, unless `performance.now()` passes the deadline. It moves
   * the machine.
   */
  explore(deadline: number, step = Infinity): void {
    if (this.hasEnded || this.total >= step) return;
    this.#restore(this.#last);
    do this.#addInterval();
    while (!this.hasEnded && this.total < step && performance.now() < deadline);
  }

  /** The interval that holds a step, if the run has one, running on if need be. It may move the machine. */
  intervalOf(step: number): Interval | undefined {
    while (!this.hasEnded && this.#last.steps <= step) this.explore(performance.now() + STEP_MILLISECONDS, step + 1);
    return this.#intervals.find(({ end }) => end.steps > step);
  }

  /** Goes to a step, or as near as the end allows, and says which that is. */
  seek(step: number): number {
    this.explore(Infinity, step);
    const target = Math.max(0, Math.min(step, this.total));
    const nearest = this.#intervals.findLast(({ end }) => end.steps <= target)?.end ?? this.#first;
    if (this.#isInvalid || this.step > target || this.step < nearest.steps) this.#restore(nearest);
    this.machine.run(target);
    this.#onProgress?.(target);
    return target;
  }

  /** Marks the machine's state as differing from a plain run's, so that the next `seek` restores a snapshot. */
  invalidate(): void {
    this.#isInvalid = true;
  }

  #restore(snapshot: MachineSnapshot): void {
    restoreSnapshot(this.machine, snapshot);
    this.#isInvalid = false;
  }

  #addInterval(): void {
    const { machine } = this;
    const { state } = machine;
    const steps = Math.max(this.#spacing, Math.floor((workingBytes(state) - 2 ** 20) / BYTES_PER_STEP));
    const until = performance.now() + Math.max(MIN_MILLISECONDS, steps / STEPS_PER_MILLISECOND);
    state.lowestDepth = state.depth;
    let pause = machine.run(state.steps + steps, until);
    // A step may be a call of a hidden function that takes long, or for ever.
    if (pause === "deadline") pause = machine.run(state.steps, until + STEP_MILLISECONDS);
    this.total = pause === "deadline" ? state.steps - 1 : state.steps;
    this.hasEnded = pause === "ended";
    this.fault = machine.fault;

    const start = this.#last;
    this.#last = takeSnapshot(machine, start);
    this.#intervals.push({ start, end: this.#last, lowestDepth: state.lowestDepth });
    this.bytes += snapshotBytes(this.#last, start);
    while (this.bytes > this.#mostBytes && this.#intervals.length > 1) this.#thin();
    this.#onProgress?.(this.total);
  }

  #thin(): void {
    const joined: Interval[] = [];
    this.bytes = snapshotBytes(this.#first, undefined);
    for (let index = 0; index < this.#intervals.length; index += 2) {
      const { start, lowestDepth } = this.#intervals[index]!;
      const later = this.#intervals[index + 1] ?? this.#intervals[index]!;
      joined.push({ start, end: later.end, lowestDepth: Math.min(lowestDepth, later.lowestDepth) });
      this.bytes += snapshotBytes(later.end, start);
    }
    this.#intervals = joined;
    this.#spacing = Math.max(this.#spacing, Math.ceil(this.total / joined.length));
  }
}
