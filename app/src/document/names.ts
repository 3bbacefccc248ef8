// Function names, made readable and made to fit.
import { create } from "zustand";
import { useInspection } from "../state/inspection.ts";

const LONGEST = 40;
const TAIL = 14;
/** As C++, Rust and Microsoft's C++ spell them. */
const MANGLED = /^(?:__?Z|_R[A-Z]|\?)/;

/** The demangler is large, so it is fetched only for a text that needs it. */
export const useDemangler = create<{ readonly demangle?: (name: string) => string }>(() => ({}));

export async function loadDemanglerFor(names: readonly string[]): Promise<void> {
  if (useDemangler.getState().demangle || !names.some((name) => MANGLED.test(name))) return;
  // Without it, names are shown as they are written.
  const loaded = await import("gecko-profiler-demangle").catch(() => undefined);
  useDemangler.setState({ demangle: loaded?.demangle_any });
}

/** Fetches the demangler once the shown text needs it. */
export function demangleNames(): void {
  useInspection.subscribe((answer) => void loadDemanglerFor(answer?.reply.functions?.map(({ name }) => name) ?? []));
}

/** Undefined for a name that is not mangled, and until the demangler has loaded. */
export function demangled(name: string): string | undefined {
  const readable = MANGLED.test(name) ? useDemangler.getState().demangle?.(name) : undefined;
  return readable === name ? undefined : readable;
}

/** Drops a long name's parameters and then its middle, because generated names often differ only at their ends. */
export function functionLabel(name: string): string {
  const whole = demangled(name) ?? `@${name}`;
  const label = whole.length <= LONGEST ? whole : whole.replace(/\(.+\)/, "(…)");
  return label.length <= LONGEST ? label : `${label.slice(0, LONGEST - TAIL - 1)}…${label.slice(-TAIL)}`;
}
