// Loop rotation: turns a loop that tests at its top into one that tests at its bottom, behind a copy of the header. The
// body is then sure to run once the loop is entered, which LICM and the vectorisers rely on.
//
//   while (i < n) body     =>     if (i < n) do body while (i < n)
//
// A loop with a large header is left alone.
import { type Block, Builder, CloneMap, type Instruction, type Loop } from "@phiddle/ir";
import { changeLoops, latchOf } from "../../cfg/loop-form.ts";
import { passThroughSlot, promoteSlots } from "../../cfg/ssa-construction.ts";
import { copyInstruction } from "../../emit/copy.ts";
import type { Pass } from "../../pass.ts";

const LARGEST_HEADER = 24;

function testsAtTop(loop: Loop): boolean {
  const { header } = loop;
  const leaves = ({ successors }: Block): boolean => successors.some((block) => !loop.contains(block));
  if (header.terminator.op !== "br" || !leaves(header) || leaves(latchOf(loop))) return false;
  const copied = header.instructions().filter((inst) => inst.op !== "phi");
  return copied.length <= LARGEST_HEADER && copied.every((inst) => inst.op !== "alloca");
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
  return originals.flatMap((inst) => passThroughSlot(inst, [[map.value(inst), preheader.terminator]]));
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
