// A call of a stub, as the output of a run tells of it.
import { typeText, type Instruction, type Type } from "@phiddle/ir";
import type { Allocation } from "../../memory/allocations.ts";
import { pointerOf } from "../../memory/memory.ts";
import type { State } from "../../state.ts";
import { floatOf, isPoison, type Lane } from "../../values/lanes.ts";

/** The type of each lane of a value. */
export function laneTypes({ code }: State, type: Type): Type[] {
  return code.shapes.of(type).runs.flatMap((run) => Array<Type>(run.count).fill(run.type));
}

export const allocationText = ({ kind, name }: Allocation): string =>
  kind === "stack" ? `%${name}` : name || "a heap block";

function pointerText({ memory }: State, lane: Lane): string {
  const target = memory.allocationOf(pointerOf(lane));
  if (!target) return lane.bits === 0n ? "null" : String(lane.bits);
  const name = allocationText(target);
  const offset = BigInt.asIntN(64, lane.bits - BigInt(target.start));
  return offset === 0n ? name : `${name} + ${offset} bytes`;
}

function laneText(state: State, type: Type, lane: Lane): string {
  if (lane.taint) return isPoison(lane) ? "poison" : "undef";
  if (type.kind === "int") return String(type.bits === 1 ? lane.bits === 1n : BigInt.asIntN(type.bits, lane.bits));
  if (type.kind !== "float") return pointerText(state, lane);
  const number = floatOf(type, lane);
  return Object.is(number, -0) ? "-0" : String(number);
}

export function valueText(state: State, type: Type, lanes: readonly Lane[]): string {
  const text = laneTypes(state, type)
    .map((laneType, index) => laneText(state, laneType, lanes[index]!))
    .join(", ");
  return type.kind === "int" || type.kind === "float" || type.kind === "ptr" ? text : `<${text}>`;
}

export function callText(state: State, name: string, inst: Instruction, args: readonly (readonly Lane[])[]): string {
  const passed = inst.operands
    .slice(1)
    .map(({ type }, index) => `${typeText(type)} ${valueText(state, type, args[index]!)}`);
  return `${name}(${passed.join(", ")})`;
}
