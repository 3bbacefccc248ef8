// One run of a program, which can pause before any step and go on from there.
import { CONSTRUCTORS, DESTRUCTORS, Fault, type Param } from "@phiddle/ir";
import {
  type Contents,
  type Invocation,
  type MemoryRegion,
  type Outcome,
  type Program,
  ProgramExit,
} from "@phiddle/runtime";
import { codeOf } from "./bytecode/code.ts";
import { brokenWillReturn } from "./contracts/calls.ts";
import { executionCounts, type FunctionCounts, workDone } from "./counts.ts";
import { runHelper } from "./fast/helpers.ts";
import { runFast } from "./fast/loop.ts";
import { applyAttributes } from "./general/attributes.ts";
import { enter } from "./general/calls.ts";
import { executeGenerally } from "./general/execute.ts";
import { unwindStack } from "./general/stack.ts";
import type { Listeners } from "./listeners.ts";
import { argumentLanes, contentsOf, loadProgram } from "./loader.ts";
import type { Allocation } from "./memory/allocations.ts";
import { grown } from "./slabs.ts";
import { State } from "./state.ts";
import { definedLane, type Lane } from "./values/lanes.ts";

/** A few milliseconds of work. */
const TICKS_PER_SLICE = 50_000;

/** Why `run` came back. */
type Pause = "ended" | "step" | "deadline";

/** The outermost call in progress. */
type MachinePhase = "start" | "constructors" | "entry" | "destructors" | "ended";

export class Machine {
  readonly state: State;
  phase: MachinePhase = "start";
  fault: Fault | undefined;
  exitCode: number | undefined;
  returned: Contents | undefined;

  constructor({ module, entry }: Program, invocation: Invocation, listeners: Listeners = {}) {
    this.state = new State(codeOf(module), module.functions.get(entry)!, invocation, listeners);
  }

  /** Runs until `step` steps are done and another is due, or until `performance.now()` is past the deadline. */
  run(step = Infinity, deadline = Infinity): Pause {
    while (this.phase !== "ended") {
      try {
        if (this.state.depth === 0) this.#startNextPhase();
        else if (this.#runSlice(step) === "step") return "step";
        else if (this.state.depth > 0 && performance.now() > deadline) return "deadline";
      } catch (thrown) {
        if (thrown instanceof ProgramExit) this.#exit(thrown.code);
        else if (thrown instanceof Fault) this.stop(this.#blamed(thrown));
        else throw thrown;
      }
    }
    return "ended";
  }

  /**
   * Calls the entry again, on the bits of each argument's lanes, and returns the lanes of its result. This avoids the
   * cost of a new machine, but keeps the memory, so the program must be stateless. `run` must have been called before.
   */
  callAgain(args: readonly (readonly bigint[])[], maxSteps: number): readonly Lane[] | Fault {
    const { state } = this;
    const end = state.steps + maxSteps;
    state.depth = 0;
    state.monitors.closeAll();
    unwindStack(state);
    try {
      this.#enter(({ id }) => args[id]!.map((bits) => definedLane(bits)));
      while (state.depth > 0) {
        if (this.#runSlice(end) === "step") return new Fault("limit", `the run did not end within ${maxSteps} steps`);
      }
      return state.returned;
    } catch (thrown) {
      if (!(thrown instanceof Fault)) throw thrown;
      thrown.origin ??= state.origin;
      return thrown;
    }
  }

  /** Ends the run with a fault, by default at the current instruction. */
  stop(fault: Fault): void {
    fault.origin ??= this.state.origin ?? this.state.entry.origin;
    this.fault = fault;
    this.phase = "ended";
  }

  outcome(): InterpreterOutcome {
    return new InterpreterOutcome(this);
  }

  /** A trap within a `willreturn` call is undefined behaviour. */
  #blamed(fault: Fault): Fault {
    return (
      (fault.status === "trap" && brokenWillReturn(this.state, `the run ends within it: ${fault.message}`)) || fault
    );
  }

  #runSlice(step: number): "step" | undefined {
    const { state } = this;
    state.ticks = TICKS_PER_SLICE;
    while (state.ticks >= 0 && state.depth > 0) {
      if (state.counts.length < state.code.counterCount) {
        state.counts = grown(Float64Array, state.counts, 2 * state.code.counterCount);
      }
      const stop = runFast(state, Math.max(0, step - state.steps));
      if (stop === "steps" && state.steps >= step) return "step";
      if (stop !== "general") continue;
      if (!runHelper(state)) executeGenerally(state);
      state.monitors.runDeferred();
    }
    return undefined;
  }

  #startNextPhase(): void {
    switch (this.phase) {
      case "start":
        this.state.buffers = loadProgram(this.state);
        return this.#begin("constructors", CONSTRUCTORS);
      case "constructors":
        this.phase = "entry";
        return this.#enter(({ id, type }) =>
          argumentLanes(this.state, type, this.state.invocation.args[id]!, this.state.buffers),
        );
      case "entry":
        this.returned = this.#returnedContents();
        if (this.state.entry.name === "main") this.#begin("destructors", DESTRUCTORS);
        else this.phase = "ended";
        return;
      default:
        this.phase = "ended";
    }
  }

  #begin(phase: MachinePhase, name: string): void {
    this.phase = phase;
    const fn = this.state.code.module.functions.get(name);
    if (fn) enter(this.state, fn, []);
  }

  /** What is on the stack stays alive for the destructors, as it does in C. */
  #exit(code: number): void {
    const violation = brokenWillReturn(this.state, "the program exits within it");
    if (violation) return this.stop(violation);
    this.exitCode = code;
    this.state.monitors.closeAll();
    this.state.stack.length = 0;
    this.state.depth = 0;
    this.state.lowestDepth = 0;
    if (this.phase === "destructors") this.phase = "ended";
    else this.#begin("destructors", DESTRUCTORS);
  }

  #enter(lanesOf: (param: Param) => readonly Lane[]): void {
    const args = this.state.entry.params.map((param) => {
      const subject = (): string => `the argument for '%${param.name ?? param.id}'`;
      return applyAttributes(this.state, lanesOf(param), param.type, param.attrs, subject);
    });
    enter(this.state, this.state.entry, args);
  }

  #returnedContents(): Contents | undefined {
    const { returns } = this.state.entry.type;
    return returns.kind === "void" ? undefined : contentsOf(this.state, returns, this.state.returned);
  }
}

/** The `Outcome` that both engines give, with what only the interpreter knows. */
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
