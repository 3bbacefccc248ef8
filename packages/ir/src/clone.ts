// Copies of blocks, functions and modules.
import { Block, instructionsOf } from "./block.ts";
import type { IrFunction } from "./function.ts";
import { Instruction, type Value } from "./instruction.ts";
import { Module } from "./module.ts";

/** From originals to their copies. What it does not list stands for itself. */
export class CloneMap {
  readonly values = new Map<Value, Value>();
  readonly blocks = new Map<Block, Block>();

  value(original: Value): Value {
    return this.values.get(original) ?? original;
  }

  block(original: Block): Block {
    return this.blocks.get(original) ?? original;
  }
}

/** Operands come in a second round, since they may be defined later in the list. */
function copyContents(blocks: readonly Block[], map: CloneMap, idOf: (original: Instruction) => number): void {
  const originals = instructionsOf(blocks);
  const copies = originals.map((inst) => {
    const copy = map.block(inst.block).insert(new Instruction(idOf(inst), inst.op, inst.type, [], inst));
    map.values.set(inst, copy);
    return copy;
  });
  originals.forEach((inst, index) => {
    for (const operand of inst.operands) copies[index]!.addOperand(map.value(operand));
    for (const target of inst.targets) copies[index]!.addTarget(map.block(target));
  });
}

/** Appends copies of the blocks to `into`. Phis in the blocks that the copies leave to are the caller's to mend. */
export function cloneBlocks(blocks: readonly Block[], into: IrFunction, map = new CloneMap()): CloneMap {
  for (const block of blocks) {
    const copy = into.addBlock(block.name);
    copy.origin = block.origin;
    map.blocks.set(block, copy);
  }
  copyContents(blocks, map, () => into.valueCount++);
  return map;
}

/** Values and blocks keep their ids, so what is learnt of the copy can be told of the original. */
export function cloneFunction(fn: IrFunction, into: Module, name = fn.name): IrFunction {
  const copy = into.addFunction(name, fn.type);
  const { origin, extent, returnFacts, effect, isInternal, isHidden, error, valueCount, blockCount } = fn;
  Object.assign(copy, { origin, extent, returnFacts, effect, isInternal, isHidden, error, valueCount, blockCount });
  copy.personality = fn.personality;
  copy.source = fn.source;
  const map = new CloneMap();
  for (const param of fn.params) {
    const details = { name: param.name, origin: param.origin, facts: param.facts };
    map.values.set(param, Object.assign(copy.params[param.id]!, details));
  }
  for (const block of fn.blocks) {
    const blockCopy = new Block(copy, block.id, block.name);
    blockCopy.origin = block.origin;
    copy.blocks.push(blockCopy);
    map.blocks.set(block, blockCopy);
  }
  copyContents(fn.blocks, map, (original) => original.id);
  return copy;
}

export function cloneModule(module: Module): Module {
  const copy = new Module(module.layout);
  for (const [name, variable] of module.variables) copy.variables.set(name, variable);
  for (const [name, target] of module.aliases) copy.aliases.set(name, target);
  for (const fn of module.functions.values()) cloneFunction(fn, copy);
  return copy;
}
