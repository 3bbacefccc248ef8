// A worker that can be ended at any moment. The next call finds a warm spare in its place.
import { type Commands, refusal, type Reply } from "@phiddle/protocol";
import { type Remote, wrap } from "comlink";
import { explainFailure, isWorkerFailure, lifetimeOf, noteIfInternal, unlessAborted, withRetry } from "./failures.ts";

type Ask<Result> = (engine: Remote<Commands>) => Promise<Result>;

export interface TimeLimit {
  readonly seconds: number;
  readonly message: string;
}

/** Why a call was rejected, when the worker overran its time limit. */
class TimedOut extends Error {}

class Stopped extends Error {}

interface WorkerConnection {
  readonly engine: Remote<Commands>;
  /** Settles once the worker has loaded, and has answered every call so far. */
  free: Promise<unknown>;
  /** Aborted once the worker has ended, with the reason. */
  readonly lifetime: AbortController;
}

/** A spare that started at once would compete with the work that is being waited for. */
const SPARE_DELAY_MILLISECONDS = 1500;

let spareDelay: ReturnType<typeof setTimeout> | undefined;
let spare: WorkerConnection | undefined;
const awaitingLoad = new Set<() => void>();

export class EngineWorker {
  #connection: WorkerConnection | undefined;

  /** Rejects if the worker is ended first, or dies twice. */
  async call<Result>(ask: Ask<Result>, limit?: TimeLimit): Promise<Result> {
    const result = await withRetry(() => this.#callOnce(ask, limit));
    noteIfInternal(result as Partial<Reply> | undefined);
    return result;
  }

  end(): void {
    this.#connection?.lifetime.abort(new Stopped("the worker was stopped"));
  }

  /**
   * The call is posted at once, so the worker need not wait for a busy page. The time limit starts only once the worker
   * has loaded and has answered earlier calls.
   */
  async #callOnce<Result>(ask: Ask<Result>, limit?: TimeLimit): Promise<Result> {
    if (!isAlive(this.#connection)) this.#connection = takeSpare();
    const { engine, free, lifetime } = this.#connection;
    const answer = ask(engine);
    this.#connection.free = Promise.allSettled([free, answer]).then(() => undefined);
    await unlessAborted(free, lifetime.signal);
    const timer = limit && setTimeout(() => lifetime.abort(new TimedOut(limit.message)), limit.seconds * 1000);
    return unlessAborted(answer, lifetime.signal).finally(() => clearTimeout(timer));
  }
}

/** What to show in place of the reply to a call that was rejected. */
export function explainRejection(error: unknown): Reply {
  return error instanceof TimedOut || error instanceof Stopped
    ? refusal("limit", error.message)
    : explainFailure(error);
}

/** Calls `listener` once, when the next worker has loaded. */
export function afterNextLoad(listener: () => void): void {
  awaitingLoad.add(listener);
}

function announceLoad(): void {
  for (const listener of awaitingLoad) listener();
  awaitingLoad.clear();
}

function isAlive(connection: WorkerConnection | undefined): connection is WorkerConnection {
  return connection !== undefined && !connection.lifetime.signal.aborted;
}

export function startSpare(): void {
  spare = connect();
}

function takeSpare(): WorkerConnection {
  const taken = isAlive(spare) ? spare : connect();
  spare = undefined;
  clearTimeout(spareDelay);
  spareDelay = setTimeout(startSpare, SPARE_DELAY_MILLISECONDS);
  return taken;
}

function connect(): WorkerConnection {
  const worker = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
  const loaded = new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
  const lifetime = lifetimeOf(worker);
  // What killed this worker may have killed the spare too, which would waste the call's one retry.
  lifetime.signal.addEventListener("abort", () => isWorkerFailure(lifetime.signal.reason) && spare?.lifetime.abort());
  return { engine: wrap<Commands>(worker), free: loaded.then(announceLoad), lifetime };
}
