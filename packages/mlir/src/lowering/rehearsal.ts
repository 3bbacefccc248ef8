// Finds the faults that lowering a function would, at a fraction of the cost. Whether an op can be lowered depends on
// its name, types and attributes, so each is tried alone, on poison, and one like an earlier one is not tried again.
import { functionType, IrFunction, poisonOf, VOID, type Block, type Module } from "@phiddle/ir";
import { DIALECTS } from "../dialects/index.ts";
import type { MlirValue, Operation, Region } from "../tree/operation.ts";
import { Lowering, type Parts, type Unit } from "./context.ts";
import { partTypes } from "./types.ts";

/** Lowers an op with no regard to those before it or inside it. */
class LoneLowering extends Lowering {
  override parts({ type }: MlirValue): Parts {
    return partTypes(type).map(poisonOf);
  }

  override lowerOp(): void {}

  override edgeTo(): Block {
    return this.fn.addBlock();
  }
}

/** Nothing for an op with attributes, which take longer to compare than to try. */
function likenessOf({ name, attributes, operands, results }: Operation): string | undefined {
  if (attributes.size > 0) return undefined;
  let likeness = name;
  for (const { type } of operands) likeness += `,${type.text}`;
  for (const { type } of results) likeness += `;${type.text}`;
  return likeness;
}

export class Rehearsal {
  readonly #passed = new Set<string | undefined>();

  /** Throws the first fault in a function's body. */
  run(body: Region, module: Module, unit: Unit): void {
    const scratch = new IrFunction(module, "", functionType(VOID, []));
    scratch.isHidden = true;
    const cx = new LoneLowering(scratch, unit);
    for (const { args, operations } of body.blocks) {
      for (const { type } of args) partTypes(type);
      for (const op of operations) this.#try(op, cx);
    }
  }

  #try(op: Operation, cx: Lowering): void {
    const likeness = likenessOf(op);
    if (!likeness || !this.#passed.has(likeness)) {
      op.blame(() => cx.unit.lower(op, cx));
      this.#passed.add(likeness);
    }
    for (const { operations } of op.blocks) {
      // The op itself has lowered the terminators of its regions.
      for (const inner of operations) if (!DIALECTS.syntaxOf(inner.name)?.isTerminator) this.#try(inner, cx);
    }
  }
}
