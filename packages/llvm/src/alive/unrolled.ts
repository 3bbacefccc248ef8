// With `-src-unroll`, Alive2 prints a few copies of each loop: `%loop`, `%loop#2`, ... The last goes on to `#sink`,
// which it does not print, and the phis no longer match the edges.
import { Builder, type Block, type Instruction } from "@phiddle/ir";
import type { Statement } from "../parser/statement.ts";

const SINK = "#sink";

/** Gives a phi one entry for each edge. It must have a value for each. */
function matchEdges(phi: Instruction): void {
  const values = new Map(phi.targets.map((from, index) => [from, phi.operand(index)]));
  for (const from of phi.targets.toReversed()) phi.removeIncoming(from);
  for (const from of phi.block.predecessors) phi.addIncoming(values.get(from)!, from);
}

function redirect({ terminator }: Block, old: Block, target: Block): void {
  for (const [index, successor] of terminator.targets.entries())
    if (successor === old) terminator.setTarget(index, target);
}

export function mendUnrolled({ fn, locals }: Statement): void {
  if (!locals.awaitsBlock(SINK)) return;
  const sink = locals.defineBlock(SINK, undefined);
  new Builder(sink).stop("unsupported", "the loop goes on past the iterations that Alive2 unrolled").origin = fn.origin;
  for (const block of fn.blocks) {
    const phis = block.phis();
    const isListed = (from: Block): boolean => phis.every(({ targets }) => targets.includes(from));
    for (const from of block.predecessors.filter((other) => !isListed(other))) redirect(from, block, sink);
    phis.forEach(matchEdges);
  }
}
