// The checks that hold for every op, and the walk that runs each op's own.
import { Fault } from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import type { MlirBlock, Operation } from "../tree/operation.ts";
import { verifyDominance } from "./dominance.ts";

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
