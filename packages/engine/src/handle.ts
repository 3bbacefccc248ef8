// The public protocol: validates a request in JSON, and hands it to its command.
import type { Reply, RunListener, RunReply, RunSettings } from "@phiddle/protocol";
import { parseRequest } from "@phiddle/protocol/schema";
import { failure } from "@phiddle/source";
import { check } from "./check.ts";

/** Answers one request of docs/protocol.md. It never throws. */
export async function handle(json: unknown, settings?: RunSettings, onEvent?: RunListener<RunReply>): Promise<Reply> {
  try {
    const request = parseRequest(json);
    // A check is answered without loading the engines.
    if (request.command === "check") return check(request);
    const { commands } = await import("./commands.ts");
    return await commands[request.command](request as never, settings, onEvent);
  } catch (error) {
    return failure("", error);
  }
}
