// The poison or undef that a value is blamed for.
import type { Lane, Taint } from "@phiddle/interpreter";

/** Poison goes before undef. */
export function worstTaint(lanes: readonly Lane[]): Taint | undefined {
  return (lanes.find(({ taint }) => taint?.poison) ?? lanes.find(({ taint }) => taint))?.taint;
}
