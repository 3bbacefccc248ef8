// Has the engine optimise a module's loops before its first real call.
import type { Compiled } from "../compile.ts";
import { WARM_UP } from "../idle-calls.ts";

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

/** Makes idle calls on a scratch instance, which reach no import. Does nothing a second time, or if nothing loops. */
export function warmUp(compiled: Compiled): void {
  if (warmed.has(compiled)) return;
  warmed.add(compiled);
  const module = moduleOf(compiled);
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  const callIdly = new WebAssembly.Instance(module, { env }).exports[WARM_UP] as (() => void) | undefined;
  if (!callIdly) return;
  const { least, perKilobyte, most } = WAIT_MILLISECONDS;
  const end = performance.now() + Math.min(least + (perKilobyte * compiled.bytes.length) / 1000, most);
  while (performance.now() < end) {
    for (let call = 0; call < CALLS_PER_CLOCK_READING; call++) callIdly();
  }
}
