// Tries a target on one input after another, and keeps the shortest input for each distinct failure.
import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { Random } from "../../../ir/test/random.ts";
import type { Samples } from "./samples.ts";
import type { Target } from "./targets.ts";

export interface Failure {
  readonly stack: string;
  readonly input: string;
}

export interface Findings {
  tried: number;
  /** By the place that threw. */
  readonly failures: Map<string, Failure>;
}

/** Only a script can be interrupted, which turns an endless loop into a failure like any other. */
const CALL = new Script("read(input)");
const HANG_MILLISECONDS = 20_000;

function note({ failures }: Findings, error: unknown, input: string): void {
  const stack = (error as Error).stack ?? String(error);
  const place =
    stack
      .match(/^ +at .*/gm)
      ?.slice(0, 2)
      .join() ?? stack;
  if (input.length < (failures.get(place)?.input.length ?? Infinity)) failures.set(place, { stack, input });
}

export async function fuzz(
  { make, read }: Target,
  samples: Samples,
  seed: number,
  isEnough: (findings: Findings) => boolean,
): Promise<Findings> {
  const random = new Random(seed);
  const findings: Findings = { tried: 0, failures: new Map() };
  const context = createContext({ read });
  for (; !isEnough(findings); findings.tried++) {
    context.input = make(samples, random);
    try {
      await CALL.runInContext(context, { timeout: HANG_MILLISECONDS });
    } catch (error) {
      note(findings, error, context.input);
    }
    await setImmediate();
  }
  return findings;
}
