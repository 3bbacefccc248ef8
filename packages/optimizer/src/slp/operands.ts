// Operand reordering with look-ahead: swaps the operands of commutative operations where the lanes then match better.
import { isConstant, type Instruction, type Value } from "@phiddle/ir";
import { isCommutative } from "../analysis/operators.ts";
import type { SplitAddresses } from "./addresses.ts";

const LOOK_AHEAD = 2;

function lookAheadScore(a: Value, b: Value, addresses: SplitAddresses, depth: number): number {
  if (a === b) return 4;
  if (a.kind !== "instruction" || b.kind !== "instruction") return isConstant(a) && isConstant(b) ? 2 : 0;
  if (a.op !== b.op) return 0;
  if (a.op === "load") {
    const [first, second] = [addresses.of(a), addresses.of(b)];
    return first.key === second.key ? 2 + 1 / (1 + Math.abs(second.offset - first.offset)) : 1;
  }
  if (depth === LOOK_AHEAD || a.op === "phi" || a.operands.length !== b.operands.length) return 1;
  const scores = ordersOf(b).map((order) => totalScore(a.operands, order, addresses, depth + 1));
  return 1 + Math.max(...scores) / 4;
}

function totalScore(left: readonly Value[], right: readonly Value[], addresses: SplitAddresses, depth: number): number {
  return left.reduce((sum, value, index) => sum + lookAheadScore(value, right[index]!, addresses, depth), 0);
}

function ordersOf({ op, operands }: Instruction): (readonly Value[])[] {
  return isCommutative(op) ? [operands, operands.toReversed()] : [operands];
}

/** For each operand, its value in each lane. */
export function operandLanes(lanes: readonly Instruction[], addresses: SplitAddresses): Value[][] {
  const rows = [lanes[0]!.operands];
  for (const lane of lanes.slice(1)) {
    const score = (order: readonly Value[]): number => totalScore(rows.at(-1)!, order, addresses, 0);
    rows.push(ordersOf(lane).reduce((best, order) => (score(order) > score(best) ? order : best)));
  }
  return rows[0]!.map((_, index) => rows.map((row) => row[index]!));
}
