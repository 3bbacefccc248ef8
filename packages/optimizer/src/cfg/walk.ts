// Walks the dominator tree without recursion.
import { dominatorsOf, type Block, type IrFunction } from "@phiddle/ir";

/**
 * Visits each block before those that it dominates, with siblings in reverse postorder. The function that `enter`
 * returns is called on leaving the block's subtree.
 */
export function walkDominatorTree(fn: IrFunction, enter: (block: Block) => () => void): void {
  const dominators = dominatorsOf(fn);
  const work: (Block | (() => void))[] = [fn.entry];
  for (let item = work.pop(); item; item = work.pop()) {
    if (typeof item === "function") item();
    else {
      work.push(enter(item));
      for (const child of dominators.children(item).toReversed()) work.push(child);
    }
  }
}
