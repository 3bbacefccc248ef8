// What the package exports. All of it is public: see docs/library.md.
import type {
  CheckReply,
  CheckRequest,
  CompareRequest,
  CompareReply,
  EmitRequest,
  EmitReply,
  RunRequest,
  RunReply,
} from "@phiddle/protocol/public";
import { EngineThread } from "./engine-thread.ts";

export type * from "@phiddle/protocol/public";

const engine = new EngineThread({ mayTuneV8: false });

/** Parses and verifies LLVM IR or MLIR, and lists its functions. */
export async function check(request: CheckRequest): Promise<CheckReply> {
  return engine.reply({ ...request, command: "check" });
}

/** Runs one function. The inputs that are not given are inferred. */
export async function run(request: RunRequest): Promise<RunReply> {
  return engine.reply({ ...request, command: "run" });
}

/** Runs two functions on many inputs, and looks for a difference. */
export async function compare(request: CompareRequest): Promise<CompareReply> {
  return engine.reply({ ...request, command: "compare" });
}

/** Gives the code as LLVM IR, a Graphviz graph or WebAssembly. */
export async function emit(request: EmitRequest): Promise<EmitReply> {
  return engine.reply({ ...request, command: "emit" });
}
