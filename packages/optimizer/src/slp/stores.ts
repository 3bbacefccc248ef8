// Turns runs of neighbouring stores, and what they store, into vector code.
import { Builder, laneBits, VOID, type Instruction } from "@phiddle/ir";
import { accessedType, pointerOf } from "../analysis/accesses.ts";
import { vectorCost } from "../target.ts";
import type { BlockOrder } from "./block-order.ts";
import { isPacked, isProfitable, piecesOf, widthsFor } from "./cost.ts";
import { accessDetails, TreeEmitter } from "./emitter.ts";
import { eraseWithOperands } from "./erase.ts";
import { bundlesUnder, SlpTree } from "./tree.ts";

function vectorizeStores(stores: readonly Instruction[], blockOrder: BlockOrder): boolean {
  const end = blockOrder.lastFirst(stores)[0]!;
  const together = new Set(stores);
  if (!blockOrder.canSink(stores, end, together)) return false;
  const tree = new SlpTree(blockOrder, end, together);
  const root = tree.grow(stores.map((store) => store.operand(0)));
  const bundles = bundlesUnder(root);
  // Lanes that do not match across a wide group often do in its parts.
  if (piecesOf(root) > 1 && bundles.some(isPacked)) return false;
  if (!isProfitable(bundles, stores, vectorCost(end, stores.length), blockOrder)) return false;
  const builder = Builder.before(end);
  const vector = new TreeEmitter(builder).vectorOf(root);
  builder.emit("store", VOID, [vector, pointerOf(stores[0]!)], accessDetails(stores, stores[0]!));
  eraseWithOperands(stores);
  return true;
}

/** Takes the widest groups that pay, from the start of the run on. Returns the lanes of each. */
export function vectorizeRun(run: readonly Instruction[], fewestLanes: number, blockOrder: BlockOrder): number[] {
  const widths = widthsFor(laneBits(accessedType(run[0]!))).filter((lanes) => lanes >= fewestLanes);
  const taken: number[] = [];
  for (let start = 0; start < run.length;) {
    const fitting = widths.filter((lanes) => start + lanes <= run.length);
    const width = fitting.find((lanes) => vectorizeStores(run.slice(start, start + lanes), blockOrder));
    if (width) taken.push(width);
    start += width ?? fewestLanes / 2;
  }
  return taken;
}
