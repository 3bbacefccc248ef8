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
