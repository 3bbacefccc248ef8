// Runs the engine in a worker thread, which is ended and replaced when it overruns its time or dies.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { DEFAULT_SECONDS, refusal, type Reply, timeLimitMessage } from "@phiddle/engine/protocol";
import { reasonOf } from "./errors.ts";

/** The interpreter stops by itself and says where it was, so it gets the chance to answer first. */
const GRACE_SECONDS = 1;
/** A comparison spends its time on trials, and then still has to shrink what it found. */
const COMPARISON_GRACE_SECONDS = 5;
const LONGEST_TIMER = 2 ** 31 - 1;
/** With room for young objects, most of what a parser makes dies before the collector would copy it. */
const RESOURCE_LIMITS = { stackSizeMb: 256, maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 4096 };

/** `handle` answers the protocol. */
export type Query = "handle" | "findPairs";

interface TimeLimit {
  readonly seconds: number;
  readonly grace: number;
}

export class EngineThread {
  #worker: Promise<Worker> | undefined;

  /** Lets the engine load while the caller is still making its request. */
  start(): void {
    this.#worker ??= startWorker();
    // `ask` reports it.
    this.#worker.catch(() => undefined);
  }

  /** Answers one request at a time, JSON text for JSON text. Never throws. */
  async ask(request: string, query: Query = "handle"): Promise<string> {
    let limit: TimeLimit;
    try {
      limit = limitOf(JSON.parse(request));
    } catch (error) {
      return JSON.stringify(refusal("invalid", `the request is not JSON: ${reasonOf(error)}`));
    }
    try {
      this.#worker ??= startWorker();
      return await exchange(await this.#worker, [query, request], limit);
    } catch (error) {
      await this.close();
      return JSON.stringify(explainFailure(error, limit.seconds));
    }
  }

  async reply<R extends Reply>(request: object, query?: Query): Promise<R> {
    return JSON.parse(await this.ask(JSON.stringify(request), query));
  }

  async close(): Promise<void> {
    const worker = await this.#worker?.catch(() => undefined);
    await worker?.terminate();
    this.#worker = undefined;
  }
}

async function startWorker(): Promise<Worker> {
  // Else a kernel's one long call would stay in V8's baseline tier, which is 3 to 4 times slower.
  setFlagsFromString("--no-liftoff");
  const worker = new Worker(new URL("./worker.js", import.meta.url), { resourceLimits: RESOURCE_LIMITS });
  await once(worker, "message");
  return worker;
}

async function exchange(worker: Worker, message: [Query, string], { seconds, grace }: TimeLimit): Promise<string> {
  const signal = AbortSignal.timeout(Math.min(Math.ceil((seconds + grace) * 1000), LONGEST_TIMER));
  worker.postMessage(message);
  const [reply] = await once(worker, "message", { signal });
  return reply;
}

/** The engine reports a `seconds` that makes no sense; here it only must not break the timer. */
function limitOf(request: { readonly command?: unknown; readonly seconds?: unknown } | null): TimeLimit {
  const seconds = request?.seconds;
  return {
    seconds: typeof seconds === "number" && seconds > 0 ? seconds : DEFAULT_SECONDS,
    grace: request?.command === "compare" ? COMPARISON_GRACE_SECONDS : GRACE_SECONDS,
  };
}

function explainFailure(error: unknown, seconds: number): Reply {
  switch ((error as NodeJS.ErrnoException).code) {
    case "ABORT_ERR":
      return refusal("limit", timeLimitMessage(seconds));
    case "ERR_WORKER_OUT_OF_MEMORY":
      return refusal("limit", `the engine needed more than its ${RESOURCE_LIMITS.maxOldGenerationSizeMb} MB of memory`);
    default:
      return refusal("limit", `the engine stopped, through a fault of Phiddle's: ${reasonOf(error)}`);
  }
}
