// The protocol: a request in JSON, and its reply.
import { check } from "./commands/check.ts";
import type { Settings } from "./commands/run.ts";
import { type Reply, type RunReply } from "./protocol/index.ts";
import { failure } from "./report.ts";
import { parseRequest } from "./schema.ts";

/** Answers one request of docs/protocol.md. It never throws. The engines load when they are first needed. */
export async function handle(json: unknown, settings: Settings<RunReply> = {}): Promise<Reply> {
  try {
    const request = parseRequest(json);
    switch (request.command) {
      case "check":
        return check(request);
      case "run":
        return (await import("./commands/run.ts")).run(request, settings);
      case "compare":
        return (await import("./compare/index.ts")).compare(request);
      case "emit":
        return await (await import("./commands/emit.ts")).emit(request);
    }
  } catch (error) {
    return failure("", error);
  }
}
