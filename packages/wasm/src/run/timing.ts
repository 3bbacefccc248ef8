// Times calls that may be far shorter than a tick of the clock. Every call starts from the same inputs.
import { CONSTRUCTORS, DESTRUCTORS } from "@phiddle/ir";
import type { Invocation } from "@phiddle/runtime";
import { exportName, type Compiled } from "../compile.ts";
import { ByteWriter } from "../encode/bytes.ts";
import { FIRST_ADDRESS } from "../machine/code.ts";
import { STACK_POINTER } from "../symbols.ts";
import { instantiate } from "./execute.ts";
import type { WasmHost, WasmValue } from "./host.ts";

const CUSTOM_SECTION = 0;

/** Makes so many calls, and returns the milliseconds that they took together. */
type BatchTimer = (calls: number) => number;

/**
 * A copy with different bytes. Engines cache optimised code by a module's bytes, so only this copy's first call is
 * cold.
 */
export function unseenCopy(compiled: Compiled): Compiled {
  const contents = new ByteWriter().name(String(Math.random())).bytes;
  return { ...compiled, bytes: new ByteWriter().raw(compiled.bytes).byte(CUSTOM_SECTION).sized(contents).bytes };
}

function timeLoop(count: number, action: () => void): number {
  const start = performance.now();
  for (let index = 0; index < count; index++) action();
  return performance.now() - start;
}

/** The function that puts back the stretch of `saved`, a copy of the memory at `address`, that has changed since. */
function restorer(host: WasmHost, address: number, saved: Uint8Array): () => void {
  const live = host.bytes.subarray(address);
  const isChanged = (byte: number, index: number): boolean => byte !== live[index];
  const start = saved.findIndex(isChanged);
  if (start < 0) return () => {};
  const stretch = saved.subarray(start, saved.findLastIndex(isChanged) + 1);
  return () => host.bytes.set(stretch, address + start);
}

/**
 * All calls share one instance, whose state is restored between them. On a new instance, a short call would
 * mostly wait for the first touch of each page of its memory.
 */
export function batchTimer(compiled: Compiled, entry: string, invocation: Invocation): BatchTimer {
  const run = instantiate(compiled, entry, invocation);
  const { exports, args, host, inputsEnd } = run.instance;
  const stackPointer = exports[STACK_POINTER] as WebAssembly.Global;
  const stackTop: number = stackPointer.value;
  const variables = host.bytes.slice(FIRST_ADDRESS, compiled.symbols.dataEnd);
  const inputs = host.bytes.slice(stackTop, inputsEnd);

  run.run(entry);
  const restoreVariables = restorer(host, FIRST_ADDRESS, variables);
  const restoreInputs = restorer(host, stackTop, inputs);
  const isPlainCall = run.outcome().exitCode === undefined && !(CONSTRUCTORS in exports || DESTRUCTORS in exports);
  const call = isPlainCall
    ? (exports[exportName(entry)] as (...values: WasmValue[]) => unknown).bind(undefined, ...args)
    : runWhole;

  function runWhole(): void {
    const fault = run.run(entry);
    if (fault) throw fault;
  }
  function restore(): void {
    restoreVariables();
    restoreInputs();
    host.reset();
    // `exit` leaves its frames on the stack.
    if (!isPlainCall) stackPointer.value = stackTop;
  }
  function restoreAndCall(): void {
    restore();
    call();
  }
  return (calls) => Math.max(0, timeLoop(calls, restoreAndCall) - timeLoop(calls, restore));
}
