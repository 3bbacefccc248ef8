// The last internal error, whichever worker it came from.
import { explainException, refusal, type Reply } from "@phiddle/protocol";
import { createStore } from "zustand/vanilla";
import { LoadFailure } from "./life.ts";

export const lastBug = createStore<{ readonly message?: string }>(() => ({}));

export function noteIfInternal(reply: Partial<Reply> | undefined): void {
  if (reply?.internal) lastBug.setState({ message: reply.diagnostics?.[0]?.message });
}

/** What to show in place of the reply of a worker that failed. */
export function explainFailure(error: unknown): Reply {
  const reply = error instanceof LoadFailure ? refusal("unsupported", error.message) : explainException(error);
  noteIfInternal(reply);
  return reply;
}
