// Which steps of a function are sure to have run, and to be current, when a call stands at another.
import { dominatorsOf, Flag, type Instruction, type IrFunction } from "@phiddle/ir";

/** A step is known by the instruction that begins it, and a phi is a step of its own. */
export class Positions {
  readonly #steps = new Map<Instruction, Instruction>();
  readonly #previous = new Map<Instruction, Instruction | undefined>();
  readonly #ranks = new Map<Instruction, number>();

  constructor(fn: IrFunction) {
    for (const block of fn.blocks) {
      let step: Instruction | undefined;
      for (const inst of block.instructions()) {
        if (inst.op !== "phi" && inst.has(Flag.step)) {
          this.#previous.set(inst, step);
          step = inst;
        }
        this.#steps.set(inst, step ?? inst);
        this.#ranks.set(inst, this.#ranks.size);
      }
    }
  }

  stepOf(inst: Instruction): Instruction {
    return this.#steps.get(inst)!;
  }

  dominates(step: Instruction, current: Instruction): boolean {
    if (step.block !== current.block) return dominatorsOf(step.block.fn).dominates(step.block, current.block);
    return step.op === "phi" || this.#ranks.get(step)! < this.#ranks.get(current)!;
  }

  /** Whether one of `steps` may have run since `definition` last did, which dominates the current step. */
  mayHaveRun(steps: readonly Instruction[], definition: Instruction, current: Instruction): boolean {
    if (steps.some((step) => step.block === current.block && this.dominates(step, current))) return true;
    if (definition.block === current.block) return false;
    const reached = new Set(steps.flatMap(({ block }) => block.successors));
    for (const block of reached) {
      if (block === current.block) return true;
      if (block !== definition.block) for (const successor of block.successors) reached.add(successor);
    }
    return false;
  }

  /** Whether a step, or with none the passing of the arguments, was the last thing to happen in the call. */
  isJustBefore(step: Instruction | undefined, current: Instruction): boolean {
    const previous = this.#previous.get(current);
    if (previous) return step === previous;
    const { block } = current;
    return step ? step.op === "phi" && step.block === block : block === block.fn.entry;
  }
}
