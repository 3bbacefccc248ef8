// Runs the engine in a worker thread, which is ended and replaced when it overruns its time or dies.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { DEFAULT_SECONDS, refusal, type Reply, timeLimitMessage } from "@phiddle/engine/protocol";
import { reasonOf } from "./errors.ts";

/** The interpreter stops by itself and says where it was, so it gets the chance to answer first. */
const GRACE_SECONDS = 1;
const LONGEST_TIMER = 2 ** 31 - 1;
/** With room for young objects, most of what a parser makes dies before the collector would copy it. */
const RESOURCE_LIMITS = { stackSizeMb: 256, maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 4096 };

export class EngineThread {
  #worker: Promise<Worker> | undefined;

  /** Lets the engine load while the caller is still making its request. */
  start(): void {
    this.#worker ??= startWorker();
    // `ask` reports it.
    this.#worker.catch(() => undefined);
  }

  /** Answers one request at a time, JSON text for JSON text. Never throws. */
  async ask(request: string): Promise<string> {
    let seconds: number;
    try {
      seconds = secondsOf(JSON.parse(request));
    } catch (error) {
      return JSON.stringify(refusal("invalid", `the request is not JSON: ${reasonOf(error)}`));
    }
    try {
      this.#worker ??= startWorker();
      return await exchange(await this.#worker, request, seconds);
    } catch (error) {
      await this.close();
      return JSON.stringify(explainFailure(error, seconds));
    }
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

async function exchange(worker: Worker, request: string, seconds: number): Promise<string> {
  const signal = AbortSignal.timeout(Math.min(Math.ceil((seconds + GRACE_SECONDS) * 1000), LONGEST_TIMER));
  worker.postMessage(request);
  const [reply] = await once(worker, "message", { signal });
  return reply;
}

/** The engine reports a `seconds` that makes no sense; here it only must not break the timer. */
function secondsOf(request: unknown): number {
  const seconds = (request as { seconds?: unknown } | null)?.seconds;
  return typeof seconds === "number" && seconds > 0 ? seconds : DEFAULT_SECONDS;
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
