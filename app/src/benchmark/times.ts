// Formats times and ratios.
import { format } from "d3";
import { CLOCK_TICK } from "../ui/browser/clock.ts";

/** Such as `1.25 µs`. */
export function formatTime(milliseconds: number): string {
  return `${format(".3~s")(milliseconds / 1000).replace(/[\d.]+/, "$& ")}s`;
}

export function formatFirstCall(milliseconds: number): string {
  if (milliseconds < CLOCK_TICK / 2) return `< ${CLOCK_TICK} ms`;
  return milliseconds < 100 ? `${milliseconds.toFixed(1)} ms` : formatTime(milliseconds);
}

export const formatRatio = (ratio: number): string => `${format(",.2~r")(ratio)}×`;
