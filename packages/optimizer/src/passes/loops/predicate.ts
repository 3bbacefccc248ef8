// Predication: if-converts a whole innermost loop, memory accesses too, when its branches depend on loaded data. Such
// branches predict badly. It takes the loops that the vectoriser has left.
//
//   if (a[i] > 0) b[i] = x     =>     *(a[i] > 0 ? &b[i] : &dummy) = x
//
// A load that is known to be dereferenceable always runs. Any other access is redirected to a dummy slot in the
// iterations that would have skipped it. A store never writes back the old value, as the memory may be constant. The
// loop must be counted, and small.
import {
  type Block,
  boolConstant,
  Builder,
  dominatorsOf,
  Flag,
  type Instruction,
  type Loop,
  NO_ATTRS,
  PTR,
  removeUnreachableBlocks,
  type Value,
} from "@phiddle/ir";
import { accessedType, isPlainAccess, pointerIndex, pointerOf } from "../../analysis/accesses.ts";
import { isTouchedBy, makeAlwaysValid } from "../../analysis/bounds.ts";
import { ScalarEvolution } from "../../analysis/scalar-evolution.ts";
import { isSlow, isSpeculatable, mayNotContinue, speculate } from "../../analysis/speculation.ts";
import { countedExitOf } from "../../analysis/trip-count.ts";
import { changeLoops, latchOf, originOf } from "../../cfg/loop-form.ts";
import { createSlot } from "../../cfg/ssa-construction.ts";
import type { Pass } from "../../pass.ts";
import { hasLanes } from "../../target.ts";

const MAX_BLOCKS = 8;
const MAX_SPECULATED = 16;

const bodyOf = (block: Block): Instruction[] =>
  block.instructions().filter((inst) => inst.op !== "phi" && !inst.isTerminator);

function mayAlwaysRun(inst: Instruction): boolean {
  if (!isPlainAccess(inst)) return !isSlow(inst) && inst.op !== "alloca" && isSpeculatable(inst);
  return pointerOf(inst).type === PTR && hasLanes(accessedType(inst), inst);
}

function branchesOnData(loop: Loop): boolean {
  const inputs = new Set([...loop.blocks].flatMap((block) => block.terminator.operands));
  for (const input of inputs) {
    if (!loop.defines(input)) continue;
    if (input.op === "load") return true;
    for (const operand of input.operands) inputs.add(operand);
  }
  return false;
}

/** The blocks are in reverse postorder, so an edge that leads back is one of a cycle. */
function onlyGoesForward(loop: Loop): boolean {
  const blocks = [...loop.blocks];
  return blocks.every(
    ({ terminator }, index) =>
      terminator.op === "br" &&
      (index === blocks.length - 1 || terminator.targets.every((to) => blocks.indexOf(to) > index)),
  );
}

/** The instructions that only some iterations run, if the loop is worth predicating. */
function conditionalWork(loop: Loop): Instruction[] | undefined {
  if (loop.height > 1 || loop.blocks.size === 1 || loop.blocks.size > MAX_BLOCKS) return undefined;
  if (!onlyGoesForward(loop) || loop.instructions().some(mayNotContinue)) return undefined;
  const work = [...loop.blocks].filter((block) => !isAlwaysRun(block, loop)).flatMap(bodyOf);
  const isCheap = work.length <= MAX_SPECULATED && work.every(mayAlwaysRun);
  return isCheap && branchesOnData(loop) && countedExitOf(new ScalarEvolution(loop)) ? work : undefined;
}

const isAlwaysRun = (block: Block, loop: Loop): boolean => dominatorsOf(block.fn).dominates(block, latchOf(loop));

/** Analysis results, gathered for all loops before any is changed. */
interface Flattening {
  readonly blocks: readonly Block[];
  readonly alwaysRun: ReadonlySet<Block>;
  /** The conditional loads whose addresses are dereferenceable in every iteration. */
  readonly valid: ReadonlySet<Instruction>;
}

function planFlattening(loop: Loop, work: readonly Instruction[]): Flattening {
  const blocks = [...loop.blocks];
  const alwaysRun = new Set(blocks.filter((block) => isAlwaysRun(block, loop)));
  const certain = [...alwaysRun].flatMap(bodyOf);
  const isValid = (inst: Instruction): boolean =>
    inst.op === "load" && (isTouchedBy(certain, inst, pointerOf(inst)) || makeAlwaysValid(inst, loop));
  return { blocks, alwaysRun, valid: new Set(work.filter(isValid)) };
}

function guardAccess(access: Instruction, isReached: Value, isValid: boolean): void {
  Object.assign(access, { align: 1, attrs: NO_ATTRS, scopes: undefined, flags: access.flags & ~Flag.invariant });
  if (isValid) return;
  const slot = createSlot(access.block.fn, accessedType(access));
  access.setOperand(pointerIndex(access), Builder.before(access).select(isReached, pointerOf(access), slot));
}

/** Moves every instruction into the header, and leaves the other blocks empty. */
function flatten({ blocks, alwaysRun, valid }: Flattening): void {
  const [header, latch] = [blocks[0]!, blocks.at(-1)!];
  const end = header.terminator;
  const builder = Builder.before(end);
  const reached = new Map<Block, Value>();
  // A `select`, since the condition of a branch that is not reached may be poison.
  const isTaken = (from: Block, to: Block): Value => {
    const { operands, targets } = from.terminator;
    const isReached = reached.get(from) ?? boolConstant(true);
    if (targets.every((target) => target === to)) return isReached;
    const condition = targets[0] === to ? operands[0]! : builder.binary("xor", operands[0]!, boolConstant(true));
    return builder.select(isReached, condition, boolConstant(false));
  };
  for (const block of blocks.slice(1)) {
    const ways = block.predecessors.map((from) => ({ from, taken: isTaken(from, block) }));
    const isReached = ways.map(({ taken }) => taken).reduce((left, right) => builder.binary("or", left, right));
    if (!alwaysRun.has(block)) reached.set(block, isReached);
    for (const phi of block.phis()) {
      const choose = (other: Value, { from, taken }: (typeof ways)[number]): Value =>
        builder.select(taken, phi.incoming(from), other);
      phi.replaceWith(ways.slice(1).reduce(choose, phi.incoming(ways[0]!.from)));
    }
    for (const inst of bodyOf(block)) {
      if (alwaysRun.has(block) || isPlainAccess(inst)) header.insert(inst, end);
      else speculate(inst, end);
      if (!alwaysRun.has(block) && isPlainAccess(inst)) guardAccess(inst, isReached, valid.has(inst));
    }
  }
  builder.jump(latch);
  end.erase();
}

export const predicateLoops: Pass = {
  name: "loop-predicate",
  run(fn, context) {
    const flattenings: Flattening[] = [];
    const changed = changeLoops(fn, (loop) => {
      const work = !context.finishedLoops.has(loop.header) && conditionalWork(loop);
      if (!work) return false;
      flattenings.push(planFlattening(loop, work));
      context.remark("applied", "its branches became selects", originOf(loop));
      return true;
    });
    for (const flattening of flattenings) flatten(flattening);
    if (changed) removeUnreachableBlocks(fn);
    return changed;
  },
};
