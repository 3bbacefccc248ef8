// The requests and replies of docs/protocol.md.
import type { BufferValue, Inputs, JsonValue } from "./values.ts";

export type LanguageName = "llvm" | "mlir";
export type EngineName = "interpreter" | "wasm";
export type Status = "ok" | "invalid" | "unsupported" | "ub" | "trap" | "limit";

export const LANGUAGE_NAMES: readonly LanguageName[] = ["llvm", "mlir"];
export const DEFAULT_SECONDS = 10;

export interface SourceRequest {
  readonly source: string;
  readonly language?: LanguageName;
  /** Of a pass dump: the index of the dump to read up to. The last by default. */
  readonly dump?: number;
  readonly seconds?: number;
  readonly reassociate?: boolean;
}

export interface FunctionRequest extends SourceRequest {
  readonly function?: string;
}

export interface RunOptions extends FunctionRequest {
  /** Absent, or `null` in a place: inferred. */
  readonly args?: readonly (JsonValue | null)[];
  readonly globals?: Readonly<Record<string, BufferValue>>;
  /** By default, WebAssembly runs and the interpreter checks it. */
  readonly engine?: EngineName;
}

export interface EmitOptions extends FunctionRequest {
  readonly to: "llvm" | "dot" | "wat" | "wasm";
  readonly passes?: readonly string[];
}

/** UTF-16 offsets into the source; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Positions are 1-based, in the text as pasted. What belongs to no place stands at 1:1 and has no end. */
export interface Diagnostic {
  readonly severity: "error" | "warning" | "note";
  readonly line: number;
  readonly column: number;
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly message: string;
  /** Of a comparison: the position is in the text of the second function. */
  readonly inSecond?: true;
}

/** A note follows the error or warning that it explains. The fields of the replies below may be absent unless `ok`. */
export interface Reply {
  readonly status: Status;
  readonly diagnostics: readonly Diagnostic[];
  /** The cause is a bug of Phiddle's, and not the request. The status is then `unsupported`. */
  readonly internal?: true;
}

export interface CheckReply extends Reply {
  readonly language?: LanguageName;
  readonly functions?: readonly { readonly name: string; readonly blocks: number }[];
  /** Of a pass dump: the title of each dump, such as `After SROAPass on f`. */
  readonly dumps?: readonly string[];
}

export interface RunReply extends Reply {
  readonly function?: string;
  /** The one whose result this is. */
  readonly engine?: EngineName;
  /** Whether the interpreter saw the run to its end, so that there is no undefined behaviour but what is reported. */
  readonly checked?: boolean;
  /** The parameters' names, such as `%out`. */
  readonly names?: readonly string[];
  /** Present if any input was inferred: all that the run took, in a form that repeats it. */
  readonly inputs?: Inputs;
  readonly returns?: readonly JsonValue[];
  readonly args?: readonly JsonValue[];
  readonly globals?: Readonly<Record<string, BufferValue>>;
  readonly stdout?: string;
  readonly stderr?: string;
  readonly exitCode?: number;
}

/** How to call an export of the emitted module. */
export interface Signature {
  readonly name: string;
  readonly params: readonly string[];
  readonly results: readonly string[];
}

export interface EmitReply extends Reply {
  readonly text?: string;
  readonly base64?: string;
  readonly signatures?: readonly Signature[];
}

/** A reply that says only why there is no other. */
export function refusal(status: Status, message: string): Reply {
  return { status, diagnostics: [{ severity: "error", line: 1, column: 1, message }] };
}

export function internalError(reason: string): Reply {
  const message = `internal error: ${reason.replace(/\.$/, "")}. This is Phiddle's fault, not your program's`;
  return { ...refusal("unsupported", message), internal: true };
}

/** How V8, and then SpiderMonkey, say that the stack or the memory has run out. Neither has a type for it. */
const EXHAUSTION =
  /call stack size|allocation failed|invalid (array|string) length|too much recursion|out of memory|allocation size overflow/i;

/** The reply for an exception that is no `Fault`. */
export function explainException(error: unknown): Reply {
  const reason = error instanceof Error ? error.message : String(error);
  if (!EXHAUSTION.test(reason)) return internalError(reason);
  return refusal("limit", `the program is too large or too deeply nested for Phiddle (${reason})`);
}

export function timeLimitMessage(seconds: number): string {
  return `the run did not end within the time limit of ${seconds} s`;
}

/** Such as `1,204`, whatever the user's locale. */
export const countText = (count: number): string => count.toLocaleString("en-US");
