// What the page asks about the optimiser and the back end: their stages, their decisions, and what they gain.
import type { FunctionRequest, Reply, Span } from "./messages.ts";

/** The function after a pass that changed it. The first stage is the function as the optimiser gets it. */
export interface StageSummary {
  readonly pass: string;
  readonly instructions: number;
}

/** A decision of the optimiser, in words. */
export interface RemarkView {
  readonly kind: "applied" | "missed";
  readonly message: string;
  readonly span: Span;
  /** `reassociate` would change the decision. */
  readonly asksToReorder: boolean;
}

export interface PipelineView extends Reply {
  readonly stages?: readonly StageSummary[];
  /** In the order of the source. */
  readonly remarks?: readonly RemarkView[];
}

export interface StageRequest extends FunctionRequest {
  /** An index into `stages`. */
  readonly stage: number;
}

/** All in LLVM IR. */
export interface StageView extends Reply {
  /** The function at the stage before. The first stage has none. */
  readonly before?: string;
  readonly after?: string;
  /** The function with all that it needs to run. */
  readonly module?: string;
}

export interface WatView extends Reply {
  readonly text?: string;
  /** For each line of `text`, the source that it came from. */
  readonly spans?: readonly (Span | undefined)[];
  readonly bytes?: Uint8Array<ArrayBuffer>;
}

/** `scalar` is WebAssembly from the pipeline without its vectorising passes. */
export type Contender = "interpreter" | "scalar" | "simd";

/** In milliseconds a call, without compiling. */
export interface Timing {
  readonly first: number;
  /** The median over the batches. */
  readonly warm: number;
  readonly batches: number;
  readonly callsPerBatch: number;
}

export interface Measurement extends Reply {
  readonly timing?: Timing;
  readonly usesSimd?: boolean;
}
