// Loop strength reduction: in an innermost loop, replaces computed addresses with pointers that are incremented.
//
//   for i { a[i] + a[i + 1] }     =>     for (p = a; ; p += 4) { *p + *(p + 4) }
//
// Accesses a constant distance apart share a pointer, and their offsets become WebAssembly's offset immediates. A loop
// that would need too many pointers is left alone.
import { Builder, dominatorsOf, Flag, groupBy, I8, type Instruction, type Loop, PTR } from "@phiddle/ir";
import { isLoadOrStore, pointerIndex } from "../../analysis/accesses.ts";
import { type MemoryAccess, memoryAccessOf, strideAlong } from "../../analysis/memory-access.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { constantTermOf, polynomialKey, withoutConstantTerm } from "../../analysis/polynomial.ts";
import { mayNotContinue } from "../../analysis/speculation.ts";
import { changeLoops, latchOf } from "../../cfg/loop-form.ts";
import { offsetPointer } from "../../emit/addresses.ts";
import { Expander } from "../../emit/expander.ts";
import type { Pass } from "../../pass.ts";

/** More would not stay in registers. */
const MAX_POINTERS = 10;
const LARGEST_OFFSET = 2n ** 30n;

const offsetOf = (access: MemoryAccess): bigint => constantTermOf(access.start);

/** Groups the accesses whose addresses differ by a constant, each group from its lowest address up. */
function groupAccesses(loop: Loop): MemoryAccess[][] {
  const evolution = new ScalarEvolution(loop);
  const loadsAndStores = loop.instructions().filter(isLoadOrStore);
  const moving = loadsAndStores
    .flatMap((inst) => memoryAccessOf(inst, [evolution]) ?? [])
    .filter((access) => access.base.type === PTR && strideAlong(access, 0) !== 0n);
  const groups = groupBy(
    moving,
    ({ start, steps }) => `${polynomialKey(withoutConstantTerm(start))} by ${polynomialKey(steps[0]!)}`,
  );
  return groups.map((group) => group.toSorted((a, b) => Number(offsetOf(a) - offsetOf(b))));
}

function emitBumpedPointer({ start, steps }: MemoryAccess, loop: Loop): Instruction {
  const [preheader, latch] = [loop.preheader!, latchOf(loop)];
  const code = new Expander(Builder.before(preheader.terminator));
  const pointer = new Builder(loop.header).phi(PTR, [[code.pointer(start), preheader]]);
  const step = code.integer(steps[0]!, code.indexType);
  pointer.addIncoming(Builder.before(latch.terminator).gep(I8, pointer, [step]), latch);
  return pointer;
}

function reduceLoop(loop: Loop): boolean {
  const dominators = dominatorsOf(loop.header.fn);
  const groups = groupAccesses(loop);
  if (groups.length === 0 || groups.length > MAX_POINTERS) return false;
  const alwaysContinues = !loop.instructions().some(mayNotContinue);
  for (const group of groups) {
    const lowest = group[0]!;
    const pointer = emitBumpedPointer(lowest, loop);
    for (const access of group) {
      const { inst } = access;
      const offset = offsetOf(access) - offsetOf(lowest);
      // The shared pointer is in bounds only in iterations that access it.
      const isInBounds =
        alwaysContinues && offset < LARGEST_OFFSET && dominators.dominates(lowest.inst.block, inst.block);
      const flags = isInBounds ? Flag.inbounds | Flag.nusw | Flag.nuw : 0;
      inst.setOperand(pointerIndex(inst), offsetPointer(Builder.before(inst), pointer, offset, flags));
    }
  }
  return true;
}

export const reduceStrength: Pass = {
  name: "loop-reduce",
  run: (fn) => changeLoops(fn, (loop) => loop.children.length === 0 && reduceLoop(loop)),
};
