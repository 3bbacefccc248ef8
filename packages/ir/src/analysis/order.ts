// Reachability in the control-flow graph: reverse postorder, and dropping unreachable blocks. Also the cache for all
// analyses of that graph.
import type { Block, IrFunction } from "../module.ts";

/** Remembers an analysis of a function until one of its blocks or edges changes. */
export function cachedByCfg<T>(compute: (fn: IrFunction) => T): (fn: IrFunction) => T {
  return (fn) => {
    const known = fn.analyses?.get(compute);
    if (known?.version === fn.cfgVersion) return known.result as T;
    const result = compute(fn);
    (fn.analyses ??= new Map()).set(compute, { version: fn.cfgVersion, result });
    return result;
  };
}

/** The reachable blocks, each before its successors but for back edges, and a first successor before a second. */
export const reversePostorder = cachedByCfg((fn): readonly Block[] => {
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

/** Removes the blocks that no path from the entry reaches, and returns whether there were any. */
export function removeUnreachableBlocks(fn: IrFunction): boolean {
  const order = reversePostorder(fn);
  if (order.length === fn.blocks.length) return false;
  const reachable = new Set(order);
  fn.removeBlocks(new Set(fn.blocks.filter((block) => !reachable.has(block))));
  return true;
}
