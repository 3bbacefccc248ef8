// The order of a function's blocks, and the cache for all analyses of its shape.
import type { Block } from "../block.ts";
import type { IrFunction } from "../function.ts";

/** Remembers an analysis of a function until one of its blocks or edges changes. */
export function cachedByShape<T>(compute: (fn: IrFunction) => T): (fn: IrFunction) => T {
  return (fn) => {
    const known = fn.analyses?.get(compute);
    if (known?.version === fn.shapeVersion) return known.result as T;
    const result = compute(fn);
    (fn.analyses ??= new Map()).set(compute, { version: fn.shapeVersion, result });
    return result;
  };
}

/** The reachable blocks, each before its successors but for back edges, and a first successor before a second. */
export const reversePostorder = cachedByShape((fn): readonly Block[] => {
  const postorder: Block[] = [];
  const seen = new Uint8Array(fn.blockCount);
  // Two stacks in step: the blocks on the way down, and how many successors each has left.
  const path = [fn.entry];
  const remaining = [fn.entry.successors.length];
  seen[fn.entry.id] = 1;
  while (path.length > 0) {
    const top = path.length - 1;
    if (remaining[top] === 0) {
      remaining.pop();
      postorder.push(path.pop()!);
      continue;
    }
    const successor = path[top]!.terminator.target(--remaining[top]!);
    if (seen[successor.id]) continue;
    seen[successor.id] = 1;
    path.push(successor);
    remaining.push(successor.successors.length);
  }
  return postorder.toReversed();
});
