// One run of a function on one engine, from a request's inputs to the engine's outcome.
import { interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { Fault } from "@phiddle/ir";
import type { Outcome } from "@phiddle/runtime";
import { execute, warmUp } from "@phiddle/wasm";
import { inferInputs, type Inference } from "./infer/index.ts";
import { DEFAULT_SECONDS, type EngineName, type Reply, type RunOptions } from "./protocol/index.ts";
import { failure, locate } from "./report.ts";
import { chooseSubject, type Subject } from "./subject.ts";
import { encodeInputs, type EncodedInputs } from "./values/encode.ts";

export const DEFAULT_ENGINE: EngineName = "wasm";

interface Execution {
  readonly subject: Subject;
  readonly inference: Inference;
  readonly encoded: EncodedInputs;
  readonly outcome: Outcome | InterpreterOutcome;
  readonly milliseconds: number;
  readonly usesSimd?: boolean;
}

/** A browser needs `warmsUp` to run a long first call at full speed. The command line tells V8 to optimise at once. */
export function executeRequest(request: RunOptions, { warmsUp = false } = {}): Execution {
  const subject = chooseSubject(request);
  const inference = inferInputs(subject, request);
  const encoded = encodeInputs(subject, inference.inputs);
  if ((request.engine ?? DEFAULT_ENGINE) === "wasm") {
    const compiled = subject.compiled(request.reassociate);
    if (warmsUp && !inference.isBrief) warmUp(compiled);
    const outcome = execute(compiled, subject.fn.name, encoded);
    return { subject, inference, encoded, outcome, milliseconds: outcome.milliseconds, usesSimd: compiled.usesSimd };
  }
  const start = performance.now();
  const outcome = interpret(subject.program, encoded, {
    seconds: request.seconds ?? DEFAULT_SECONDS,
    longestCycle: 2 ** 17,
  });
  return { subject, inference, encoded, outcome, milliseconds: performance.now() - start };
}

/** The status and diagnostics of a run. */
export function replyFor(
  source: string,
  { subject, inference }: Pick<Execution, "subject" | "inference">,
  fault: Fault | undefined,
): Reply {
  const warnings = [...subject.warnings, ...inference.warnings];
  if (!fault) return { status: "ok", diagnostics: locate(source, warnings) };
  const notes = [...fault.notes];
  if (inference.guesses.size > 0 && (fault.status === "ub" || fault.status === "trap")) {
    const names = [...inference.guesses.keys()].join(", ");
    const message = `Phiddle inferred ${names}. If the function expects other inputs, that may be the cause`;
    notes.push({ message, origin: subject.fn.origin });
  }
  return failure(source, new Fault(fault.status, fault.message, fault.origin, notes), warnings);
}
