// The engine's thread. It says once that it is ready, then answers each request with a reply, both as JSON text.
import { parentPort, workerData } from "node:worker_threads";
import { handle } from "@phiddle/engine";
import type { RunOptions, SourceRequest } from "@phiddle/engine/protocol";
import type { Query } from "./engine-thread.ts";

const QUERIES = {
  handle: (request: unknown) => handle(request, workerData),
  // Loaded late, as they bring in the engines, which a check does without.
  findPairs: async (request: SourceRequest) => (await import("@phiddle/engine/pairs")).findPairs(request),
  viewInputs: async (request: RunOptions) => (await import("@phiddle/engine/run")).viewInputs(request),
};

parentPort?.on("message", async ([query, request]: [Query, string]) => {
  parentPort?.postMessage(JSON.stringify(await QUERIES[query](JSON.parse(request))));
});
parentPort?.postMessage("ready");
