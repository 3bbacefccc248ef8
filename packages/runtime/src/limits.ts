/** What a run may use, on either engine. Past one of these it ends with the status `limit`. */
export const LIMITS = {
  memoryBytes: 2 ** 30,
  outputBytes: 16 * 2 ** 20,
  callDepth: 100_000,
} as const;
