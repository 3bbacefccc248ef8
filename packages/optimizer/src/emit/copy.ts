// Copies of instructions.
import type { Builder, CloneMap, Instruction } from "@phiddle/ir";

/** Copies an instruction that is not a phi to the builder's place, with its operands mapped, and adds it to the map. */
export function copyInstruction(inst: Instruction, builder: Builder, map: CloneMap): Instruction {
  const operands = inst.operands.map((operand) => map.value(operand));
  const copy = builder.emit(inst.op, inst.type, operands, inst);
  for (const target of inst.targets) copy.addTarget(map.block(target));
  map.values.set(inst, copy);
  return copy;
}
