// How long a call takes on one engine: the first, and the median once the engine is warm.
import { chooseEntryPoint, encodeInputs, type EntryPoint, inferInputs, replyFor } from "@phiddle/harness";
import { interpret } from "@phiddle/interpreter";
import { optimize } from "@phiddle/optimizer";
import { type Contender, DEFAULT_SECONDS, type Measurement, type RunOptions, type Timing } from "@phiddle/protocol";
import type { Invocation, Outcome } from "@phiddle/runtime";
import { failure } from "@phiddle/source";
import { batchTimer, compile, execute, unseenCopy, warmUp as warmUpLoops } from "@phiddle/wasm";

/** A batch lasts many ticks of a browser's clock, and warming up outlasts the wait for its optimising compiler. */
const MILLISECONDS = { batch: 10, warmUp: 150, sampling: 1500 };
const MAX_BATCHES = 15;

interface Entrant {
  readonly first: Pick<Outcome, "fault"> & { readonly milliseconds: number };
  readonly usesSimd?: boolean;
  /** Gives a function that makes so many calls, and returns their milliseconds. */
  readonly prepareBatches: () => (calls: number) => number;
}

function enterInterpreter(
  { program }: EntryPoint,
  inputs: Invocation,
  { seconds = DEFAULT_SECONDS }: RunOptions,
): Entrant {
  function timeBatch(calls: number): number {
    const start = performance.now();
    for (let call = 0; call < calls; call++) interpret(program, inputs);
    return performance.now() - start;
  }
  const start = performance.now();
  const { fault } = interpret(program, inputs, { seconds });
  return { first: { fault, milliseconds: performance.now() - start }, prepareBatches: () => timeBatch };
}

function enterWasm(
  { fn: { name: entry }, optimizerInput: module }: EntryPoint,
  inputs: Invocation,
  { reassociate }: RunOptions,
  staysScalar: boolean,
): Entrant {
  const roots = [entry];
  const compiled = unseenCopy(compile(optimize(module, { roots, reassociate, staysScalar }).module, roots));
  warmUpLoops(compiled);
  return {
    first: execute(compiled, entry, inputs),
    usesSimd: compiled.usesSimd,
    prepareBatches: () => batchTimer(compiled, entry, inputs),
  };
}

/** Returns how many calls fill a batch. */
function warmUp(timeBatch: (calls: number) => number): number {
  const end = performance.now() + MILLISECONDS.warmUp;
  let calls = 1;
  while (performance.now() < end) {
    const start = performance.now();
    timeBatch(calls);
    if (performance.now() - start < MILLISECONDS.batch) calls *= 2;
  }
  return calls;
}

function timeWarmCalls(timeBatch: (calls: number) => number): Omit<Timing, "first"> {
  const callsPerBatch = warmUp(timeBatch);
  const end = performance.now() + MILLISECONDS.sampling;
  const times: number[] = [];
  do times.push(timeBatch(callsPerBatch) / callsPerBatch);
  while (times.length < MAX_BATCHES && performance.now() < end);
  const warm = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]!;
  return { warm, batches: times.length, callsPerBatch };
}

export function measure(request: RunOptions, contender: Contender): Measurement {
  try {
    const entryPoint = chooseEntryPoint(request);
    const inference = inferInputs(entryPoint, request);
    const inputs = encodeInputs(entryPoint, inference.inputs);
    const { first, usesSimd, prepareBatches } =
      contender === "interpreter"
        ? enterInterpreter(entryPoint, inputs, request)
        : enterWasm(entryPoint, inputs, request, contender === "scalar");
    const reply = replyFor(request.source, { entryPoint, inference }, first.fault);
    if (first.fault) return reply;
    return { ...reply, usesSimd, timing: { first: first.milliseconds, ...timeWarmCalls(prepareBatches()) } };
  } catch (error) {
    return failure(request.source, error);
  }
}
