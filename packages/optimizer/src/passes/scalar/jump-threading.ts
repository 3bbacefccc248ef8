// Jump threading: an edge on which the next branch is already decided goes straight to where that branch leads. `-O0`
// leaves such branches for `&&` and `||`, and inlining leaves them where a caller tests what was returned.
//
//   a: br %t, %b, %j     j: %c = phi [false, %a], [%u, %b]; br %c, %x, %y       =>       a: br %t, %b, %y
//
// An edge on which a phi has a constant gets a copy of the block, whose branch `instcombine` and `simplifycfg` then
// fold. The block must be short, and no loop's header.
import { type Block, Builder, CloneMap, type Instruction, isConstant } from "@phiddle/ir";
import { loopsOf } from "@phiddle/ir";
import { retarget } from "../../cfg/edges.ts";
import { passThroughSlot, promoteSlots } from "../../cfg/ssa-construction.ts";
import { copyInstruction } from "../../emit/copy.ts";
import { changeEach, type Pass } from "../../pass.ts";

const LONGEST_BLOCK = 6;
const MAX_EDGES = 8;
/** Each copied value may need a phi in every later block, so threading a long chain whole would be quadratic. */
const MAX_COPIED_VALUES = 64;

/** The phi of the block that alone decides its branch. */
function decidingPhiOf(block: Block): Instruction | undefined {
  let value = block.successors.length > 1 ? block.terminator.operands[0] : undefined;
  while (value?.kind === "instruction" && value.block === block) {
    if (value.op === "phi") return value;
    const folds =
      ["integer", "compare", "cast"].includes(value.info.family) && value.operands.slice(1).every(isConstant);
    value = folds ? value.operand(0) : undefined;
  }
  return undefined;
}

/** Gives a predecessor a copy of the block of its own. */
function duplicateFor(from: Block, block: Block): CloneMap {
  const map = new CloneMap();
  const copy = block.fn.addBlock(block.name);
  for (const inst of block.instructions()) {
    if (inst.op !== "phi") copyInstruction(inst, new Builder(copy), map);
    else {
      map.values.set(inst, inst.incoming(from));
      inst.removeIncoming(from);
    }
  }
  for (const phi of block.successors.flatMap((successor) => successor.phis())) {
    phi.addIncoming(map.value(phi.incoming(block)), copy);
  }
  retarget(from, block, copy);
  return map;
}

function thread(block: Block, slots: Instruction[]): boolean {
  const phi = block.predecessors.length <= MAX_EDGES ? decidingPhiOf(block) : undefined;
  const originals = phi ? block.instructions() : [];
  const body = originals.slice(0, -1).filter(({ op }) => op !== "phi");
  if (!phi || body.length > LONGEST_BLOCK || block.successors.length > MAX_EDGES) return false;
  if (body.some(({ effect }) => effect !== "pure")) return false;
  const hasOneEdge = (from: Block): boolean => phi.targets.filter((other) => other === from).length === 1;
  const decided = phi.targets.filter((from) => phi.incoming(from).kind === "int" && hasOneEdge(from));
  // The last edge keeps the block itself.
  const maps = decided.slice(0, phi.targets.length - 1).map((from) => duplicateFor(from, block));
  if (maps.length === 0) return false;
  for (const inst of originals) {
    const copies = maps.map((map) => [map.value(inst), map.value(block.terminator) as Instruction] as const);
    slots.push(...passThroughSlot(inst, copies));
  }
  return true;
}

export const threadJumps: Pass = {
  name: "jump-threading",
  run(fn) {
    const headers = new Set(loopsOf(fn).innermostFirst.map(({ header }) => header));
    const slots: Instruction[] = [];
    const candidates = fn.blocks.filter((block) => !headers.has(block));
    const threaded = changeEach(candidates, (block) => slots.length < MAX_COPIED_VALUES && thread(block, slots));
    promoteSlots(fn, slots);
    return threaded;
  },
};
