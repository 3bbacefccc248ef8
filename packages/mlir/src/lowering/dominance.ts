// That a value is used only in blocks which its own block dominates. Lowering finds a use too early in that block.
import { Builder, dominatorsOf, Fault, functionType, Module, VOID } from "@phiddle/ir";
import { Operation, type MlirBlock, type MlirValue, type Region } from "../tree/operation.ts";

export function undominatedUse({ name, origin }: MlirValue, user?: Operation): Fault {
  const note = { message: "operand defined here", origin };
  return new Fault("invalid", `operand '${name}' does not dominate this use`, user?.nameOrigin, [note]);
}

/** Answers from a function that has only the region's edges. */
function dominanceIn({ blocks }: Region): (above: MlirBlock, below: MlirBlock) => boolean {
  const skeleton = new Module().addFunction("", functionType(VOID, []));
  const twins = new Map(blocks.map((block) => [block, skeleton.addBlock()]));
  for (const [{ terminator }, twin] of twins) {
    const targets = terminator.successors.map((successor) => twins.get(successor)!);
    new Builder(twin).terminate("indirectbr", [], targets);
  }
  const dominators = dominatorsOf(skeleton);
  return (above, below) => dominators.dominates(twins.get(above)!, twins.get(below)!);
}

export function verifyDominance(region: Region): void {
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
