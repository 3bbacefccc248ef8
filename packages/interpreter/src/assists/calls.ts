// Calls of libm on numbers straight from the registers, and the way from a function pointer to its direct call.
import { NULL, type Arguments, type Pointer } from "@phiddle/runtime";
import type { IndirectCallPlan, MathPlan } from "../bytecode/plans.ts";
import { functionAt } from "../general/calls.ts";
import { MachineHost } from "../general/host.ts";
import type { State } from "../state.ts";
import { MARK, type Registers } from "../values/registers.ts";
import { writeResult } from "./floats.ts";
import { pointerIn } from "./memory.ts";

/** The function is pure, so it may be given anything where the call does not fit it, and be run again. */
class FloatArguments implements Arguments {
  isFit = true;
  readonly #registers: Registers;
  readonly #plan: MathPlan;
  readonly #frame: number;
  #taken = 0;

  constructor(registers: Registers, plan: MathPlan, frame: number) {
    this.#registers = registers;
    this.#plan = plan;
    this.#frame = frame;
  }

  float(): number {
    const slot = this.#plan.args[this.#taken++];
    return slot === undefined ? this.#misfit(0) : this.#registers.floatAt(this.#frame + slot, this.#plan.format);
  }

  int(): bigint {
    return this.#misfit(0n);
  }

  doubleBits(): bigint {
    return this.#misfit(0n);
  }

  pointer(): Pointer {
    return this.#misfit(NULL);
  }

  pointerBits(): bigint {
    return this.#misfit(0n);
  }

  #misfit<T>(anything: T): T {
    this.isFit = false;
    return anything;
  }
}

export function callMath(state: State, plan: MathPlan, frame: number): boolean {
  const { registers } = state;
  const { format, mustBeFinite } = plan;
  for (const slot of plan.args) {
    if (registers.words[frame + slot + MARK] !== 0) return false;
    if (mustBeFinite && !Number.isFinite(registers.floatAt(frame + slot, format))) return false;
  }
  const args = new FloatArguments(registers, plan, frame);
  const result = plan.run(new MachineHost(state, plan.name), args);
  if (!args.isFit || typeof result !== "number") return false;
  return writeResult(registers, frame + plan.result, format, result, mustBeFinite);
}

export function goToStub(state: State, plan: IndirectCallPlan, frame: number): boolean {
  const pointer = pointerIn(state, frame + plan.pointer);
  const callee = pointer && functionAt(state, pointer);
  const stub = callee && plan.stubFor(callee);
  if (stub) state.pc = stub;
  return Boolean(stub);
}
