// Choosing the cases of a benchmark, taking their figures, and what those come to.
import type { CheckReply } from "../../packages/cli/src/library.ts";

/** Those whose names match the PATTERN of `pnpm bench NAME PATTERN`, or all if there is none. */
export function chooseCases<Case>(cases: readonly Case[], nameOf: (of: Case) => string): Case[] {
  const pattern = process.argv[3] ?? "";
  const chosen = cases.filter((each) => new RegExp(pattern).test(nameOf(each)));
  if (chosen.length > 0) return chosen;
  console.error(`No case matches '${pattern}'. The cases are: ${cases.map(nameOf).join(", ")}.`);
  return process.exit(2);
}

let textCount = 0;

/** The same program as a text that the engine has not seen, so that no cache answers for it. */
export const uncached = (source: string): string => source + " ".repeat(++textCount);

/** The time of a request that failed means nothing. */
export function requireOk<R extends Pick<CheckReply, "status" | "diagnostics">>(reply: R): R {
  if (reply.status !== "ok") throw new Error(`the request ended as ${reply.status}: ${reply.diagnostics[0]?.message}`);
  return reply;
}

/** By the clock. */
export async function timed<T>(work: () => T | Promise<T>): Promise<{ result: T; milliseconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, milliseconds: performance.now() - start };
}

/** In milliseconds, of all threads. Other work on the machine disturbs it less than it does the clock. */
export function processorTimeSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export const spread = (values: readonly number[], unit: string): string =>
  `median ${Math.round(median(values))} ${unit}, worst ${Math.round(Math.max(...values))} ${unit}`;

/** Fails the benchmark if it missed a target, but lets it go on. */
export function failIf(hasMissed: boolean, complaint: string): void {
  if (!hasMissed) return;
  console.error(complaint);
  process.exitCode = 1;
}
