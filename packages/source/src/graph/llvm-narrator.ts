// Lines for LLVM IR, where the instructions' operands are the source's own.
import type { Instruction, IrFunction, Value } from "@phiddle/ir";
import { beginsLine, type Narrator } from "./narrator.ts";
import { wordingOf } from "./wording.ts";

export function narrateLlvm(fn: IrFunction, text: string): Narrator {
  // An instruction belongs to the last line begun in its block.
  const lines = new Map<Value, number>();
  const operands = new Map<Instruction, Value[]>();
  for (const block of fn.blocks) {
    let step: Instruction | undefined;
    for (const inst of block.instructions()) {
      if (beginsLine(inst)) step = inst;
      if (!step) continue;
      lines.set(inst, step.id);
      operands.set(step, [...(operands.get(step) ?? []), ...inst.operands]);
    }
  }
  return {
    textOf: (step) => wordingOf(step.origin!, text),
    operandsOf: (step) => operands.get(step)!.flatMap((operand) => lines.get(operand) ?? []),
    incomingOf: (phi, from) => lines.get(phi.incoming(from)),
  };
}
