// The record of one run, and the status and diagnostics that a reply derives from it.
import type { InterpreterOutcome } from "@phiddle/interpreter";
import { type Diagnostic, Fault } from "@phiddle/ir";
import type { CrossCheck, EngineName, Reply } from "@phiddle/protocol";
import type { Outcome } from "@phiddle/runtime";
import { failure, locate } from "@phiddle/source";
import type { EntryPoint } from "../entry-point.ts";
import type { Inference } from "../infer/index.ts";
import { ResultTree } from "../results/tree.ts";
import type { EncodedInputs } from "../values/encode.ts";

export interface PreparedRun {
  readonly entryPoint: EntryPoint;
  readonly inference: Inference;
  readonly encoded: EncodedInputs;
}

export interface Execution extends PreparedRun {
  /** The engine whose result this is. */
  readonly engine: EngineName;
  readonly outcome: Outcome;
  readonly milliseconds: number;
  readonly usesSimd?: boolean;
  /** The interpreter's run, as far as it went. */
  readonly interpreted?: InterpreterOutcome;
  readonly crossCheck?: CrossCheck;
}

export function treeOf({ entryPoint, encoded }: Omit<PreparedRun, "inference">, outcome: Outcome): ResultTree {
  return new ResultTree(entryPoint.signature, entryPoint.program.module, encoded, outcome);
}

function checkWarnings({ entryPoint, crossCheck: check }: Pick<Execution, "entryPoint" | "crossCheck">): Diagnostic[] {
  const warn = (message: string): Diagnostic[] => [{ severity: "warning", message, origin: entryPoint.fn.origin }];
  if (check?.verdict === "unfinished") return warn(`the result is not checked: ${check.text}`);
  return check?.verdict === "differ"
    ? warn(`the engines differ, so this is the interpreter's result: ${check.text}`)
    : [];
}

/** The status and diagnostics of a run. */
export function replyFor(
  source: string,
  run: Pick<Execution, "entryPoint" | "inference" | "crossCheck">,
  fault: Fault | undefined,
): Reply {
  const { entryPoint, inference } = run;
  const warnings = [...entryPoint.warnings, ...inference.warnings, ...checkWarnings(run)];
  if (!fault) return { status: "ok", diagnostics: locate(source, warnings) };
  const notes = [...fault.notes];
  if (inference.reasons.size > 0 && (fault.status === "ub" || fault.status === "trap")) {
    const names = [...inference.reasons.keys()].join(", ");
    const message = `Phiddle inferred ${names}. If the function expects other inputs, that may be the cause`;
    notes.push({ message, origin: entryPoint.fn.origin });
  }
  return failure(source, new Fault(fault.status, fault.message, fault.origin, notes), warnings);
}
