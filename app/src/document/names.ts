// Function names, made to fit.

const HEAD = 24;
const TAIL = 14;

/** Drops the middle of a long name, because generated names often differ only at their ends. */
export function functionLabel(name: string): string {
  return name.length <= HEAD + TAIL + 1 ? `@${name}` : `@${name.slice(0, HEAD)}…${name.slice(-TAIL)}`;
}
