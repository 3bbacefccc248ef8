// Times calls that may be far shorter than a tick of the clock. Every call starts from the same inputs.
import { CONSTRUCTORS, DESTRUCTORS } from "@phiddle/ir";
import type { Invocation } from "@phiddle/runtime";
import { exportName, type Compiled } from "../compile.ts";
import { ByteWriter } from "../encode/bytes.ts";
import { FIRST_ADDRESS } from "../machine/code.ts";
import { HEAP_BASE } from "../symbols.ts";
import { execute, instantiate } from "./execute.ts";
import type { WasmValue } from "./host.ts";

const CUSTOM_SECTION = 0;

/** Makes so many calls, and returns the milliseconds that they took together. */
type BatchTimer = (calls: number) => number;

/** Engines share optimised code between modules with the same bytes. The first call of this copy is truly a first. */
export function unseenCopy(compiled: Compiled): Compiled {
  const contents = new ByteWriter().name(String(Math.random())).bytes;
  return { ...compiled, bytes: new ByteWriter().raw(compiled.bytes).byte(CUSTOM_SECTION).sized(contents).bytes };
}

function timeLoop(count: number, action: () => void): number {
  const start = performance.now();
  for (let index = 0; index < count; index++) action();
  return performance.now() - start;
}

/** The function that puts back the stretch of `saved` that `live` no longer matches. */
function restorer(live: Uint8Array, saved: Uint8Array): () => void {
  const isChanged = (byte: number, index: number): boolean => byte !== live[index];
  const start = saved.findIndex(isChanged);
  if (start < 0) return () => {};
  const stretch = saved.subarray(start, saved.findLastIndex(isChanged) + 1);
  return () => live.set(stretch, start);
}

/** Undefined if a call leaves more behind than heap blocks, and changes to its variables and inputs. */
function timerOnOneInstance(compiled: Compiled, entry: string, invocation: Invocation): BatchTimer | undefined {
  const run = instantiate(compiled, entry, invocation);
  const { exports, args, host, inputsEnd } = run.instance;
  const { bytes, heap } = host;
  const variables = bytes.subarray(FIRST_ADDRESS, compiled.symbols.dataEnd);
  const inputs = bytes.subarray((exports[HEAP_BASE] as WebAssembly.Global).value, inputsEnd);
  const [savedVariables, savedInputs] = [variables.slice(), inputs.slice()];

  run.run(entry);
  const { fault, stdout, stderr, exitCode } = run.outcome();
  const hasGrown = host.bytes !== bytes;
  const hasStructors = CONSTRUCTORS in exports || DESTRUCTORS in exports;
  if (fault || stdout || stderr || exitCode !== undefined || hasGrown || hasStructors) return undefined;

  const call = (exports[exportName(entry)] as (...values: WasmValue[]) => unknown).bind(undefined, ...args);
  const [restoreVariables, restoreInputs] = [restorer(variables, savedVariables), restorer(inputs, savedInputs)];
  function restore(): void {
    restoreVariables();
    restoreInputs();
    for (const address of heap.blocks.keys()) heap.free(address);
  }
  function restoreAndCall(): void {
    restore();
    call();
  }
  return (calls) => Math.max(0, timeLoop(calls, restoreAndCall) - timeLoop(calls, restore));
}

export function batchTimer(compiled: Compiled, entry: string, invocation: Invocation): BatchTimer {
  function onFreshInstances(calls: number): number {
    let total = 0;
    for (let call = 0; call < calls; call++) total += execute(compiled, entry, invocation).milliseconds;
    return total;
  }
  return timerOnOneInstance(compiled, entry, invocation) ?? onFreshInstances;
}
