// The engine's thread. It says once that it is ready, then answers each question, with the events of a run on the way.
import { parentPort, workerData } from "node:worker_threads";
import { handle } from "@phiddle/engine";
import { buffersOf, type Reply, type RunEvent } from "@phiddle/engine/protocol";
import type { Question, WorkerMessage } from "./engine-thread.ts";

const engine = (): Promise<typeof import("@phiddle/engine/run")> => import("@phiddle/engine/run");

const post = (message: WorkerMessage, transfer?: ArrayBuffer[]): void => parentPort?.postMessage(message, transfer);

async function answer({ query, request: text, overrun }: Question): Promise<void> {
  const request = JSON.parse(text);
  const settings = { ...workerData, overrun, onEvent: (event: RunEvent<unknown>) => post({ event }) };
  const postJson = (reply: Reply): void => post({ reply: JSON.stringify(reply) });
  // All but `handle` load late, as they bring in the engines, which a check does without.
  switch (query) {
    case "handle":
      return postJson(await handle(request, settings));
    case "findPairs":
      return postJson((await import("@phiddle/engine/pairs")).findPairs(request));
    case "viewInputs":
      return postJson((await engine()).viewInputs(request));
    case "viewRun": {
      const view = (await engine()).viewRun(request, settings);
      return post({ reply: view }, buffersOf(view));
    }
  }
}

parentPort?.on("message", answer);
parentPort?.postMessage("ready");
