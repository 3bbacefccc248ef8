// Copies of instructions.
import { CloneMap, type Block, type Builder, type Instruction, type Value } from "@phiddle/ir";

/** Copies an instruction that is not a phi to the builder's place, with its operands mapped, and adds it to the map. */
export function copyInstruction(inst: Instruction, builder: Builder, map: CloneMap): Instruction {
  const operands = inst.operands.map((operand) => map.value(operand));
  const copy = builder.emit(inst.op, inst.type, operands, inst);
  for (const target of inst.targets) copy.addTarget(map.block(target));
  map.values.set(inst, copy);
  return copy;
}

/** Emits `count` iterations of a single-block loop, from the phi values `firsts`. Returns the phi values after them. */
export function copyIterations(
  block: Block,
  firsts: readonly Value[],
  count: number,
  builder: Builder,
): readonly Value[] {
  const phis = block.phis();
  const body = block.instructions().slice(phis.length, -1);
  let carried = firsts;
  for (let iteration = 0; iteration < count; iteration++) {
    const map = new CloneMap();
    phis.forEach((phi, index) => map.values.set(phi, carried[index]!));
    for (const inst of body) copyInstruction(inst, builder, map);
    carried = phis.map((phi) => map.value(phi.incoming(block)));
  }
  return carried;
}
