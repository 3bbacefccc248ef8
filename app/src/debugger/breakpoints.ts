// Sets and clears breakpoints, on lines and on blocks.
import type { Breakpoint } from "@phiddle/engine/protocol";
import { useDebugger } from "./store.ts";

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const { breakpoints } = useDebugger.getState();
  const others = breakpoints.filter((other) => !isSamePlace(other, breakpoint));
  useDebugger.setState({ breakpoints: others.length < breakpoints.length ? others : [...others, breakpoint] });
}

/** Sets the breakpoint too, if there was none. With no `hit`, it stops every time. */
export function setHitCount(breakpoint: Breakpoint, hit: number | undefined): void {
  const others = useDebugger.getState().breakpoints.filter((other) => !isSamePlace(other, breakpoint));
  useDebugger.setState({ breakpoints: [...others, { ...breakpoint, hit }] });
}

function isSamePlace(a: Breakpoint, b: Breakpoint): boolean {
  if ("line" in a) return "line" in b && a.line === b.line;
  return "block" in b && a.function === b.function && a.block === b.block;
}
