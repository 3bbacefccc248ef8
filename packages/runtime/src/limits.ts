// What a run may use, on either engine. docs/limits.md lists these with all the others.
import { Fault } from "@phiddle/ir";

export const LIMITS = {
  memoryBytes: 2 ** 30,
  outputBytes: 16 * 2 ** 20,
  callDepth: 100_000,
} as const;

export function outOfMemory(subject = "the program"): Fault {
  return new Fault("limit", `${subject} would go over the limit of ${LIMITS.memoryBytes / 2 ** 30} GB of memory`);
}

export function checkOutputLength(length: number): void {
  if (length <= LIMITS.outputBytes) return;
  throw new Fault("limit", `the program would go over the limit of ${LIMITS.outputBytes / 2 ** 20} MB of output`);
}
