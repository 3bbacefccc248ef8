// Runs the engine in a worker thread, which is ended and replaced when it overruns its time or dies.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { DEFAULT_SECONDS, explainException, refusal, type Reply, timeLimitMessage } from "@phiddle/engine/protocol";
import { reasonOf } from "./errors.ts";

/** The interpreter stops by itself and says where it was, so it gets the chance to answer first. */
const GRACE_SECONDS = 1;
/** A comparison spends its time on trials, and then still has to shrink what it found. */
const COMPARISON_GRACE_SECONDS = 5;
const LONGEST_TIMER = 2 ** 31 - 1;
/** With room for young objects, most of what a parser makes dies before the collector would copy it. */
const RESOURCE_LIMITS = { stackSizeMb: 256, maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 4096 };

/** `handle` answers the protocol. */
export type Query = "handle" | "findPairs" | "viewInputs";

interface TimeLimit {
  readonly seconds: number;
  readonly grace: number;
}

export class EngineThread {
  readonly #mayTuneV8: boolean;
  #worker: Promise<Worker> | undefined;
  #lastReply: Promise<unknown> = Promise.resolve();

  /** V8's flags hold for the whole process, which a library does not own. */
  constructor({ mayTuneV8 = true } = {}) {
    this.#mayTuneV8 = mayTuneV8;
  }

  /** Lets the engine load while the caller is still making its request. */
  start(): Promise<Worker> {
    this.#worker ??= startWorker(this.#mayTuneV8);
    // `ask` reports it.
    this.#worker.catch(() => undefined);
    return this.#worker;
  }

  /** JSON text for JSON text. Requests take turns, and each one's time starts with its turn. Never throws. */
  ask(request: string, query: Query = "handle"): Promise<string> {
    const reply = this.#lastReply.then(() => this.#answer(request, query));
    this.#lastReply = reply;
    return reply;
  }

  async reply<R extends Reply>(request: object, query?: Query): Promise<R> {
    try {
      return JSON.parse(await this.ask(JSON.stringify(request, spellFloat), query));
    } catch (error) {
      return notJson(error) as R;
    }
  }

  async close(): Promise<void> {
    const worker = await this.#worker?.catch(() => undefined);
    await worker?.terminate();
    this.#worker = undefined;
  }

  async #answer(request: string, query: Query): Promise<string> {
    let limit: TimeLimit;
    try {
      limit = limitOf(JSON.parse(request));
    } catch (error) {
      return JSON.stringify(notJson(error));
    }
    try {
      return await exchange(await this.start(), [query, request], limit);
    } catch (error) {
      await this.close();
      return JSON.stringify(explainFailure(error, limit.seconds));
    }
  }
}

const notJson = (error: unknown): Reply => refusal("invalid", `the request is not JSON: ${reasonOf(error)}`);

/** JSON would drop the sign of -0, and turn NaN and the infinities into `null`, which asks for an inferred value. */
function spellFloat(_: string, value: unknown): unknown {
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  return String(value).replace("Infinity", "inf").toLowerCase();
}

async function startWorker(mayTuneV8: boolean): Promise<Worker> {
  // Without this or a warm-up, a kernel's one long call stays in V8's baseline tier, which is 3 to 4 times slower.
  if (mayTuneV8) setFlagsFromString("--no-liftoff");
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { warmsUp: !mayTuneV8 },
    resourceLimits: RESOURCE_LIMITS,
    // The host's own, such as `--input-type`, may not suit a worker.
    execArgv: [],
  });
  await once(worker, "message");
  return worker;
}

/** Only the timer keeps the process alive, so an idle worker does not. */
async function exchange(worker: Worker, message: [Query, string], { seconds, grace }: TimeLimit): Promise<string> {
  const overrun = new AbortController();
  // If this thread was busy past the limit, a reply may be waiting: it is delivered before an immediate.
  const giveUp = (): unknown => setImmediate(() => overrun.abort());
  const timer = setTimeout(giveUp, Math.min((seconds + grace) * 1000, LONGEST_TIMER));
  try {
    worker.postMessage(message);
    const [reply] = await once(worker, "message", { signal: overrun.signal });
    return reply;
  } finally {
    clearTimeout(timer);
    worker.unref();
  }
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
      return explainException(error);
  }
}
