// The engine's thread. It says once that it is ready, then answers each request with a reply, both as JSON text.
import { parentPort } from "node:worker_threads";
import { findPairs, handle } from "@phiddle/engine";
import type { Query } from "./engine-thread.ts";

const QUERIES = { handle, findPairs };

parentPort?.on("message", async ([query, request]: [Query, string]) => {
  parentPort?.postMessage(JSON.stringify(await QUERIES[query](JSON.parse(request))));
});
parentPort?.postMessage("ready");
