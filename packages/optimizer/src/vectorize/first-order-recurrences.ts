// First-order recurrences: phis that only pass a value to the next iteration, as when a stencil keeps its last load in
// a register. Their vector is that value's vector, shifted up by one lane.
import type { Instruction, Value } from "@phiddle/ir";
import { laneOperandsOf } from "./guards.ts";

export const recurrenceSourceOf = (phi: Instruction): Value => phi.incoming(phi.block);

/**
 * Reorders the body so that each recurrence follows its source, and its users follow it. If the source depends on the
 * phi, or a load or store would have to move, returns that phi instead.
 */
export function orderAfterSources(
  body: readonly Instruction[],
  firstOrderPhis: readonly Instruction[],
): Instruction[] | Instruction {
  const unplaced = new Set<Value>(body);
  const ordered: Instruction[] = [];
  const waiting = new Set<Instruction>();
  const isReady = (inst: Instruction): boolean => {
    if (inst.op === "phi") return !firstOrderPhis.includes(inst) || !unplaced.has(recurrenceSourceOf(inst));
    return laneOperandsOf(inst).every((operand) => !waiting.has(operand as Instruction));
  };
  const blamed = (): Instruction => firstOrderPhis.find((phi) => waiting.has(phi))!;
  for (const inst of body) {
    waiting.add(inst);
    if (!isReady(inst) && (inst.op === "store" || inst.op === "load")) return blamed();
    const ready = [inst];
    for (const next of ready) {
      if (!waiting.has(next) || !isReady(next)) continue;
      waiting.delete(next);
      unplaced.delete(next);
      ordered.push(next);
      for (const user of next.users) ready.push(user);
    }
  }
  return waiting.size > 0 ? blamed() : ordered;
}
