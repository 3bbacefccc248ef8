// The SLP cost model: whether a tree's vector code is cheaper than the scalar code that it makes dead.
import { isConstant, laneBits, madeBy, type Instruction } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { COST, scalarCost, VECTOR_BITS, vectorCost, vectorsFor } from "../target.ts";
import type { BlockOrder } from "./block-order.ts";
import { isUniform, type Bundle } from "./tree.ts";

const WIDTHS = [16, 8, 4, 2];
/** More would not stay in registers. */
const MAX_PIECES = 4;
/** The estimate is rough, so a tie leaves the code alone. */
const MIN_SPEED_UP = 1.2;

/** The numbers of lanes worth trying, widest first. */
export function widthsFor(bits: number): number[] {
  return WIDTHS.filter((lanes) => lanes * bits >= VECTOR_BITS && lanes * bits <= VECTOR_BITS * MAX_PIECES);
}

export function piecesOf({ lanes }: Bundle): number {
  return vectorsFor(lanes.length, laneBits(lanes[0]!.type));
}

/** Whether the vector is put together a lane at a time. */
export function isPacked({ kind, lanes }: Bundle): boolean {
  return kind === "gather" && !isUniform(lanes) && !lanes.every(isConstant);
}

function costOf(bundle: Bundle): number {
  const { lanes } = bundle;
  switch (bundle.kind) {
    case "gather":
      if (isPacked(bundle)) return COST.laneMove * lanes.filter((lane) => !isConstant(lane)).length;
      return isConstant(lanes[0]!) ? 0 : COST.shuffle;
    case "load": {
      const shuffles = bundle.order.every((element, lane) => element === lane) ? 0 : piecesOf(bundle);
      return vectorCost(bundle.lowest, lanes.length) + shuffles * COST.shuffle;
    }
    case "lookup":
      return vectorCost(bundle.lanes[0]!, lanes.length) + COST.shuffle;
    case "merge":
      return piecesOf(bundle) * COST.shuffle;
    case "operation":
      return vectorCost(bundle.lanes[0]!, lanes.length, () => true);
  }
}

function scalarsOf(bundle: Bundle): readonly Instruction[] {
  if (bundle.kind === "gather") return [];
  if (bundle.kind !== "lookup") return bundle.lanes;
  return [...bundle.lanes, ...bundle.lanes.flatMap((load) => madeBy(pointerOf(load), "getelementptr") ?? [])];
}

/** The cost of the scalars that become dead. One that is used outside the tree stays. */
function savedCost(bundles: readonly Bundle[], replaced: readonly Instruction[], blockOrder: BlockOrder): number {
  const gathered = new Set(bundles.flatMap((bundle) => (bundle.kind === "gather" ? bundle.lanes : [])));
  const dead = new Set(replaced);
  for (const inst of blockOrder.lastFirst(bundles.flatMap(scalarsOf).filter((scalar) => blockOrder.has(scalar)))) {
    if (!gathered.has(inst) && inst.users.every((user) => dead.has(user))) dead.add(inst);
  }
  return [...dead].reduce((sum, inst) => sum + scalarCost(inst), 0);
}

/** `rootCost` is that of the code that takes the place of the `replaced` users of the tree. */
export function isProfitable(
  bundles: readonly Bundle[],
  replaced: readonly Instruction[],
  rootCost: number,
  blockOrder: BlockOrder,
): boolean {
  const cost = bundles.reduce((sum, bundle) => sum + costOf(bundle), rootCost);
  return cost * MIN_SPEED_UP <= savedCost(bundles, replaced, blockOrder);
}
