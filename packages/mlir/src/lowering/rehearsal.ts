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

/** A tree of the ops that have been tried, by their name and then each of their types in turn. */
class Likeness {
  hasPassed = false;
  readonly #next = new Map<string, Likeness>();

  /** Nothing for an op with attributes, which take longer to compare than to try. */
  of({ name, attributes, operands, results }: Operation): Likeness | undefined {
    if (attributes.size > 0) return undefined;
    let likeness = this.#after(name);
    for (const { type } of operands) likeness = likeness.#after(type.text);
    likeness = likeness.#after("->");
    for (const { type } of results) likeness = likeness.#after(type.text);
    return likeness;
  }

  #after(word: string): Likeness {
    let next = this.#next.get(word);
    if (!next) {
      next = new Likeness();
      this.#next.set(word, next);
    }
    return next;
  }
}

export class Rehearsal {
  readonly #tried = new Likeness();

  /** Throws the first fault in a function's body. */
  run(body: Region, module: Module, unit: Unit): void {
    const scratch = new IrFunction(module, "", functionType(VOID, []));
    scratch.isHidden = true;
    const cx = new LoneLowering(scratch, unit);
    for (const { args, operations } of body.blocks) {
      for (const { type } of args) partTypes(type);
      for (const op of operations) if (op.name !== "func.return") this.#try(op, cx);
    }
  }

  #try(op: Operation, cx: Lowering): void {
    const likeness = this.#tried.of(op);
    if (!likeness?.hasPassed) op.blame(() => cx.unit.lower(op, cx));
    if (likeness) likeness.hasPassed = true;
    for (const { operations } of op.blocks) {
      // The op itself has lowered the terminators of its regions.
      for (const inner of operations) if (!DIALECTS.syntaxOf(inner.name)?.isTerminator) this.#try(inner, cx);
    }
  }
}
