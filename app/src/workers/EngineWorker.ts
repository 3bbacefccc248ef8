// A worker that can be ended at any moment. The next call finds a warm spare in its place.
import { refusal, type Reply, type Commands } from "@phiddle/protocol";
import { type Remote, wrap } from "comlink";
import { explainFailure, noteIfInternal } from "./bugs.ts";
import { isDeath, lifeOf, unlessAborted, withSecondChance } from "./life.ts";

type Ask<Result> = (engine: Remote<Commands>) => Promise<Result>;

export interface TimeLimit {
  readonly seconds: number;
  readonly message: string;
}

/** Why a call was rejected, when the worker overran its time limit. */
class Overrun extends Error {}

class Stopped extends Error {}

interface Connection {
  readonly engine: Remote<Commands>;
  /** Settles once the worker has loaded, and has answered every call so far. */
  free: Promise<unknown>;
  /** Aborted once the worker has ended, with the reason. */
  readonly life: AbortController;
}

/** A spare that started at once would compete with the work that is being waited for. */
const SPARE_DELAY_MILLISECONDS = 1500;

let spareDelay: ReturnType<typeof setTimeout> | undefined;
let spare: Connection | undefined;
const awaitingLoad = new Set<() => void>();

export class EngineWorker {
  #connection: Connection | undefined;

  /** Rejects if the worker is ended first, or dies twice. */
  async call<Result>(ask: Ask<Result>, limit?: TimeLimit): Promise<Result> {
    const result = await withSecondChance(() => this.#callOnce(ask, limit));
    noteIfInternal(result as Partial<Reply> | undefined);
    return result;
  }

  end(): void {
    this.#connection?.life.abort(new Stopped("the worker was stopped"));
  }

  /**
   * The question is sent at once, so the worker need not wait for a busy page.
   * The time that it takes to load, and to answer earlier calls, does not count.
   */
  async #callOnce<Result>(ask: Ask<Result>, limit?: TimeLimit): Promise<Result> {
    if (!isAlive(this.#connection)) this.#connection = takeSpare();
    const { engine, free, life } = this.#connection;
    const answer = ask(engine);
    this.#connection.free = Promise.allSettled([free, answer]).then(() => undefined);
    await unlessAborted(free, life.signal);
    const timer = limit && setTimeout(() => life.abort(new Overrun(limit.message)), limit.seconds * 1000);
    return unlessAborted(answer, life.signal).finally(() => clearTimeout(timer));
  }
}

/** What to show in place of the reply to a call that was rejected. */
export function explainRejection(error: unknown): Reply {
  return error instanceof Overrun || error instanceof Stopped ? refusal("limit", error.message) : explainFailure(error);
}

/** Calls `listener` once, when the next worker has loaded. */
export function afterNextLoad(listener: () => void): void {
  awaitingLoad.add(listener);
}

function announceLoad(): void {
  for (const listener of awaitingLoad) listener();
  awaitingLoad.clear();
}

function isAlive(connection: Connection | undefined): connection is Connection {
  return connection !== undefined && !connection.life.signal.aborted;
}

export function startSpare(): void {
  spare = connect();
}

function takeSpare(): Connection {
  const taken = isAlive(spare) ? spare : connect();
  spare = undefined;
  clearTimeout(spareDelay);
  spareDelay = setTimeout(startSpare, SPARE_DELAY_MILLISECONDS);
  return taken;
}

function connect(): Connection {
  const worker = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
  const loaded = new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
  const life = lifeOf(worker);
  // What killed this worker may have struck the spare as well, which would waste the call's second chance.
  life.signal.addEventListener("abort", () => isDeath(life.signal.reason) && spare?.life.abort());
  return { engine: wrap<Commands>(worker), free: loaded.then(announceLoad), life };
}
