// How a worker ends, and what becomes of the calls that wait for it.

/** The worker met an error that nothing caught, or ran out of memory. */
class Crash extends Error {}

/** A file of the site did not arrive, which is no bug of ours. */
export class LoadFailure extends Error {
  constructor() {
    super("a part of Phiddle could not be loaded. Check the connection and try again, or reload the page");
  }
}

/** Aborting it ends the worker. It is aborted, with the reason, if the worker dies. */
export function lifeOf(worker: Worker): AbortController {
  const life = new AbortController();
  life.signal.addEventListener("abort", () => worker.terminate());
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    life.abort(event.message ? new Crash(event.message) : new LoadFailure());
  });
  return life;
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

/** Whether a worker ended of itself, and not because the page ended it. */
export const isDeath = (reason: unknown): boolean => reason instanceof Crash || reason instanceof LoadFailure;

/** If the worker dies, its successor is asked once more. */
export function withSecondChance<Result>(call: () => Promise<Result>): Promise<Result> {
  return call().catch((error) => {
    if (isDeath(error)) return call();
    throw error;
  });
}
