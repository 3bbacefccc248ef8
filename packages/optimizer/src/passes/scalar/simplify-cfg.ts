// Control-flow simplification: folds constant branches, removes unreachable blocks, merges a block into its only
// predecessor, and forwards edges past empty blocks. It repeats a few times, and leaves the blocks in reverse
// postorder.
//
//   a: br true, %b, %c     b: x; br %d     d: y       =>       a: x; y
import { positionIn, positionsIn, removeUnreachableBlocks, reversePostorder, uniformInt } from "@phiddle/ir";
import type { Block, IrFunction } from "@phiddle/ir";
import { keepOnlyEdge, mergeIntoPredecessor, retarget } from "../../cfg/edges.ts";
import { changeEach, type Pass } from "../../pass.ts";

const MAX_ROUNDS = 4;

function knownSuccessor({ terminator }: Block): Block | undefined {
  const { targets, operands } = terminator;
  if (operands.length === 0 || targets.length === 0) return undefined;
  if (targets.every((target) => target === targets[0])) return targets[0];
  const value = uniformInt(terminator.operand(0));
  if (value === undefined) return undefined;
  if (terminator.op === "br") return targets[value === 0n ? 1 : 0];
  return targets[operands.findLastIndex((operand) => uniformInt(operand) === value)];
}

function foldBranch(block: Block): boolean {
  const successor = knownSuccessor(block);
  if (successor) keepOnlyEdge(block, successor);
  return successor !== undefined;
}

function mergeRuns(fn: IrFunction): void {
  const merged = new Set<Block>();
  for (const block of reversePostorder(fn)) {
    if (block.predecessors.length !== 1 || block.predecessors[0]!.successors.length !== 1) continue;
    mergeIntoPredecessor(block);
    merged.add(block);
  }
  fn.removeBlocks(merged);
}

/**
 * Forwards the edges into an empty block to its successor, except from a predecessor that would then need two different
 * values in one phi.
 */
function bypass(block: Block): boolean {
  const [target] = block.successors;
  if (block.first !== block.last || block.successors.length !== 1 || !target || target === block) return false;
  const phis = target.phis();
  return changeEach(new Set(block.predecessors), (source) => {
    const isAmbiguous =
      positionIn(source.successors, target) >= 0 && phis.some((phi) => phi.incoming(source) !== phi.incoming(block));
    if (isAmbiguous) return false;
    const edges = positionsIn(source.successors, block);
    for (const phi of phis) edges.forEach(() => phi.addIncoming(phi.incoming(block), source));
    retarget(source, block, target);
    return true;
  });
}

function simplifyOnce(fn: IrFunction): boolean {
  const before = fn.cfgVersion;
  changeEach(fn.blocks, foldBranch);
  removeUnreachableBlocks(fn);
  mergeRuns(fn);
  changeEach(reversePostorder(fn).toReversed(), bypass);
  removeUnreachableBlocks(fn);
  return fn.cfgVersion !== before;
}

export const simplifyCfg: Pass = {
  name: "simplifycfg",
  isIdempotent: true,
  run(fn) {
    let rounds = 0;
    while (rounds < MAX_ROUNDS && simplifyOnce(fn)) rounds++;
    fn.blocks = [...reversePostorder(fn)];
    return rounds > 0;
  },
};
