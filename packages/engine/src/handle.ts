import { check } from "./commands/check.ts";
import { emit } from "./commands/emit.ts";
import { run } from "./commands/run.ts";
import type { Reply } from "./protocol/index.ts";
import { failure } from "./report.ts";
import { parseRequest } from "./schema.ts";

/** Answers one request of docs/protocol.md. It never throws. */
export async function handle(json: unknown): Promise<Reply> {
  try {
    const request = parseRequest(json);
    switch (request.command) {
      case "check":
        return check(request);
      case "run":
        return run(request);
      case "emit":
        return await emit(request);
    }
  } catch (error) {
    return failure("", error);
  }
}
