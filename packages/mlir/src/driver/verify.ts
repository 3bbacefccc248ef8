// The verifier: the rules on blocks, terminators and dominance that hold for every op, and the walk that runs each op's
// own.
import { Builder, dominatorsOf, Fault, functionType, Module, VOID } from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import { undominatedUse } from "../lowering/context.ts";
import { type MlirBlock, Operation, type Region } from "../tree/operation.ts";

function verifyBlock(block: MlirBlock): void {
  const { owner, entry } = block.region;
  const last = block.operations.at(-1);
  if (!last) throw new Fault("invalid", "empty block: expect at least a terminator", block.origin ?? owner.nameOrigin);
  for (const op of block.operations) {
    const definition = DIALECTS.syntaxOf(op.name);
    if (op !== last && definition?.isTerminator) op.fail("must be the last operation in the parent block");
    if (op === last && definition && !definition.isTerminator) {
      throw new Fault("invalid", `block with no terminator, has '${op.name}' last`, op.nameOrigin);
    }
    if (op !== last && op.successors.length > 0) op.fail("has successors, and so must end its block");
    if (op.successors.includes(entry)) owner.fail("entry block of region may not have predecessors");
  }
}

/** An op's own check runs when its blocks are known to be whole, and before the ops inside them are checked. */
export function verifyOp(op: Operation, symbols: ReadonlyMap<string, Operation>): void {
  const definition = DIALECTS.syntaxOf(op.name);
  if (!definition) return;
  const { blocks } = op;
  if (!definition.hasNoTerminator) blocks.forEach(verifyBlock);
  definition.verify?.(op, symbols);
  for (const block of blocks) for (const inner of block.operations) verifyOp(inner, symbols);
  if (!definition.hasNoTerminator) op.regions.forEach(verifyDominance);
}

/** Builds an IR function with only the region's edges, and asks its dominator tree. */
function dominanceIn({ blocks }: Region): (above: MlirBlock, below: MlirBlock) => boolean {
  const skeleton = new Module().addFunction("", functionType(VOID, []));
  const irBlocks = new Map(blocks.map((block) => [block, skeleton.addBlock()]));
  for (const [{ terminator }, irBlock] of irBlocks) {
    const targets = terminator.successors.map((successor) => irBlocks.get(successor)!);
    new Builder(irBlock).terminate("indirectbr", [], targets);
  }
  const dominators = dominatorsOf(skeleton);
  return (above, below) => dominators.dominates(irBlocks.get(above)!, irBlocks.get(below)!);
}

/**
 * A value may be used only in blocks that its own dominates. A use too early within that block is found by lowering.
 */
function verifyDominance(region: Region): void {
  if (region.blocks.length < 2) return;
  const dominates = dominanceIn(region);
  const visit = (op: Operation, within: MlirBlock): void => {
    for (const operand of op.operands) {
      const home = operand.owner instanceof Operation ? operand.owner.block : operand.owner;
      if (home?.region === region && !dominates(home, within)) throw undominatedUse(operand, op);
    }
    for (const { operations } of op.blocks) for (const inner of operations) visit(inner, within);
  };
  for (const block of region.blocks) for (const op of block.operations) visit(op, block);
}
