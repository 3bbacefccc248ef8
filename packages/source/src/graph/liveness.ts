// The values that are live into and out of one block, in linear time, where the sets of all blocks would be quadratic.
//
// In SSA form only a definition that dominates the block can be live there, and it is live if a path leads on to a use
// without passing it again. So one search serves them all: it starts with every dominator as a barrier, and lifts them
// from the innermost outwards. A phi uses its operand at the end of the predecessor, and is not live into its own block.
import { type Block, dominatorsOf, type Value } from "@phiddle/ir";

const operandsWithin = (block: Block): Value[] =>
  block.instructions().flatMap((inst) => (inst.op === "phi" ? [] : inst.operands));

const passedOnBy = (block: Block): Value[] =>
  [...new Set(block.successors)].flatMap((successor) => successor.phis().map((phi) => phi.incoming(block)));

/** Of a reachable block, outermost definition first. */
export function liveValues(block: Block): { liveIn: Value[]; liveOut: Value[] } {
  const { fn } = block;
  const dominators = dominatorsOf(fn);
  const chain: Block[] = [];
  for (let above: Block | undefined = block; above; above = dominators.parent(above)) chain.push(above);
  const barriers = new Set(chain);
  const reached = new Set<Block>();
  const used = new Set<Value>();

  function searchFromEndOf(start: Block): void {
    const pending = [start];
    for (let at = pending.pop(); at; at = pending.pop()) {
      for (const value of passedOnBy(at)) used.add(value);
      for (const next of at.successors) {
        if (!reached.has(next) && !barriers.has(next)) pending.push(enter(next));
        reached.add(next);
      }
    }
  }

  function enter(next: Block): Block {
    for (const value of operandsWithin(next)) used.add(value);
    return next;
  }

  const live = new Set<Value>();
  searchFromEndOf(block);
  for (const above of chain) {
    for (const inst of above.instructions()) if (used.has(inst)) live.add(inst);
    barriers.delete(above);
    if (reached.has(above)) searchFromEndOf(enter(above));
  }
  for (const param of fn.params) if (used.has(param)) live.add(param);

  const earlier = [
    ...fn.params,
    ...chain
      .slice(1)
      .toReversed()
      .flatMap((above) => above.instructions()),
  ];
  const own = new Set(operandsWithin(block));
  return {
    liveIn: earlier.filter((value) => live.has(value) || own.has(value)),
    liveOut: [...earlier, ...block.instructions()].filter((value) => live.has(value)),
  };
}
