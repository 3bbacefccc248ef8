// A worker that can be ended at any moment. The next call finds a warm spare in its place.
import { refusal, type Reply, type Workbench } from "@phiddle/engine/protocol";
import { type Remote, wrap } from "comlink";

export type Ask<Result> = (workbench: Remote<Workbench>) => Promise<Result>;

export interface TimeLimit {
  readonly seconds: number;
  readonly message: string;
}

/** Why a call was rejected, when the worker overran its time limit. */
export class Overrun extends Error {}

interface Connection {
  readonly workbench: Remote<Workbench>;
  /** Aborted once the worker has ended, with the reason. */
  readonly life: AbortController;
}

let spare: Connection | undefined;

export class EngineWorker {
  #connection: Connection | undefined;

  /** Rejects if the worker ends first, which Comlink alone would never report. */
  call<Result>(ask: Ask<Result>, limit: TimeLimit): Promise<Result> {
    if (!isAlive(this.#connection)) this.#connection = takeSpare();
    const { workbench, life } = this.#connection;
    const timer = setTimeout(() => life.abort(new Overrun(limit.message)), limit.seconds * 1000);
    const settled = new AbortController();
    return new Promise<Result>((resolve, reject) => {
      life.signal.addEventListener("abort", () => reject(life.signal.reason), { signal: settled.signal });
      ask(workbench).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      settled.abort();
    });
  }

  end(): void {
    this.#connection?.life.abort(new Error("the worker was stopped"));
  }
}

/** What to show in place of the reply to a call that was rejected. */
export function explainRejection(error: unknown): Reply {
  if (error instanceof Overrun) return refusal("limit", error.message);
  return refusal("unsupported", `the engine failed: ${error instanceof Error ? error.message : String(error)}`);
}

function isAlive(connection: Connection | undefined): connection is Connection {
  return connection !== undefined && !connection.life.signal.aborted;
}

function takeSpare(): Connection {
  const taken = isAlive(spare) ? spare : connect();
  spare = connect();
  return taken;
}

function connect(): Connection {
  const worker = new Worker(new URL("./workbench.worker.ts", import.meta.url), { type: "module" });
  const life = new AbortController();
  life.signal.addEventListener("abort", () => worker.terminate());
  worker.addEventListener("error", (event) => life.abort(new Error(event.message || "its worker could not start")));
  return { workbench: wrap<Workbench>(worker), life };
}
