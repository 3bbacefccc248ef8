// The exit statuses of docs/command-line.md.
import type { Status } from "@phiddle/protocol";
import { printable } from "./output/terminal.ts";

export const EXIT_STATUS: Record<Status | "differ" | "inconclusive", number> = {
  ok: 0,
  invalid: 1,
  unsupported: 2,
  ub: 3,
  trap: 4,
  limit: 5,
  differ: 6,
  inconclusive: 7,
};

export function fail(message: string): void {
  process.stderr.write(`error: ${printable(message)}\n`);
  process.exitCode = EXIT_STATUS.invalid;
}
