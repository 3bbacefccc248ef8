// A loop that stores its running total in every iteration has that store sunk below it when it is vectorised. To be
// joined with its scalar remainder, it takes the store back.
//
//   for i { s += a[i..i+4] };  *p = total(s)     =>     for i { s += a[i]; *p = s }
//
// That holds only if nothing else in the loop touches the place, which `order.ts` sees to.
import { type Instruction, VOID } from "@phiddle/ir";
import { isPlainAccess, pointerOf } from "../analysis/accesses.ts";
import type { Repetition } from "./repetition.ts";
import type { Operation, Term } from "./terms.ts";

export interface Joinable extends Repetition {
  /** It is in the loop's exit, and among its effects. */
  readonly sunk?: Instruction;
}

export function withSunkStore(repetition: Repetition): Joinable {
  const { evolution, counted, liveOuts, effects } = repetition;
  const [store, ...others] = counted.exit
    .instructions()
    .filter((inst) => inst.effect !== "pure" && inst.op !== "phi" && !inst.isTerminator);
  if (store?.op !== "store" || !isPlainAccess(store) || others.length > 0) return repetition;
  const [total, place] = [store.operand(0), evolution.of(pointerOf(store))];
  const value = total.kind === "instruction" && !evolution.loop.defines(total) ? liveOuts.get(total) : undefined;
  if (!value || place?.step.size !== 0) return repetition;
  // The loop's own terms have ids from zero up.
  const address: Term = { kind: "affine", id: -1, type: pointerOf(store).type, ...place };
  const details = { align: store.align, origin: store.origin };
  const operands = [value, address];
  const term: Operation = { kind: "operation", id: -2, op: "store", type: VOID, operands, guard: undefined, details };
  const occurrence = { term, inst: store, time: Infinity, copy: 0 };
  return { ...repetition, sunk: store, effects: new Map([...effects, [term, [occurrence]]]) };
}
