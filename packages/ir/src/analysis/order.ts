import type { Block } from "../block.ts";
import type { IrFunction } from "../function.ts";

/** Remembers an analysis of a function until one of its blocks or edges changes. */
export function cachedByShape<T>(compute: (fn: IrFunction) => T): (fn: IrFunction) => T {
  const cache = new WeakMap<IrFunction, { version: number; result: T }>();
  return (fn) => {
    let entry = cache.get(fn);
    if (entry?.version !== fn.shapeVersion) {
      entry = { version: fn.shapeVersion, result: compute(fn) };
      cache.set(fn, entry);
    }
    return entry.result;
  };
}

/** The reachable blocks, each before its successors but for back edges, and a first successor before a second. */
export const reversePostorder = cachedByShape((fn): readonly Block[] => {
  const postorder: Block[] = [];
  const seen = new Uint8Array(fn.blockCount);
  const stack: { block: Block; remaining: number }[] = [];
  const enter = (block: Block): void => {
    seen[block.id] = 1;
    stack.push({ block, remaining: block.successors.length });
  };
  enter(fn.entry);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const successor = top.block.successors[--top.remaining];
    if (!successor) postorder.push(stack.pop()!.block);
    else if (!seen[successor.id]) enter(successor);
  }
  return postorder.toReversed();
});
