// The SLP cost model: whether a tree's vector code is cheaper than the scalar code that it makes dead.
import { isConstant, laneBits, madeBy, type Instruction } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { VECTOR_BITS } from "../target.ts";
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
  return Math.ceil((lanes.length * laneBits(lanes[0]!.type)) / VECTOR_BITS);
}

/** Whether the vector is put together a lane at a time. */
export function isPacked({ kind, lanes }: Bundle): boolean {
  return kind === "gather" && !isUniform(lanes) && !lanes.every(isConstant);
}

function costOf(bundle: Bundle): number {
  switch (bundle.kind) {
    case "gather":
      if (isPacked(bundle)) return bundle.lanes.filter((lane) => !isConstant(lane)).length;
      return isConstant(bundle.lanes[0]!) ? 0 : 1;
    case "load":
      return piecesOf(bundle) * (bundle.order.every((element, lane) => element === lane) ? 1 : 2);
    case "lookup":
      return 2;
    case "merge":
      return piecesOf(bundle);
    case "operation":
      return Math.max(piecesOf(bundle), piecesOf(bundle.operands[0]!));
  }
}

function scalarsOf(bundle: Bundle): readonly Instruction[] {
  if (bundle.kind === "gather") return [];
  if (bundle.kind !== "lookup") return bundle.lanes;
  return [...bundle.lanes, ...bundle.lanes.flatMap((load) => madeBy(pointerOf(load), "getelementptr") ?? [])];
}

/** Counts the scalars that become dead. One that is used outside the tree stays. */
function countDead(bundles: readonly Bundle[], replaced: readonly Instruction[], blockOrder: BlockOrder): number {
  const gathered = new Set(bundles.flatMap((bundle) => (bundle.kind === "gather" ? bundle.lanes : [])));
  const dead = new Set(replaced);
  for (const inst of blockOrder.lastFirst(bundles.flatMap(scalarsOf).filter((scalar) => blockOrder.has(scalar)))) {
    if (!gathered.has(inst) && inst.users.every((user) => dead.has(user))) dead.add(inst);
  }
  return dead.size;
}

/** `rootCost` is that of the code that takes the place of the `replaced` users of the tree. */
export function isProfitable(
  bundles: readonly Bundle[],
  replaced: readonly Instruction[],
  rootCost: number,
  blockOrder: BlockOrder,
): boolean {
  const cost = bundles.reduce((sum, bundle) => sum + costOf(bundle), rootCost);
  return cost * MIN_SPEED_UP <= countDead(bundles, replaced, blockOrder);
}
