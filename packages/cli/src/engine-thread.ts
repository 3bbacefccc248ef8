// Runs the engine in a worker thread, which is ended and replaced when it overruns its time or dies.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import {
  type Commands,
  DEFAULT_SECONDS,
  explainException,
  type Printed,
  refusal,
  type Reply,
  type RunEvent,
  type RunOptions,
  type RunView,
  type Supervised,
  superviseFor,
  superviseRun,
  timeLimitMessage,
} from "@phiddle/protocol";
import { reasonOf } from "./errors.ts";

const GRACE_SECONDS = 1;
/** A comparison spends its time on trials, and then still has to shrink what it found. */
const COMPARISON_GRACE_SECONDS = 5;
/** With room for young objects, most of what a parser makes dies before the collector would copy it. */
const RESOURCE_LIMITS = { stackSizeMb: 256, maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 4096 };

/** The commands that are called besides those of the public protocol. */
export type ViewCommand = keyof Pick<Commands, "pairs" | "inputs" | "viewRun">;

export interface WorkerRequest {
  /** Without one, the request is of the public protocol, and names its own. */
  readonly command?: ViewCommand;
  /** As JSON. */
  readonly request: string;
  readonly overrun?: Printed;
}

/** JSON text, but for `viewRun`, whose tensors are typed arrays. */
type Answer = string | RunView;

export type WorkerMessage = { readonly reply: Answer } | { readonly event: RunEvent<unknown> };

/** What decides how long a request may take. The engine reports fields that make no sense. */
interface TimeLimit extends Pick<RunOptions, "engine"> {
  readonly command: unknown;
  readonly seconds: number;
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

  /** JSON text for JSON text. Never throws. */
  async ask(request: string): Promise<string> {
    const answer = await this.#inTurn({ request });
    return typeof answer === "string" ? answer : JSON.stringify(answer);
  }

  async reply<R extends Reply>(request: object, command?: ViewCommand): Promise<R> {
    try {
      const answer = await this.#inTurn({ command, request: JSON.stringify(request, spellFloat) });
      return typeof answer === "string" ? JSON.parse(answer) : (answer as R);
    } catch (error) {
      return notJson(error) as R;
    }
  }

  async close(): Promise<void> {
    const worker = this.#worker?.catch(() => undefined);
    this.#worker = undefined;
    await (await worker)?.terminate();
  }

  /** Requests take turns, and each one's time starts with its turn. */
  #inTurn(question: WorkerRequest): Promise<Answer | Reply> {
    const reply = this.#lastReply.then(() => this.#answer(question));
    this.#lastReply = reply;
    return reply;
  }

  async #answer(question: WorkerRequest): Promise<Answer | Reply> {
    let limit: TimeLimit;
    try {
      limit = limitOf(JSON.parse(question.request));
    } catch (error) {
      return notJson(error);
    }
    const { command, seconds } = limit;
    const worker: Supervised<Answer | Reply> = {
      run: async (overrun, onEvent) => exchange(await this.start(), { ...question, overrun }, onEvent),
      end: () => this.close(),
    };
    try {
      if (command === "run" && question.command !== "inputs")
        return await superviseRun(worker, limit, (reply) => reply);
      await this.start();
      const grace = command === "compare" ? COMPARISON_GRACE_SECONDS : GRACE_SECONDS;
      return (await superviseFor(worker, seconds + grace)) ?? refusal("limit", timeLimitMessage(seconds));
    } catch (error) {
      await this.close();
      return explainFailure(error);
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

/** An idle worker does not keep the process alive. If the worker is ended, this never settles. */
function exchange(worker: Worker, question: WorkerRequest, onEvent: (event: RunEvent<never>) => void): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.on("error", reject).on("message", (message: WorkerMessage) => {
      if ("reply" in message) resolve(message.reply);
      else onEvent(message.event as RunEvent<never>);
    });
    worker.ref();
    worker.postMessage(question);
  }).finally(() => worker.removeAllListeners("message").removeAllListeners("error").unref());
}

function limitOf(request: Partial<Record<keyof TimeLimit, unknown>> | null): TimeLimit {
  const { command, engine, seconds } = request ?? {};
  return {
    command,
    engine: engine === "wasm" || engine === "interpreter" ? engine : undefined,
    seconds: typeof seconds === "number" && seconds > 0 ? seconds : DEFAULT_SECONDS,
  };
}

function explainFailure(error: unknown): Reply {
  if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") return explainException(error);
  return refusal("limit", `the engine needed more than its ${RESOURCE_LIMITS.maxOldGenerationSizeMb} MB of memory`);
}
