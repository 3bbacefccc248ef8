// Node's errors, as messages for the user.
import { getSystemErrorMap } from "node:util";

/** What went wrong, in words: "no such file or directory", without Node's code and system call. */
export function reasonOf(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a directory";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
