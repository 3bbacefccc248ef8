// Has the engine optimise a module's loops before its first real call.
import type { Compiled } from "../compile.ts";
import { WARM_UP } from "../warm-up-calls.ts";

/** Enough for V8 to count a function as busy, unless there are so many functions that the time runs out. */
const WARM_UP_CALLS = { count: 300_000, milliseconds: 100 } as const;
/** No engine says when its optimised code is ready, so the wait goes by the size of the code. */
const WAIT_MILLISECONDS = { least: 10, perKilobyte: 4, most: 60 } as const;
const CALLS_PER_CLOCK_READING = 1000;

const modules = new WeakMap<Compiled, WebAssembly.Module>();
const warmed = new WeakSet<Compiled>();

/** An engine optimises a module while it runs, and all its instances gain. */
export function moduleOf(compiled: Compiled): WebAssembly.Module {
  if (!modules.has(compiled)) modules.set(compiled, new WebAssembly.Module(compiled.bytes));
  return modules.get(compiled)!;
}

function repeat(call: () => void, milliseconds: number, mostCalls = Infinity): void {
  const end = performance.now() + milliseconds;
  for (let calls = 0; calls < mostCalls && performance.now() < end; calls += CALLS_PER_CLOCK_READING) {
    for (let index = 0; index < CALLS_PER_CLOCK_READING; index++) call();
  }
}

/** Makes warm-up calls on a scratch instance. Does nothing a second time, or if nothing loops. */
export function warmUp(compiled: Compiled): void {
  if (warmed.has(compiled)) return;
  warmed.add(compiled);
  const module = moduleOf(compiled);
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  const callWarmUp = new WebAssembly.Instance(module, { env }).exports[WARM_UP] as (() => void) | undefined;
  if (!callWarmUp) return;
  const { least, perKilobyte, most } = WAIT_MILLISECONDS;
  repeat(callWarmUp, WARM_UP_CALLS.milliseconds, WARM_UP_CALLS.count);
  repeat(callWarmUp, Math.min(least + (perKilobyte * compiled.bytes.length) / 1000, most));
}
