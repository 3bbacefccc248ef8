// Whether an access stays within its array in every iteration of the loops around it, even those that skip it.
import { madeBy, POISON_FLAGS, type Instruction, type IrFunction, type Loop, type Op, type Value } from "@phiddle/ir";
import { isWorkable, latchOf } from "../cfg/loop-form.ts";
import { accessedSize, layoutOf, pointerOf } from "./accesses.ts";
import { affineOf } from "./affine.ts";
import { Evolution } from "./evolution.ts";
import { exitTestOf } from "./loop-exit.ts";
import { extentOf } from "./pointers.ts";
import { atom, atomsOf, constantOf, minus } from "./polynomial.ts";
import { constantTripCount, countingOf } from "./trip-count.ts";

const MOST_PARTS = 32;
/** Without their flags, these make no poison. A shift has an affine result only by a count that is in range. */
const ARITHMETIC = new Set<Op>(["getelementptr", "add", "sub", "mul", "shl", "sext", "zext", "trunc"]);

const loopsAround = (loop: Loop): Loop[] => (loop.parent ? [...loopsAround(loop.parent), loop] : [loop]);

/**
 * `noalias` keeps apart only the accesses that the program makes. A place that it skips may be written through another
 * pointer, and if either pointer is `noalias`, later passes would let the old value be stored over that.
 */
function mayStoreBack(base: Value, fn: IrFunction): boolean {
  if (madeBy(base, "alloca")) return true;
  return !fn.params.some((param) => param.facts.noalias && (param === base || param.facts.access !== "read"));
}

function isAlwaysWithin(access: Instruction, loops: readonly Loop[]): boolean {
  const evolutions = loops.map((loop) => new Evolution(loop));
  const affine = affineOf(pointerOf(access), evolutions);
  const base = affine && atomsOf(affine.start)[0]?.value;
  if (!affine || !base || (access.op === "store" && !mayStoreBack(base, access.block.fn))) return false;
  const bits = layoutOf(access).indexBits();
  const first = constantOf(minus(affine.start, atom(base)), bits);
  if (first === undefined) return false;
  let [low, high] = [first, first + BigInt(accessedSize(access))];
  for (const [depth, evolution] of evolutions.entries()) {
    const step = constantOf(affine.steps[depth]!, bits);
    const counting = countingOf(evolution);
    const trips = step === 0n ? 1n : counting && constantTripCount(counting);
    if (step === undefined || trips === undefined) return false;
    if (step < 0n) low += step * (trips - 1n);
    else high += step * (trips - 1n);
  }
  return low >= 0n && high <= extentOf(base, access.block.fn.module).size;
}

/** The arithmetic that makes an address from the loops' counters, which are never poison. Nothing if it has more to it. */
function arithmeticOf(pointer: Value, loops: readonly Loop[]): Instruction[] | undefined {
  const isCounter = (inst: Instruction): boolean =>
    inst.op === "phi" &&
    loops.some((loop) => inst.block === loop.header && inst.incoming(latchOf(loop)) === exitTestOf(loop)?.counter);
  const parts = new Set([pointer]);
  const arithmetic: Instruction[] = [];
  for (const part of parts) {
    if (part.kind !== "instruction" || part.op === "alloca" || isCounter(part)) continue;
    if (!ARITHMETIC.has(part.op) || parts.size > MOST_PARTS) return undefined;
    arithmetic.push(part);
    for (const operand of part.operands) parts.add(operand);
  }
  return arithmetic;
}

/**
 * Says whether the access may now be made in every iteration of `loop`, with no alignment. To that end its address loses
 * its flags.
 */
export function makeAlwaysValid(access: Instruction, loop: Loop): boolean {
  const loops = loopsAround(loop);
  const arithmetic = isWorkable(loops[0]!) ? arithmeticOf(pointerOf(access), loops) : undefined;
  if (!arithmetic || !isAlwaysWithin(access, loops)) return false;
  for (const inst of arithmetic) inst.flags &= ~POISON_FLAGS;
  // The first answer may have rested on those flags.
  return isAlwaysWithin(access, loops);
}
