// Phis that only hand a value to the next iteration, as when a stencil keeps its last load in a register.
// Their lanes are that value's lanes, moved up by one.
import type { Instruction, Value } from "@phiddle/ir";
import { laneOperandsOf } from "./guards.ts";

export const carriedSourceOf = (phi: Instruction): Value => phi.incoming(phi.block);

/**
 * Puts each carried phi after its source, and what uses the phi after that. Gives the phi that is to blame if its
 * source needs it, or if a store would have to wait for it.
 */
export function orderAfterSources(
  body: readonly Instruction[],
  carried: readonly Instruction[],
): Instruction[] | Instruction {
  const unplaced = new Set<Value>(body);
  const ordered: Instruction[] = [];
  const waiting = new Set<Instruction>();
  const isReady = (inst: Instruction): boolean => {
    if (inst.op === "phi") return !carried.includes(inst) || !unplaced.has(carriedSourceOf(inst));
    return laneOperandsOf(inst).every((operand) => !waiting.has(operand as Instruction));
  };
  const blamed = (): Instruction => carried.find((phi) => waiting.has(phi))!;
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
