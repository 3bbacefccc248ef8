// What the tests of Compare share.
import type { CompareOptions, CompareReply, Inputs, RunReply } from "@phiddle/protocol";
import { handle, commands } from "../../engine/src/index.ts";

/** `signature` is such as `i8 (i8 %x)`. */
export function pair(signature: string, first: string, second: string, rest = ""): string {
  const [returns, params] = signature.split(/ (?=\()/);
  return `define ${returns} @src${params} {\n${first}\n}\ndefine ${returns} @tgt${params} {\n${second}\n}\n${rest}`;
}

export function compare(source: string, options: Partial<CompareOptions> = {}): CompareReply {
  return commands.compare({ source, trials: 300, ...options });
}

export function runOn(source: string, name: string, inputs: Inputs): Promise<RunReply> {
  return handle({ command: "run", source, function: name, engine: "interpreter", ...inputs });
}
