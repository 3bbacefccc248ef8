// Taking the figures of a benchmark, and what its tries come to.

/** In milliseconds, of all threads. Other work on the machine disturbs it less than it does the clock. */
export function processorTimeSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const spread = (values: readonly number[], unit: string): string =>
  `median ${Math.round(median(values))} ${unit}, worst ${Math.round(Math.max(...values))} ${unit}`;

/** Fails the benchmark if it missed a target, but lets it go on. */
export function failIf(hasMissed: boolean, complaint: string): void {
  if (!hasMissed) return;
  console.error(complaint);
  process.exitCode = 1;
}
