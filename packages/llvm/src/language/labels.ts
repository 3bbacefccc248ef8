// The lines of the graph for LLVM IR, where the instructions' operands are the source's own.
import {
  beginsLine,
  type GraphLabels,
  type Instruction,
  type IrFunction,
  isConstant,
  lineText,
  localText,
  type Value,
} from "@phiddle/ir";

export function labelGraph(fn: IrFunction, text: string): GraphLabels {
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
    textOf: (step) => lineText(step.origin!, text),
    operandsOf: (step) => operands.get(step)!.flatMap((operand) => lines.get(operand) ?? []),
    incomingOf: (phi, from) => lines.get(phi.incoming(from)),
    nameOf: (value) =>
      isConstant(value) ? undefined : { name: localText(value.name ?? String(value.id)), line: lines.get(value) },
  };
}
