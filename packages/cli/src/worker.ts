// The engine's thread. It says once that it is ready, then answers each question, with the events of a run on the way.
import { parentPort, workerData } from "node:worker_threads";
import { handle } from "@phiddle/engine";
import { buffersOf, type Reply, type RunListener, type RunSettings, type RunView } from "@phiddle/protocol";
import type { WorkerMessage, WorkerRequest } from "./engine-thread.ts";

const post = (message: WorkerMessage, transfer?: ArrayBuffer[]): void => parentPort?.postMessage(message, transfer);

type Handler = (request: never, settings: RunSettings, onEvent: RunListener<unknown>) => Reply | Promise<Reply>;

async function answer({ command, request, overrun }: WorkerRequest): Promise<void> {
  const call: Handler = command ? (await import("@phiddle/engine/commands")).commands[command] : handle;
  const reply = await call(JSON.parse(request) as never, { ...workerData, overrun }, (event) => post({ event }));
  if (command === "viewRun") post({ reply: reply as RunView }, buffersOf(reply as RunView));
  else post({ reply: JSON.stringify(reply) });
}

parentPort?.on("message", answer);
parentPort?.postMessage("ready");
