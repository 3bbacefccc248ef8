// Drops the blocks that no path from the entry leads to.
import { reversePostorder } from "./analysis/order.ts";
import type { IrFunction } from "./function.ts";

/** Says whether there were any. */
export function removeUnreachableBlocks(fn: IrFunction): boolean {
  const order = reversePostorder(fn);
  if (order.length === fn.blocks.length) return false;
  const reachable = new Set(order);
  fn.removeBlocks(new Set(fn.blocks.filter((block) => !reachable.has(block))));
  return true;
}
