// Edits of the control-flow graph that keep phis consistent with the edges.
import { Builder, positionsIn, type Block } from "@phiddle/ir";

/** Points every edge from `from` to `old` at `target`. The caller must update the phis. */
export function retarget(from: Block, old: Block, target: Block): void {
  for (const index of positionsIn(from.successors, old)) from.terminator.setTarget(index, target);
}

/** Ends a block with a jump to one of its successors, and drops its other edges. */
export function keepOnlyEdge(block: Block, kept: Block): void {
  const { terminator } = block;
  for (const dropped of terminator.targets.toSpliced(terminator.targets.indexOf(kept), 1)) {
    for (const phi of dropped.phis()) phi.removeIncoming(block);
  }
  Builder.before(terminator).jump(kept);
  terminator.erase();
}

/** Splits predecessors: routes the edges from `sources` through one new block. `sources` has an entry for each edge. */
export function gatherEdges(sources: readonly Block[], target: Block, name: string): Block {
  const gathered = target.fn.addBlock(name);
  const builder = new Builder(gathered);
  builder.origin = sources[0]!.terminator.origin;
  for (const phi of target.phis()) {
    const incoming = sources.map((source) => [phi.incoming(source), source] as const);
    const [first] = incoming[0]!;
    const merged = incoming.every(([value]) => value === first) ? first : builder.phi(phi.type, incoming);
    for (const source of sources) phi.removeIncoming(source);
    phi.addIncoming(merged, gathered);
  }
  for (const source of new Set(sources)) retarget(source, target, gathered);
  builder.jump(target);
  return gathered;
}

/** Appends a block to its only predecessor, which jumps to it. The caller must remove the emptied block. */
export function mergeIntoPredecessor(block: Block): void {
  const predecessor = block.predecessors[0]!;
  for (const phi of block.phis()) phi.replaceWith(phi.operand(0));
  predecessor.terminator.erase();
  block.moveTail(block.first!, predecessor);
}
