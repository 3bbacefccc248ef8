// How a worker ends or fails, what becomes of the calls that wait for it, and how that is reported.
import { explainException, refusal, type Reply } from "@phiddle/protocol";
import { createStore } from "zustand/vanilla";

/** The worker met an error that nothing caught, or ran out of memory. */
class Crash extends Error {}

/** A file of the site did not arrive, which is no bug of ours. */
export class LoadFailure extends Error {
  constructor() {
    super("a part of Phiddle could not be loaded. Check the connection and try again, or reload the page");
  }
}

/** Aborting it ends the worker. It is aborted, with the reason, if the worker dies. */
export function lifetimeOf(worker: Worker): AbortController {
  const lifetime = new AbortController();
  lifetime.signal.addEventListener("abort", () => worker.terminate());
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    lifetime.abort(event.message ? new Crash(event.message) : new LoadFailure());
  });
  return lifetime;
}

/** A call never settles by itself once its worker has ended. */
export function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const settled = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
    promise.then(resolve, reject);
  }).finally(() => settled.abort());
}

/** Whether a worker crashed or failed to load, as opposed to being ended by the page. */
export const isWorkerFailure = (reason: unknown): boolean => reason instanceof Crash || reason instanceof LoadFailure;

/** Repeats the call once if its worker fails. */
export function withRetry<Result>(call: () => Promise<Result>): Promise<Result> {
  return call().catch((error) => {
    if (isWorkerFailure(error)) return call();
    throw error;
  });
}

/** The last internal error, whichever worker it came from. */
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
