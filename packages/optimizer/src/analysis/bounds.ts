// Dereferenceability in loops: whether an access is in bounds in every iteration, even those that skip it, so that it
// may run unconditionally. The address must be affine with constant steps, in loops with constant trip counts, and its
// object must have a known size.
import { type Instruction, type Loop, type Op, POISON_FLAGS, type Value } from "@phiddle/ir";
import { exitTestOf, isWorkable, latchOf } from "../cfg/loop-form.ts";
import { accessedSize, accessedType, isPlainAccess, layoutOf, pointerOf } from "./accesses.ts";
import { affineOf, ScalarEvolution } from "./scalar-evolution.ts";
import { dereferenceableAt } from "./pointers.ts";
import { atom, atomsOf, constantOf, minus } from "./polynomial.ts";
import { constantTripCount, countedExitOf } from "./trip-count.ts";

const MAX_PARTS = 32;
/** Without their flags, these make no poison. A shift has an affine result only by a count that is in range. */
const ARITHMETIC = new Set<Op>(["getelementptr", "add", "sub", "mul", "shl", "sext", "zext", "trunc"]);

const loopsAround = (loop: Loop): Loop[] => (loop.parent ? [...loopsAround(loop.parent), loop] : [loop]);

/** Whether the access would be in bounds at `pointer`, wherever that is not poison. */
function isAlwaysWithin(access: Instruction, pointer: Value, loop: Loop): boolean {
  const loops = loopsAround(loop);
  if (!isWorkable(loops[0]!)) return false;
  const evolutions = loops.map((loop) => new ScalarEvolution(loop));
  const bits = layoutOf(access).indexBits();
  const affine = affineOf(pointer, evolutions, bits);
  const base = affine && atomsOf(affine.start)[0]?.value;
  if (!affine || !base) return false;
  const first = constantOf(minus(affine.start, atom(base)), bits);
  if (first === undefined) return false;
  let [low, high] = [first, first + BigInt(accessedSize(access))];
  for (const [depth, evolution] of evolutions.entries()) {
    const step = constantOf(affine.steps[depth]!, bits);
    const counted = countedExitOf(evolution);
    const trips = step === 0n ? 1n : counted && constantTripCount(counted);
    if (step === undefined || trips === undefined) return false;
    if (step < 0n) low += step * (trips - 1n);
    else high += step * (trips - 1n);
  }
  return low >= 0n && high <= dereferenceableAt(base, access.block.fn.module).size;
}

/**
 * The instructions that compute an address from the loops' counters, or `undefined` if it depends on anything else that
 * could be poison.
 */
function arithmeticOf(pointer: Value, loops: readonly Loop[]): Instruction[] | undefined {
  const isCounter = (inst: Instruction): boolean =>
    inst.op === "phi" &&
    loops.some((loop) => inst.block === loop.header && inst.incoming(latchOf(loop)) === exitTestOf(loop)?.counter);
  const parts = new Set([pointer]);
  const arithmetic: Instruction[] = [];
  for (const part of parts) {
    if (part.kind !== "instruction" || part.op === "alloca" || isCounter(part)) continue;
    if (!ARITHMETIC.has(part.op) || parts.size > MAX_PARTS) return undefined;
    arithmetic.push(part);
    for (const operand of part.operands) parts.add(operand);
  }
  return arithmetic;
}

/**
 * Makes a conditional load safe to run in every iteration, by dropping the poison flags of its address. Returns whether
 * it succeeded. The caller must drop the load's alignment.
 */
export function makeAlwaysValid(load: Instruction, loop: Loop): boolean {
  const pointer = pointerOf(load);
  const arithmetic = isAlwaysWithin(load, pointer, loop) && arithmeticOf(pointer, loopsAround(loop));
  if (!arithmetic) return false;
  for (const inst of arithmetic) inst.flags &= ~POISON_FLAGS;
  // Check again, as the first answer may have relied on those flags.
  return isAlwaysWithin(load, pointer, loop);
}

/** Whether one of the instructions accesses the same type at `pointer`, which proves that it is dereferenceable. */
export function isTouchedBy(instructions: readonly Instruction[], access: Instruction, pointer: Value): boolean {
  return instructions.some(
    (other) => isPlainAccess(other) && pointerOf(other) === pointer && accessedType(other) === accessedType(access),
  );
}
