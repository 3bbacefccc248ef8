import { Fault } from "@phiddle/ir";
import type { Invocation, Program } from "@phiddle/runtime";
import { Machine, type InterpreterOutcome } from "./machine.ts";
import type { Access } from "./state.ts";

export interface InterpretOptions {
  /** A time limit. */
  readonly seconds?: number;
  /** A limit that is the same on every run. */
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
  const { seconds = Infinity, maxSteps, onAccess } = options;
  const machine = new Machine(program, invocation, onAccess);
  const pause = machine.run(maxSteps, performance.now() + 1000 * seconds);
  if (pause === "step") machine.stop(new Fault("limit", `the run did not end within ${maxSteps} steps`));
  if (pause === "deadline")
    machine.stop(new Fault("limit", `the run did not end within the time limit of ${seconds} s`));
  return machine.outcome();
}
