// Node's errors, as messages for the user.
import { getSystemErrorMap } from "node:util";
import { refusal, type Reply } from "@phiddle/protocol";

/** Its status is `limit`. */
export class LimitError extends Error {}

/** The reply for what could not be read. */
export function refusalOf(error: unknown): Reply {
  const isLimit = error instanceof LimitError || (error as Error).cause instanceof LimitError;
  return refusal(isLimit ? "limit" : "invalid", reasonOf(error));
}

/** What went wrong, in words: "no such file or directory", without Node's code and system call. */
export function reasonOf(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a directory";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
