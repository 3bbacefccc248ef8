// A whole run in one call, within its limits.
import { Fault } from "@phiddle/ir";
import type { Invocation, Program } from "@phiddle/runtime";
import { workDone } from "./counts.ts";
import { Machine } from "./machine.ts";
import type { InterpreterOutcome } from "./outcome.ts";
import type { Access } from "./state.ts";

export interface InterpretOptions {
  /** A time limit. */
  readonly seconds?: number;
  /** A limit on `work`, which is the same on every run. */
  readonly maxSteps?: number;
  /** Told of each access to a buffer of the invocation, before it is checked. It may throw: a `Fault` ends the run. */
  readonly onAccess?: (access: Access) => void;
}

/** Runs a program to its end, its first undefined behaviour, or a limit. */
export function interpret(
  program: Program,
  invocation: Invocation,
  options: InterpretOptions = {},
): InterpreterOutcome {
  const { seconds = Infinity, maxSteps = Infinity, onAccess } = options;
  const machine = new Machine(program, invocation, onAccess);
  const deadline = performance.now() + 1000 * seconds;
  const giveUp = (limit: string): void => machine.stop(new Fault("limit", `the run did not end within ${limit}`));
  // A deadline that is past makes the machine pause after each slice of work.
  for (let pause = machine.run(maxSteps, 0); pause !== "ended"; pause = machine.run(maxSteps, 0)) {
    if (pause === "step" || workDone(machine.state) > maxSteps) giveUp(`${maxSteps} steps`);
    else if (performance.now() > deadline) giveUp(`the time limit of ${seconds} s`);
  }
  return machine.outcome();
}
