// Runs a function once. By default it is compiled to WebAssembly, and the interpreter then checks the result.
import { interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { Fault } from "@phiddle/ir";
import {
  DEFAULT_SECONDS,
  MIN_CHECK_SECONDS,
  type Printed,
  type RunEvent,
  type RunListener,
  type RunOptions,
  type RunSettings,
} from "@phiddle/protocol";
import type { PrintListener, Stream } from "@phiddle/runtime";
import { execute, warmUp } from "@phiddle/wasm";
import { chooseEntryPoint } from "../entry-point.ts";
import { inferInputs } from "../infer/index.ts";
import { encodeInputs } from "../values/encode.ts";
import { crossCheck } from "./cross-check.ts";
import type { Execution, PreparedRun } from "./execution.ts";

/** This many prints are passed on immediately. After them, output is batched into one report a millisecond. */
const FIRST_REPORTS = 4096;

/** Passes on a compiled run's output as it is printed, since a run that times out is killed and gives no reply. */
function reportPrinting(onEvent: (event: RunEvent<never>) => void): PrintListener {
  const start = performance.now();
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  let reports = 0;
  let reported = { stdout: 0, stderr: 0 };
  return (output) => {
    if (reports >= FIRST_REPORTS + performance.now() - start) return;
    const news = (stream: Stream): string =>
      decoders[stream].decode(output.bytes(stream).subarray(reported[stream]), { stream: true });
    onEvent({ kind: "printed", stdout: news("stdout"), stderr: news("stderr") });
    reported = output.mark();
    reports++;
  };
}

/** In steps. */
const LONGEST_CYCLE = 2 ** 17;

interface ExecutionSettings extends RunSettings {
  readonly onEvent?: RunListener<Execution>;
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
  const deadline = Math.max(end, performance.now() + 1000 * Math.min(seconds, MIN_CHECK_SECONDS));
  onEvent?.({ kind: "checking", seconds: (deadline - performance.now()) / 1000, unchecked: compiled });
  const interpreted = runInterpreted(prepared, seconds, deadline);
  if (overrun) return withOutput(interpreted, overrun);
  return compiled ? crossCheck(compiled, interpreted, request, deadline) : interpreted;
}
