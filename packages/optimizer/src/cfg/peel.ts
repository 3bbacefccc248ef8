// Loop peeling: a copy of the first iteration runs before the loop.
import { type Block, cloneBlocks, type Instruction, type Loop } from "@phiddle/ir";
import { gatherEdges, retarget } from "./edges.ts";
import { latchOf } from "./loop-form.ts";

/**
 * The loop must leave only from its latch. Returns the copy of the latch, which goes to `exit` or to the loop's new
 * preheader. Only the phis of `exit` learn of the first way, so the caller must have closed the loop, or drop that edge.
 */
export function peelIteration(loop: Loop, exit: Block): Block {
  const { header } = loop;
  const [preheader, latch] = [loop.preheader!, latchOf(loop)];
  const copy = cloneBlocks([...loop.blocks], header.fn);
  const end = copy.block(latch);
  retarget(end, copy.block(header), header);
  retarget(preheader, header, copy.block(header));
  for (const phi of exit.phis()) phi.addIncoming(copy.value(phi.incoming(latch)), end);
  for (const phi of header.phis()) {
    const first = copy.value(phi) as Instruction;
    phi.addIncoming(first.incoming(end), end);
    phi.removeIncoming(preheader);
    first.removeIncoming(end);
  }
  gatherEdges([end], header, "preheader");
  return end;
}
