// Widening of unsigned 32-bit indices. Such an index may wrap, so scalar evolution cannot follow its extension. But no
// object is as large as an index that is about to wrap, so one that each iteration uses in bounds never does.
//
//   for i { a[zext(i + k)] }     =>     for j from zext(k) { a[j] }
//
// It takes indices with a small constant step, in innermost loops.
import {
  Builder,
  dominatorsOf,
  Flag,
  I32,
  I64,
  type Instruction,
  type Loop,
  madeBy,
  numberOf,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { isLoadOrStore, pointerOf } from "../../analysis/accesses.ts";
import { constantOf } from "../../analysis/polynomial.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { builderBefore, changeLoops, latchOf } from "../../cfg/loop-form.ts";
import { Expander } from "../../emit/expander.ts";
import { changeEach, type Pass } from "../../pass.ts";

const LARGEST_STEP = 2n ** 16n;

/** A 64-bit index as the low 32 bits of a value, rounded down to a multiple of `unit`. */
function lowWordOf(index: Value): { value: Value; unit: bigint } | undefined {
  const inst = index.type === I64 ? madeBy(index, "zext", "and") : undefined;
  if (inst?.op === "zext") return inst.operand(0).type === I32 ? { value: inst.operand(0), unit: 1n } : undefined;
  const unit = 2n ** 32n - ((inst && uniformInt(inst.operand(1))) ?? 0n);
  return inst && unit > 0n && (unit & (unit - 1n)) === 0n ? { value: inst.operand(0), unit } : undefined;
}

/** An induction variable that equals the index until that wraps. */
function emitWideIndex(index: Value, evolution: ScalarEvolution): Value | undefined {
  const { loop } = evolution;
  const word = lowWordOf(index);
  const recurrence = word && !evolution.of(index) ? evolution.of(word.value) : undefined;
  const step = recurrence && constantOf(recurrence.step, 32);
  if (!word || !step || step % word.unit !== 0n || step > LARGEST_STEP || step < -LARGEST_STEP) return undefined;
  const code = new Expander(builderBefore(loop));
  const first = code.resize(code.binary("and", code.integer(recurrence.start, I32), -word.unit), I64);
  const phi = new Builder(loop.header).phi(I64, [[first, loop.preheader!]]);
  phi.addIncoming(Builder.before(latchOf(loop).terminator).binary("add", phi, numberOf(I64, step)), latchOf(loop));
  return phi;
}

function addressesOfEveryIteration(loop: Loop): Instruction[] {
  const dominators = dominatorsOf(loop.header.fn);
  const accesses = loop
    .instructions()
    .filter((inst) => isLoadOrStore(inst) && dominators.dominates(inst.block, latchOf(loop)));
  const addresses = new Set<Instruction>();
  for (const access of accesses) {
    let gep = madeBy(pointerOf(access), "getelementptr");
    for (; gep && loop.contains(gep.block) && !addresses.has(gep); gep = madeBy(gep.operand(0), "getelementptr"))
      addresses.add(gep);
  }
  return [...addresses].filter((gep) => gep.has(Flag.inbounds));
}

export const widenIndices: Pass = {
  name: "widen-indices",
  run(fn, context) {
    return changeLoops(fn, (loop) => {
      if (loop.height > 1 || context.finishedLoops.has(loop.header)) return false;
      const evolution = new ScalarEvolution(loop);
      const wide = new Map<Value, Value | undefined>();
      return changeEach(addressesOfEveryIteration(loop), (gep) =>
        changeEach([...gep.operands.entries()], ([position, index]) => {
          if (!wide.has(index)) wide.set(index, emitWideIndex(index, evolution));
          const replacement = wide.get(index);
          if (replacement) gep.setOperand(position, replacement);
          return replacement !== undefined;
        }),
      );
    });
  },
};
