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
import { constantOf, minus, type Polynomial } from "../../analysis/polynomial.ts";
import { type AddRecurrence, ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { builderBefore, changeLoops, latchOf } from "../../cfg/loop-form.ts";
import { Expander } from "../../emit/expander.ts";
import { changeEach, type Pass } from "../../pass.ts";

const LARGEST_STEP = 2n ** 16n;
const MAX_SHARED = 32;

/** A 64-bit index as the low 32 bits of a value, rounded down to a multiple of `unit`. */
function lowWordOf(index: Value): { value: Value; unit: bigint } | undefined {
  const inst = index.type === I64 ? madeBy(index, "zext", "and") : undefined;
  if (inst?.op === "zext") return inst.operand(0).type === I32 ? { value: inst.operand(0), unit: 1n } : undefined;
  const unit = 2n ** 32n - ((inst && uniformInt(inst.operand(1))) ?? 0n);
  return inst && unit > 0n && (unit & (unit - 1n)) === 0n ? { value: inst.operand(0), unit } : undefined;
}

/** An induction variable that equals an index until that wraps. */
interface WideIndex extends AddRecurrence {
  readonly unit: bigint;
  readonly phi: Value;
}

/** A polynomial modulo 2^32, if that is a small multiple of `unit`. */
function smallMultipleOf(polynomial: Polynomial, unit: bigint): bigint | undefined {
  const number = constantOf(polynomial, 32);
  return number !== undefined && number % unit === 0n && number <= LARGEST_STEP && number >= -LARGEST_STEP
    ? number
    : undefined;
}

/** An index that is near one of the `earlier` ones shares its variable, so that their accesses are seen to be neighbours. */
function emitWideIndex(index: Value, evolution: ScalarEvolution, earlier: WideIndex[]): Value | undefined {
  const { loop } = evolution;
  const word = lowWordOf(index);
  const recurrence = word && !evolution.of(index) ? evolution.of(word.value) : undefined;
  const step = recurrence && smallMultipleOf(recurrence.step, word!.unit);
  if (!word || !step) return undefined;
  const { unit } = word;
  for (const other of earlier) {
    const keepsPace = other.unit === unit && constantOf(other.step, 32) === step;
    const offset = keepsPace ? smallMultipleOf(minus(recurrence.start, other.start), unit) : undefined;
    if (offset !== undefined)
      return Builder.before(loop.header.firstAfterPhis!).binary("add", other.phi, numberOf(I64, offset));
  }
  const code = new Expander(builderBefore(loop));
  const first = code.resize(code.binary("and", code.integer(recurrence.start, I32), -unit), I64);
  const phi = new Builder(loop.header).phi(I64, [[first, loop.preheader!]]);
  phi.addIncoming(Builder.before(latchOf(loop).terminator).binary("add", phi, numberOf(I64, step)), latchOf(loop));
  if (earlier.length < MAX_SHARED) earlier.push({ ...recurrence, unit, phi });
  return phi;
}

/** In the order of their accesses. */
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
      const earlier: WideIndex[] = [];
      const wide = new Map<Value, Value | undefined>();
      return changeEach(addressesOfEveryIteration(loop), (gep) =>
        changeEach([...gep.operands.entries()], ([position, index]) => {
          if (!wide.has(index)) wide.set(index, emitWideIndex(index, evolution, earlier));
          const replacement = wide.get(index);
          if (replacement) gep.setOperand(position, replacement);
          return replacement !== undefined;
        }),
      );
    });
  },
};
