// Speculative float minimum and maximum reductions. A comparison and a select make one instruction, where the exact
// operation takes many, and differ from it only for NaNs and signed zeros. After the loop, a check asks whether either
// could have mattered, and if so the iterations are run again exactly.
import { boolConstant, type Builder, Flag, intType, laneBits, numberOf, type Value, vectorType } from "@phiddle/ir";
import { vectorsFor } from "../../target.ts";
import { type Cycle, foldLanes } from "./cycle.ts";
import type { Chain } from "./reductions.ts";

/**
 * The chain's last link applies `op` to the phi and `term`, or is `term > phi ? term : phi` or the like, for which `op`
 * is `maxnum` or `minnum`. The narrowest vector loop takes the `exact` way.
 */
export function speculativeExtreme({ phi, links, op }: Chain, term: Value, exact: Cycle): Cycle {
  const result = links.at(-1)!;
  const isChoice = result.op === "select";
  const isMaximum = op.startsWith("max");
  const worst = isMaximum ? -Infinity : Infinity;
  const mindsNaNs = !isChoice && !result.has(Flag.nnan);
  const needsWitness = mindsNaNs && op.endsWith("imum");

  /** Keeps `best` if the two are equal, or either is a NaN. */
  const better = (best: Value, other: Value, builder: Builder): Value =>
    builder.select(builder.compare(isMaximum ? "ogt" : "olt", other, best), other, best);

  /** Whether a zero of the other sign, which the comparison passes over, would have won. */
  function zeroMayDiffer(best: Value, builder: Builder): Value {
    if (isChoice) return builder.compare("oeq", best, numberOf(best.type, 0));
    if (result.has(Flag.nsz)) return boolConstant(false);
    const bitsOf = (value: Value): Value => builder.cast("bitcast", value, intType(laneBits(value.type)));
    return builder.compare("eq", bitsOf(best), bitsOf(numberOf(best.type, isMaximum ? -0 : 0)));
  }

  return {
    phis: [phi],
    links,
    isSpeculative: true,
    overhead: () => 0,
    registers: (lanes) => vectorsFor(lanes, laneBits(phi.type)),
    write(body) {
      if (body.isNarrowest) return exact.write(body);
      const accumulate = (start: number, combine: typeof better): ((after: Builder) => Value) => {
        const lanes = body.carry(numberOf(vectorType(body.lanes, phi.type), start));
        lanes.close(combine(lanes.phi, body.vectorOf(term), body.builder));
        return (after) => foldLanes(lanes.final(), (left, right) => combine(left, right, after), after);
      };
      const finishBest = accumulate(worst, better);
      // A sum is the cheapest thing that remembers a NaN.
      const finishWitness = needsWitness && accumulate(0, (left, right, at) => at.binary("fadd", left, right));
      return (after) => {
        const [initial, best] = [body.initialOf(phi), finishBest(after)];
        const redoConditions = [zeroMayDiffer(best, after)];
        if (finishWitness) {
          const sum = finishWitness(after);
          redoConditions.push(after.compare("une", sum, sum));
        } else if (mindsNaNs) {
          // Every term may have been a NaN.
          redoConditions.push(after.compare("oeq", best, numberOf(best.type, worst)));
        }
        return { values: [isChoice ? better(initial, best, after) : after.binary(op, initial, best)], redoConditions };
      };
    },
  };
}
