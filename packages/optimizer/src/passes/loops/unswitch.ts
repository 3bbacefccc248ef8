// Loop unswitching: a branch on a loop-invariant condition moves out of the loop, which gets a copy for each side.
//
//   for i { if (c) A(i) else B(i) }     =>     if (c) for i { A(i) } else for i { B(i) }
//
// It takes a branch in an innermost loop, or one that chooses between inner loops, out of the outermost loop that does
// not change it. The guard of a single inner loop stays. A nest is unswitched once in a run, if little is duplicated.
import { type Block, boolConstant, cloneBlocks, dominatorsOf, type Instruction, type Loop } from "@phiddle/ir";
import { instructionsOf, isConstant, loopsOf } from "@phiddle/ir";
import { builderBefore, changeLoops, originOf } from "../../cfg/loop-form.ts";
import { passThroughSlot, promoteSlots } from "../../cfg/ssa-construction.ts";
import type { Pass } from "../../pass.ts";

const MAX_DUPLICATED = 150;
const MAX_BLOCKS = 160;
const MAX_GROWTH = 3000;

/** The blocks of the loop that only this side of a branch leads to. */
function armAt(first: Block, loop: Loop): Block[] {
  const dominators = dominatorsOf(first.fn);
  if (first.predecessors.length > 1) return [];
  return [...loop.blocks].filter((block) => dominators.dominates(first, block));
}

function isWorthUnswitching(branch: Instruction, loop: Loop): boolean {
  const [condition] = branch.operands;
  if (branch.op !== "br" || !condition || isConstant(condition) || loop.defines(condition)) return false;
  const loops = loopsOf(branch.block.fn);
  const own = loops.around(branch.block)!;
  const arms = branch.targets.map((target) => armAt(target, loop));
  const hasLoop = (arm: readonly Block[]): boolean => arm.some((block) => loops.around(block)!.parent === own);
  const isChoice = own.height === 1 ? branch.targets.every((target) => own.contains(target)) : arms.every(hasLoop);
  return isChoice && loop.instructions().length - instructionsOf(arms.flat()).length <= MAX_DUPLICATED;
}

/** Returns the slots through which the loop's values now leave it. */
function unswitch(loop: Loop, branch: Instruction, finished: Set<Block>): Instruction[] {
  const originals = loop.instructions();
  const map = cloneBlocks([...loop.blocks], loop.header.fn);
  for (const { from, to } of loop.exits()) {
    for (const phi of to.phis()) phi.addIncoming(map.value(phi.incoming(from)), map.block(from));
  }
  for (const [block, copy] of map.blocks) if (finished.has(block)) finished.add(copy);
  const condition = branch.operand(0);
  const entry = loop.preheader!.terminator;
  const builder = builderBefore(loop);
  // The loop may not have reached the branch, so its condition may be poison.
  builder.branch(builder.unary("freeze", condition), loop.header, map.block(loop.header));
  entry.erase();
  for (const inst of originals.filter(
    ({ op, operands }) => (op === "br" || op === "select") && operands[0] === condition,
  )) {
    inst.setOperand(0, boolConstant(true));
    (map.value(inst) as Instruction).setOperand(0, boolConstant(false));
  }
  const inside = new Set([...map.blocks].flat());
  return originals.flatMap((inst) => {
    const copy = map.value(inst) as Instruction;
    return passThroughSlot(inst, [[copy, copy.block.terminator]], (block) => inside.has(block));
  });
}

export const unswitchLoops: Pass = {
  name: "loop-unswitch",
  run(fn, context) {
    const { finishedLoops } = context;
    const chosen = new Map<Loop, Instruction>();
    changeLoops(fn, (loop) => {
      if (finishedLoops.has(loop.header) || loop.blocks.size > MAX_BLOCKS) return false;
      const branch = [...loop.blocks]
        .map(({ terminator }) => terminator)
        .find((inst) => isWorthUnswitching(inst, loop));
      if (branch) chosen.set(loop, branch);
      return false;
    });
    const isOutermost = ({ parent }: Loop): boolean => !parent || (!chosen.has(parent) && isOutermost(parent));
    const mostValues = fn.valueCount + MAX_GROWTH;
    const slots: Instruction[] = [];
    for (const [loop, branch] of chosen) {
      // A condition that an earlier loop computes is read from a slot, once that loop has been copied.
      if (!isOutermost(loop) || loop.defines(branch.operand(0)) || fn.valueCount > mostValues) continue;
      context.remark("applied", "copied for each side of a branch that it does not change", originOf(loop));
      slots.push(...unswitch(loop, branch, finishedLoops));
    }
    promoteSlots(fn, slots);
    return chosen.size > 0;
  },
};
