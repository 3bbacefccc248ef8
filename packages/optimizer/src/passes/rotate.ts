// Turns a loop that tests at its top into one that tests at its bottom, behind a copy of the first test.
import { Builder, CloneMap, positionsIn, type Block, type Instruction, type Loop, type Value } from "@phiddle/ir";
import { changeLoops, latchOf } from "../cfg/loop-form.ts";
import { createSlot, promoteSlots } from "../cfg/variables.ts";
import { copyInstruction } from "../emit/copy.ts";
import type { Pass } from "../pass.ts";

const LARGEST_HEADER = 24;

function testsAtTop(loop: Loop): boolean {
  const { header } = loop;
  const leaves = ({ successors }: Block): boolean => successors.some((block) => !loop.contains(block));
  if (header.terminator.op !== "br" || !leaves(header) || leaves(latchOf(loop))) return false;
  const copied = header.instructions().filter((inst) => inst.op !== "phi");
  return copied.length <= LARGEST_HEADER && copied.every((inst) => inst.op !== "alloca");
}

/** Blocks after the header may now get the value from its first copy instead. Gives the slot that holds either. */
function passThroughSlot(inst: Instruction, firstValue: Value, entering: Instruction): Instruction[] {
  let slot: Instruction | undefined;
  for (const user of new Set(inst.users)) {
    for (const index of positionsIn(user.operands, inst)) {
      const place = user.op === "phi" ? user.target(index).terminator : user;
      if (place.block === inst.block) continue;
      slot ??= createSlot(inst.block.fn, inst.type, inst.name);
      user.setOperand(index, Builder.before(place).load(inst.type, slot));
    }
  }
  if (!slot) return [];
  Builder.before(entering).store(firstValue, slot);
  Builder.before(inst.block.terminator).store(inst, slot);
  return [slot];
}

function rotate(loop: Loop): Instruction[] {
  const { header } = loop;
  const preheader = loop.preheader!;
  const originals = header.instructions();
  const map = new CloneMap();
  preheader.terminator.erase();
  for (const inst of originals) {
    if (inst.op !== "phi") copyInstruction(inst, new Builder(preheader), map);
    else {
      map.values.set(inst, inst.incoming(preheader));
      inst.removeIncoming(preheader);
    }
  }
  for (const phi of header.successors.flatMap((successor) => successor.phis())) {
    phi.addIncoming(map.value(phi.incoming(header)), preheader);
  }
  return originals.flatMap((inst) => passThroughSlot(inst, map.value(inst), preheader.terminator));
}

export const rotateLoops: Pass = {
  name: "loop-rotate",
  run(fn) {
    const chosen: Loop[] = [];
    const changed = changeLoops(fn, (loop) => {
      if (!testsAtTop(loop)) return false;
      chosen.push(loop);
      return true;
    });
    promoteSlots(fn, chosen.flatMap(rotate));
    return changed;
  },
};
