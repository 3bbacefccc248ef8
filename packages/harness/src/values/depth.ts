// Bounds the nesting of a request's values, so that later code can recurse over them safely.
import { Fault } from "@phiddle/ir";

/** Room for the deepest type that a source may have. */
const MOST_DEPTH = 300;

export function checkDepth(json: unknown, depth = 0): void {
  if (typeof json !== "object" || json === null) return;
  if (depth > MOST_DEPTH) throw new Fault("limit", `the inputs may nest at most ${MOST_DEPTH} deep`);
  for (const member of Array.isArray(json) ? json : Object.values(json)) checkDepth(member, depth + 1);
}
