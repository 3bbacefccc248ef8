// The types that the library exports, under their public names.
export type { CompareOptions as CompareRequest, CompareReply } from "./compare.ts";
export type {
  SourceRequest as CheckRequest,
  CheckReply,
  RunOptions as RunRequest,
  RunReply,
  EmitOptions as EmitRequest,
  EmitReply,
  Diagnostic,
  Status,
} from "./messages.ts";
export type { BufferValue, JsonValue as Value } from "./values.ts";
