// A pointer into the buffer of another argument, in words.
import type { ArgumentReference } from "@phiddle/engine/protocol";

/** `names` are those of the parameters. */
export function describeReference({ arg, offset = 0 }: ArgumentReference, names: readonly string[]): string {
  const name = names[arg] ?? `argument ${arg}`;
  return offset === 0 ? name : `${name} ${offset < 0 ? "-" : "+"} ${Math.abs(offset)} bytes`;
}
