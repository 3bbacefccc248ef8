// Speculative float minimum and maximum reductions. A comparison and a select make one instruction, where the exact
// operation takes many, and differ from it only for NaNs and signed zeros. After the loop, a check asks whether either
// could have mattered, and if so the iterations are run again exactly.
import { boolConstant, Flag, intType, laneBits, numberOf, vectorType } from "@phiddle/ir";
import type { Builder, Instruction, Value } from "@phiddle/ir";
import { isFloatExtreme, type Reduction } from "../analysis/reductions.ts";
import { type Accumulator, foldLanes, type VectorLoop } from "./accumulators.ts";

export const canSpeculate = ({ op, chain, choice }: Reduction): boolean =>
  choice !== undefined || (isFloatExtreme(op) && chain.size === 2);

const termOf = ({ phi, result }: Reduction): Value => result.operands.slice(-2).find((operand) => operand !== phi)!;
const isMaximum = ({ op }: Reduction): boolean => op.startsWith("max");
const worstOf = (reduction: Reduction): number => (isMaximum(reduction) ? -Infinity : Infinity);

/** Keeps `best` if the two are equal, or either is a NaN. */
function emitBetter(reduction: Reduction, best: Value, other: Value, builder: Builder): Value {
  return builder.select(builder.compare(isMaximum(reduction) ? "ogt" : "olt", other, best), other, best);
}

/** Whether a zero of the other sign, which the comparison passes over, would have won. */
function emitZeroMayDiffer(reduction: Reduction, best: Value, builder: Builder): Value {
  if (reduction.choice) return builder.compare("oeq", best, numberOf(best.type, 0));
  if (reduction.result.has(Flag.nsz)) return boolConstant(false);
  const bitsOf = (value: Value): Value => builder.cast("bitcast", value, intType(laneBits(value.type)));
  return builder.compare("eq", bitsOf(best), bitsOf(numberOf(best.type, isMaximum(reduction) ? -0 : 0)));
}

export function speculativeAccumulator(reduction: Reduction, initial: Value, frame: VectorLoop): Accumulator {
  const { op, result, choice } = reduction;
  const { lanes, entry, body } = frame;
  const type = vectorType(lanes, initial.type);
  const startAt = (start: number): Instruction => body.phi(type, [[numberOf(type, start), entry.block]]);
  const mindsNaNs = !choice && !result.has(Flag.nnan);
  const phi = startAt(worstOf(reduction));
  // A sum is the cheapest thing that remembers a NaN.
  const witness = mindsNaNs && op.endsWith("imum") ? startAt(0) : undefined;
  return {
    phi,
    finish(vectorOf, after) {
      const accumulate = (carrier: Instruction, combine: (left: Value, right: Value, at: Builder) => Value): Value => {
        const next = combine(carrier, vectorOf(termOf(reduction)), body);
        carrier.addIncoming(next, body.block);
        return foldLanes(next, (left, right) => combine(left, right, after), after);
      };
      const best = accumulate(phi, (left, right, at) => emitBetter(reduction, left, right, at));
      const redoConditions = [emitZeroMayDiffer(reduction, best, after)];
      if (witness) {
        const sum = accumulate(witness, (left, right, at) => at.binary("fadd", left, right));
        redoConditions.push(after.compare("une", sum, sum));
      } else if (mindsNaNs) {
        // Every term may have been a NaN.
        redoConditions.push(after.compare("oeq", best, numberOf(best.type, worstOf(reduction))));
      }
      const total = choice ? emitBetter(reduction, initial, best, after) : after.binary(op, initial, best);
      return { total, redoConditions };
    },
  };
}
