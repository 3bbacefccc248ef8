// What the page asks of the engine. These views cross a worker's boundary by structured clone, and are not public.
import type { RunCounts } from "./graph.ts";
import {
  type Diagnostic,
  type FunctionRequest,
  type LanguageName,
  type Reply,
  type RunOptions,
  type RunReply,
  type Span,
} from "./messages.ts";
import type { Dtype, Inputs, JsonValue } from "./values.ts";

/** A run as the page asks for it. */
export interface PageRun extends RunOptions {
  /** The function that `source` is a stage of. The inputs are that one's, and the results are shown as its results. */
  readonly original?: FunctionRequest;
}

/** Text that paste cleaning set aside, and why. */
export interface IgnoredSpan extends Span {
  readonly reason: string;
}

export interface FunctionSummary {
  readonly name: string;
  /** The whole definition. */
  readonly span: Span;
  /** Its parameters' types. Edited inputs fit for as long as this stays the same. */
  readonly signature: string;
  /** Their names. */
  readonly parameters: readonly string[];
}

export interface Inspection extends Reply {
  readonly language?: LanguageName;
  readonly functions: readonly FunctionSummary[];
  /** The function that the page shows when none is chosen: `main`, or else the first that is no helper. */
  readonly defaultFunction?: string;
  readonly ignored: readonly IgnoredSpan[];
  /** The titles of the dumps, if the text is a pass dump. */
  readonly dumps?: readonly string[];
}

/** A parameter or an external global. */
export interface InputDescription {
  /** `%out`, `@table` */
  readonly name: string;
  /** As the source spells it. */
  readonly type: string;
  readonly value: JsonValue;
  /** Why the value was chosen, in a few words. Absent if the request gave it. */
  readonly guess?: string;
}

export interface InputsView extends Reply {
  readonly args: readonly InputDescription[];
  /** By the name that requests use, which has no `@`. */
  readonly globals: Readonly<Record<string, InputDescription>>;
}

/** `i1` is 0 or 1, and `f16` and `bf16` are widened to `Float32Array`. */
export type Elements =
  | Int8Array
  | Int16Array
  | Int32Array
  | BigInt64Array
  | Uint8Array
  | Uint16Array
  | Uint32Array
  | BigUint64Array
  | Float32Array
  | Float64Array;

export const Mark = { none: 0, poison: 1, undef: 2 } as const;

/** `result` was returned, `output` was changed by the run, and `input` is as it was given. */
export type Role = "result" | "output" | "input";

/** A buffer or a vector of numbers. The buffers of a pointer table are tensors of their own, such as `%params[0]`. */
export interface Tensor {
  readonly kind: "tensor";
  readonly name: string;
  readonly role: Role;
  readonly dtype: Exclude<Dtype, "ptr">;
  readonly shape: readonly number[];
  /** The first dimension varies fastest, as in the vectors of a matrix intrinsic. */
  readonly isColumnMajor: boolean;
  readonly elements: Elements;
  /** A `Mark` for each element. Absent if all are `none`. */
  readonly marks?: Uint8Array;
  /** For an output: what it held before the run. */
  readonly before?: Elements;
  /** For an output: the run read what it held before, so it is an input too. */
  readonly isRead?: boolean;
}

/** A value that is no tensor: a scalar, a struct, or a pointer such as `%in + 16 bytes`. */
export interface PlainValue {
  readonly kind: "plain";
  readonly name: string;
  readonly role: Role;
  readonly type: string;
  readonly text: string;
}

/** How a WebAssembly run stands to the interpreter's. */
export interface CrossCheck {
  /** `allowed`: the results differ, but only where the source leaves a choice open, as fast-math flags do. */
  readonly verdict: "agree" | "allowed" | "differ" | "unfinished";
  /** The first difference, or why the check did not finish. */
  readonly text?: string;
}

export interface RunView extends Omit<RunReply, "names" | "returns" | "args" | "globals"> {
  /** All that the run took, inferred or given. Absent if it never began. */
  readonly inputs?: Inputs;
  readonly isInferred?: boolean;
  /** Those of the diagnostics that put the inferred inputs in doubt. */
  readonly inputWarnings?: readonly Diagnostic[];
  /** Results first, then outputs, then inputs. */
  readonly values: readonly (Tensor | PlainValue)[];
  readonly stdout: string;
  readonly stderr: string;
  /** Of this one call, without compiling. */
  readonly milliseconds?: number;
  /** Whether the compiled function has SIMD instructions. */
  readonly usesSimd?: boolean;
  /** Only the interpreter counts. */
  readonly counts?: RunCounts;
  readonly crossCheck?: CrossCheck;
}

/** The engine keeps none of a run's tensors, so they can be moved out of its worker, and need not be copied. */
export function buffersOf({ values }: RunView): ArrayBuffer[] {
  const arrays = values.flatMap((value) => (value.kind === "tensor" ? [value.elements, value.before] : []));
  return arrays.flatMap((array) => (array ? [array.buffer as ArrayBuffer] : []));
}

/** For a run that left no values. */
export const failedRun = (reply: Reply): RunView => ({ values: [], stdout: "", stderr: "", ...reply });
