// One run of a function. By default it is compiled to WebAssembly, and the interpreter then checks it.
import { interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { type Diagnostic, Fault } from "@phiddle/ir";
import {
  type CrossCheck,
  DEFAULT_SECONDS,
  type EngineName,
  LEAST_CHECK_SECONDS,
  type Printed,
  type Reply,
  type RunListener,
  type RunOptions,
  type RunSettings,
} from "@phiddle/protocol";
import type { Outcome } from "@phiddle/runtime";
import { failure, locate } from "@phiddle/source";
import { execute, warmUp } from "@phiddle/wasm";
import { chooseEntryPoint, type EntryPoint } from "../entry-point.ts";
import { type Inference, inferInputs } from "../infer/index.ts";
import { ResultTree } from "../results/tree.ts";
import { type EncodedInputs, encodeInputs } from "../values/encode.ts";
import { crossCheck } from "./cross-check.ts";
import { reportPrinting } from "./printing.ts";

/** In steps. */
const LONGEST_CYCLE = 2 ** 17;

export interface ExecutionSettings extends RunSettings {
  readonly onEvent?: RunListener<Execution>;
}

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

function runCompiled(
  prepared: PreparedRun,
  { reassociate }: RunOptions,
  { warmsUp, onEvent }: ExecutionSettings,
): Execution {
  const { entryPoint, inference, encoded } = prepared;
  const compiled = entryPoint.compiled(reassociate);
  if (warmsUp && !inference.isBrief) warmUp(compiled);
  const outcome = execute(compiled, entryPoint.fn.name, encoded, { onPrint: onEvent && reportPrinting(onEvent) });
  return { ...prepared, engine: "wasm", outcome, milliseconds: outcome.milliseconds, usesSimd: compiled.usesSimd };
}

function runInterpreted(
  prepared: PreparedRun,
  seconds: number,
  deadline: number,
): Execution & { interpreted: InterpreterOutcome } {
  const start = performance.now();
  const options = { seconds, deadline, longestCycle: LONGEST_CYCLE, readBuffers: new Set<number>() };
  const outcome = interpret(prepared.entryPoint.program, prepared.encoded, options);
  // A program that stops while it is loaded has no memory to show.
  if (outcome.fault && outcome.buffers.length < prepared.encoded.buffers.length) throw outcome.fault;
  return { ...prepared, engine: "interpreter", outcome, interpreted: outcome, milliseconds: performance.now() - start };
}

/** `undefined` if WebAssembly cannot compile the function or hold its inputs. The interpreter may still run it. */
function tryCompiled(prepared: PreparedRun, request: RunOptions, settings: ExecutionSettings): Execution | undefined {
  try {
    return runCompiled(prepared, request, settings);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** For a run that timed out, keeps the longer output: WebAssembly is faster, and may have printed more. */
function withOutput(execution: Execution, printed: Printed): Execution {
  const { outcome } = execution;
  if (outcome.fault?.status !== "limit") return execution;
  const longer = (stream: keyof Printed): string =>
    printed[stream].length > outcome[stream].length ? printed[stream] : outcome[stream];
  const { fault, buffers } = outcome;
  const regions = {
    regionAt: outcome.regionAt.bind(outcome),
    regionOf: outcome.regionOf?.bind(outcome),
    symbol: outcome.symbol.bind(outcome),
  };
  return { ...execution, outcome: { fault, buffers, ...regions, stdout: longer("stdout"), stderr: longer("stderr") } };
}

export function executeRequest(request: RunOptions, settings: ExecutionSettings = {}): Execution {
  const { engine, seconds = DEFAULT_SECONDS } = request;
  const { overrun, onEvent } = settings;
  const end = performance.now() + (overrun ? 0 : 1000 * seconds);
  onEvent?.({ kind: "started" });
  const entryPoint = chooseEntryPoint(request);
  const inference = inferInputs(entryPoint, request);
  const prepared = { entryPoint, inference, encoded: encodeInputs(entryPoint, inference.inputs) };
  if (engine === "wasm") return runCompiled(prepared, request, settings);
  if (engine === "interpreter") return runInterpreted(prepared, seconds, end);

  const compiled = overrun ? undefined : tryCompiled(prepared, request, settings);
  const deadline = Math.max(end, performance.now() + 1000 * Math.min(seconds, LEAST_CHECK_SECONDS));
  onEvent?.({ kind: "checking", seconds: (deadline - performance.now()) / 1000, unchecked: compiled });
  const interpreted = runInterpreted(prepared, seconds, deadline);
  if (overrun) return withOutput(interpreted, overrun);
  return compiled ? crossCheck(compiled, interpreted, request, deadline) : interpreted;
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
