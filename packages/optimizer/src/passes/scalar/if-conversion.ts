// If-conversion: runs both arms of a short `if`, and replaces its phis with selects.
//
//   if (c) x = a + 1; else x = b;     =>     x = select c, a + 1, b
//
// The arms must be single blocks of speculatable instructions, with no calls. If both end in a store, those become one
// store of a selected value to a selected address.
import { type Block, Builder, type Instruction, reversePostorder, type Value } from "@phiddle/ir";
import { accessedType, isPlainAccess } from "../../analysis/accesses.ts";
import { isSlow, isSpeculatable, speculate } from "../../analysis/speculation.ts";
import { mergeIntoPredecessor } from "../../cfg/edges.ts";
import type { Pass } from "../../pass.ts";

const MAX_SPECULATED = 12;

/**
 * `ends` are the predecessors of `join` on the true and the false path. In a triangle, one of them is the head itself.
 */
interface Diamond {
  readonly head: Block;
  readonly ends: readonly [Block, Block];
  readonly join: Block;
}

function diamondAt(head: Block): Diamond | undefined {
  if (head.last?.op !== "br" || head.successors.length !== 2) return undefined;
  const [whenTrue, whenFalse] = head.successors as [Block, Block];
  const after = (arm: Block): Block | undefined =>
    arm.predecessors.length === 1 && arm.successors.length === 1 ? arm.successors[0] : undefined;
  if (after(whenTrue) === whenFalse) return { head, ends: [whenTrue, head], join: whenFalse };
  if (after(whenFalse) === whenTrue) return { head, ends: [head, whenFalse], join: whenTrue };
  const join = after(whenTrue);
  return join && join === after(whenFalse) ? { head, ends: [whenTrue, whenFalse], join } : undefined;
}

/** The last stores of both arms, if they can be merged into one. */
function closingStores({ head, ends }: Diamond): Instruction[] {
  const stores = ends.flatMap((end) => {
    const last = end.terminator.previous;
    return end !== head && last?.op === "store" && isPlainAccess(last) ? [last] : [];
  });
  const [first, second] = stores;
  const areAlike = first && second && accessedType(first) === accessedType(second);
  return areAlike && first.operand(1).type === second.operand(1).type ? stores : [];
}

function isShort(block: Block): boolean {
  let inst = block.firstAfterPhis;
  for (let count = 0; inst && count <= MAX_SPECULATED + 1; count++) inst = inst.next;
  return inst === undefined;
}

function convert(diamond: Diamond, removed: Set<Block>): void {
  const { head, ends, join } = diamond;
  const arms = ends.filter((end) => end !== head);
  const stores = closingStores(diamond);
  const work = arms.flatMap((arm) => arm.instructions().slice(0, -1)).filter((inst) => !stores.includes(inst));
  if (work.length > MAX_SPECULATED || !work.every((inst) => !isSlow(inst) && isSpeculatable(inst))) return;

  const branch = head.terminator;
  const builder = Builder.before(branch);
  const choose = (whenTrue: Value, whenFalse: Value): Value =>
    whenTrue === whenFalse ? whenTrue : builder.select(branch.operand(0), whenTrue, whenFalse);
  for (const inst of work) speculate(inst, branch);
  const [first, second] = stores;
  if (first && second) {
    const value = choose(first.operand(0), second.operand(0));
    builder.store(value, choose(first.operand(1), second.operand(1)), Math.min(first.align, second.align));
  }
  for (const phi of join.phis()) {
    const chosen = choose(phi.incoming(ends[0]), phi.incoming(ends[1]));
    for (const end of ends) phi.removeIncoming(end);
    phi.addIncoming(chosen, head);
  }
  builder.jump(join);
  for (const inst of [branch, ...stores, ...arms.map((arm) => arm.terminator)]) inst.erase();
  for (const arm of arms) removed.add(arm);
  // So that the `if` around this one has a single block for its arm.
  if (join.predecessors.length === 1 && isShort(join)) {
    mergeIntoPredecessor(join);
    removed.add(join);
  }
}

export const convertIfs: Pass = {
  name: "if-convert",
  run(fn) {
    const removed = new Set<Block>();
    for (const head of reversePostorder(fn).toReversed()) {
      const diamond = diamondAt(head);
      if (diamond) convert(diamond, removed);
    }
    fn.removeBlocks(removed);
    return removed.size > 0;
  },
};
