// Gives the accesses of an innermost loop pointers that are bumped, in place of addresses that are computed.
// Accesses a constant distance apart share a pointer, and their offsets become WebAssembly's offset immediates.
import { Builder, dominatorsOf, Flag, groupBy, I8, PTR, type Instruction, type Loop } from "@phiddle/ir";
import { isLoadOrStore, pointerIndex } from "../analysis/accesses.ts";
import { streamOf, type Stream } from "../analysis/dependences.ts";
import { Evolution } from "../analysis/evolution.ts";
import { constantTermOf, polynomialKey, withoutConstantTerm } from "../analysis/polynomial.ts";
import { mayNotContinue } from "../analysis/speculation.ts";
import { changeLoops, latchOf } from "../cfg/loop-form.ts";
import { offsetPointer } from "../emit/addresses.ts";
import { Expander } from "../emit/expander.ts";
import type { Pass } from "../pass.ts";

/** More would not stay in registers. */
const MOST_POINTERS = 10;
const LARGEST_OFFSET = 2n ** 30n;

const offsetOf = (stream: Stream): bigint => constantTermOf(stream.address.start);

/** Streams that differ by a constant, each group from its lowest address up. */
function groupStreams(loop: Loop): Stream[][] {
  const evolution = new Evolution(loop);
  const accesses = loop.instructions().filter(isLoadOrStore);
  const moving = accesses.flatMap((inst) => streamOf(inst, evolution) ?? []).filter(({ stride }) => stride !== 0n);
  const groups = groupBy(
    moving,
    ({ address: { start, step } }) => `${polynomialKey(withoutConstantTerm(start))} by ${polynomialKey(step)}`,
  );
  return groups.map((group) => group.toSorted((a, b) => Number(offsetOf(a) - offsetOf(b))));
}

function emitBumpedPointer({ address }: Stream, loop: Loop): Instruction {
  const [preheader, latch] = [loop.preheader!, latchOf(loop)];
  const code = new Expander(Builder.before(preheader.terminator));
  const pointer = new Builder(loop.header).phi(PTR, [[code.pointer(address.start), preheader]]);
  const step = code.integer(address.step, code.indexType);
  pointer.addIncoming(Builder.before(latch.terminator).gep(I8, pointer, [step]), latch);
  return pointer;
}

function reduceLoop(loop: Loop): boolean {
  const dominators = dominatorsOf(loop.header.fn);
  const groups = groupStreams(loop);
  if (groups.length === 0 || groups.length > MOST_POINTERS) return false;
  const alwaysContinues = !loop.instructions().some(mayNotContinue);
  for (const group of groups) {
    const lowest = group[0]!;
    const pointer = emitBumpedPointer(lowest, loop);
    for (const stream of group) {
      const { inst } = stream;
      const offset = offsetOf(stream) - offsetOf(lowest);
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
