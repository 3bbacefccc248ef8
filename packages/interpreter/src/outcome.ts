// What a run has come to, as the engines' contract has it and with what only the interpreter knows.
import type { Fault } from "@phiddle/ir";
import type { Contents, MemoryRegion, Outcome } from "@phiddle/runtime";
import { executionCounts, workDone, type FunctionCounts } from "./counts.ts";
import type { Machine } from "./machine.ts";
import type { Allocation } from "./memory/allocations.ts";
import type { State } from "./state.ts";

export class InterpreterOutcome implements Outcome {
  readonly fault: Fault | undefined;
  readonly returned: Contents | undefined;
  readonly exitCode: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
  readonly buffers: readonly MemoryRegion[];
  readonly readBuffers: ReadonlySet<number> | undefined;
  readonly steps: number;
  /** In steps, but counting the loops inside a step too. */
  readonly work: number;
  /** The size of the largest allocation on the stack or the heap. */
  readonly allocatedBytes: number;
  readonly #state: State;
  readonly #regions = new Map<Allocation, MemoryRegion>();
  #counts: ReadonlyMap<string, FunctionCounts> | undefined;

  constructor({ state, fault, returned, exitCode }: Machine) {
    this.#state = state;
    this.fault = fault;
    this.returned = returned;
    this.exitCode = exitCode;
    this.stdout = state.output.text("stdout");
    this.stderr = state.output.text("stderr");
    this.buffers = state.buffers.map((buffer) => this.#regionOf(buffer));
    this.readBuffers = state.readBuffers;
    this.steps = state.steps;
    this.work = workDone(state);
    this.allocatedBytes = state.memory.allocatedBytes;
  }

  /** By function name, for those that were called. Worked out when first read. */
  get counts(): ReadonlyMap<string, FunctionCounts> {
    return (this.#counts ??= executionCounts(this.#state));
  }

  regionAt(address: number): MemoryRegion | undefined {
    const allocation = this.#state.memory.allocations.at(address);
    return allocation?.status === "live" && allocation.kind !== "function" ? this.#regionOf(allocation) : undefined;
  }

  regionOf(provenance: number): MemoryRegion | undefined {
    const { allocations } = this.#state.memory;
    const allocation = allocations.get(provenance);
    return allocation?.status === "live" && allocations.tags.allows(provenance, false)
      ? this.#regionOf(allocation)
      : undefined;
  }

  symbol(name: string): MemoryRegion {
    return this.#regionOf(this.#state.memory.allocations.get(this.#state.symbolLane(name).provenance)!);
  }

  #regionOf(allocation: Allocation): MemoryRegion {
    const { name, kind, start, size } = allocation;
    if (!this.#regions.has(allocation)) {
      const contents = this.#state.memory.bytes.contents(start, size);
      this.#regions.set(allocation, {
        name: name || "heap block",
        address: start,
        kind,
        provenance: allocation.id,
        isUnexposed: !this.#state.memory.allocations.wasCastToInteger(allocation),
        ...contents,
      });
    }
    return this.#regions.get(allocation)!;
  }
}
