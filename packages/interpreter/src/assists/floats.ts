// Float arithmetic that the fast loop has no operations for: on `half` and `bfloat`, or on very many lanes.
import { evaluateFloat, type RunnableFormat } from "@phiddle/ir";
import type { FloatPlan } from "../bytecode/plans.ts";
import type { State } from "../state.ts";
import type { Registers } from "../values/registers.ts";
import { SLOT_WORDS } from "../values/shapes.ts";

export function computeFloats({ registers }: State, plan: FloatPlan, frame: number): boolean {
  const { op, from, to, count, mustBeFinite } = plan;
  const [d, a, b] = [frame + plan.result, frame + plan.left, frame + plan.right];
  if (!registers.isDefined(a, count) || !registers.isDefined(b, count)) return false;
  for (let at = 0; at < count * SLOT_WORDS; at += SLOT_WORDS) {
    const left = registers.floatAt(a + at, from);
    const right = registers.floatAt(b + at, from);
    if (mustBeFinite && !(Number.isFinite(left) && Number.isFinite(right))) return false;
    const result = from === to ? evaluateFloat(op, left, right) : left;
    if (!writeResult(registers, d + at, to, result, mustBeFinite)) return false;
  }
  return true;
}

/** Whether that will do. The general path gives a NaN its bits. */
export function writeResult(
  registers: Registers,
  slot: number,
  format: RunnableFormat,
  result: number,
  mustBeFinite: boolean,
): boolean {
  registers.setFloat(slot, format, result);
  return mustBeFinite ? Number.isFinite(registers.floatAt(slot, format)) : !Number.isNaN(result);
}
