// Work of which only the latest counts, such as a run or a comparison. Once it is cancelled its calls never settle, so the
// code after an `await` runs only while it is still wanted.
import { EngineWorker } from "./EngineWorker.ts";

export type Caller = Pick<EngineWorker, "call">;

/** The job's worker, as one piece of work sees it. */
export interface JobWorker extends Caller {
  /** Does nothing once the work is cancelled, as the worker is then its successor's. */
  readonly end: () => void;
  /** False once the work is cancelled. Callbacks that no call delivers, such as a timer's, must check it. */
  readonly isWanted: () => boolean;
}

export class Job {
  readonly #worker = new EngineWorker();
  #current: JobWorker | undefined;

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  /** Cancels whatever is under way. */
  start(work: (worker: JobWorker) => Promise<void>): void {
    this.cancel();
    const isWanted = (): boolean => this.#current === own;
    const own: JobWorker = {
      isWanted,
      end: () => (isWanted() ? this.#worker.end() : undefined),
      call: (ask, limit) =>
        new Promise((resolve, reject) => {
          if (!isWanted()) return;
          this.#worker.call(ask, limit).then(
            (result) => isWanted() && resolve(result),
            (error) => isWanted() && reject(error),
          );
        }),
    };
    this.#current = own;
    void work(own).finally(() => isWanted() && (this.#current = undefined));
  }

  cancel(): void {
    if (this.isBusy) this.#worker.end();
    this.#current = undefined;
  }
}
