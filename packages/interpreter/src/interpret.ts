// A whole run in one call, within its limits.
import { Fault } from "@phiddle/ir";
import type { Invocation, Program } from "@phiddle/runtime";
import { proveEndless } from "./contracts/termination.ts";
import { workDone } from "./counts.ts";
import type { Listeners } from "./listeners.ts";
import { type InterpreterOutcome, Machine } from "./machine.ts";

export interface InterpretOptions extends Listeners {
  /** A time limit. */
  readonly seconds?: number;
  /** The deadline as a value of `performance.now()`. By default it is `seconds` from now. */
  readonly deadline?: number;
  /** A limit on `work`, which is the same on every run. */
  readonly maxSteps?: number;
  /** In bytes. A larger allocation on the stack or the heap ends the run as a limit. */
  readonly largestAllocation?: number;
  /** At a limit, the longest period to look for in the run's states, which would prove that it never ends. */
  readonly longestCycle?: number;
}

/** Runs a program to its end, its first undefined behaviour, or a limit. */
export function interpret(
  program: Program,
  invocation: Invocation,
  options: InterpretOptions = {},
): InterpreterOutcome {
  const { seconds = Infinity, maxSteps = Infinity, longestCycle = 0 } = options;
  const machine = new Machine(program, invocation, options);
  machine.state.memory.largestAllocation = options.largestAllocation ?? Infinity;
  const { deadline = performance.now() + 1000 * seconds } = options;
  const giveUp = (limit: string): void => {
    const endless = proveEndless(machine, longestCycle, limit);
    if (machine.phase !== "ended") machine.stop(endless ?? new Fault("limit", `the run did not end within ${limit}`));
  };
  // A deadline that is past makes the machine pause after each slice of work.
  for (let pause = machine.run(maxSteps, 0); pause !== "ended"; pause = machine.run(maxSteps, 0)) {
    if (pause === "step" || workDone(machine.state) > maxSteps) giveUp(`${maxSteps} steps`);
    else if (performance.now() > deadline) giveUp(`the time limit of ${seconds} s`);
  }
  return machine.outcome();
}
