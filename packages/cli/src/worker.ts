// The engine's thread. It says once that it is ready, then answers each request with a reply, both as JSON text.
import { parentPort } from "node:worker_threads";
import { handle } from "@phiddle/engine";

parentPort?.on("message", async (request: string) => {
  parentPort?.postMessage(JSON.stringify(await handle(JSON.parse(request))));
});
parentPort?.postMessage("ready");
