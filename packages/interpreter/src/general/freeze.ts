// `freeze` gives 0 for the open bits of a value, unless the inputs have values for it.
import type { State } from "../state.ts";
import { definedLane, isPoison, type Lane } from "../values/lanes.ts";
import { count } from "./stubs/effects.ts";

export function freezeLane(state: State, lane: Lane, width: number): Lane {
  if (!lane.taint) return lane;
  state.onFreeze?.(width);
  const { frozen = [] } = state.invocation;
  const chosen = frozen.length > 0 ? frozen[count(state, "frozen lanes", Infinity) % frozen.length]! : 0n;
  const value = BigInt.asUintN(width, chosen);
  return isPoison(lane) ? definedLane(value) : definedLane(lane.bits ^ (value & lane.taint.undef), lane.provenance);
}
