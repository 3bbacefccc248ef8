// Copies of blocks, functions and modules.
import { Block, Instruction, instructionsOf, type IrFunction, isLocal, Module, type Value } from "../module.ts";

/** Maps originals to their copies. Anything that it does not list maps to itself. */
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

/** Says what stands for each value and block in a copy. */
type Counterparts = Pick<CloneMap, "value" | "block">;

/** Operands come once all copies are made, since they may be defined later in the list. */
function connect(originals: readonly Instruction[], copies: readonly Instruction[], map: Counterparts): void {
  originals.forEach((inst, index) => {
    const copy = copies[index]!;
    for (const operand of inst.operands) copy.addOperand(map.value(operand));
    for (const target of inst.targets) copy.addTarget(map.block(target));
  });
}

/** Appends copies of the blocks to `into`. The caller must update the phis of the blocks that the copies exit to. */
export function cloneBlocks(blocks: readonly Block[], into: IrFunction, map = new CloneMap()): CloneMap {
  for (const block of blocks) {
    const copy = into.addBlock(block.name);
    copy.origin = block.origin;
    map.blocks.set(block, copy);
  }
  const originals = instructionsOf(blocks);
  const copies = originals.map((inst) =>
    map.block(inst.block).insert(into.createInstruction(inst.op, inst.type, [], inst)),
  );
  originals.forEach((inst, index) => map.values.set(inst, copies[index]!));
  connect(originals, copies, map);
  return map;
}

/** Values and blocks keep their ids, so results about the copy map back to the original. */
export function cloneFunction(fn: IrFunction, into: Module, name = fn.name): IrFunction {
  const copy = into.addFunction(name, fn.type);
  const { origin, extent, returnAttrs, effect, isInternal, isHidden, error, valueCount, blockCount } = fn;
  Object.assign(copy, { origin, extent, returnAttrs, effect, isInternal, isHidden, error, valueCount, blockCount });
  copy.isWeak = fn.isWeak;
  copy.personality = fn.personality;
  copy.source = fn.source;
  // By id, which is far quicker than a `CloneMap`.
  const values = Array<Value>(valueCount);
  const blocks = Array<Block>(blockCount);
  for (const param of fn.params) {
    const details = { name: param.name, origin: param.origin, attrs: param.attrs };
    values[param.id] = Object.assign(copy.params[param.id]!, details);
  }
  for (const block of fn.blocks) {
    const blockCopy = new Block(copy, block.id, block.name);
    blockCopy.origin = block.origin;
    copy.blocks.push(blockCopy);
    blocks[block.id] = blockCopy;
  }
  const originals = fn.instructions();
  const copies = originals.map((inst) =>
    blocks[inst.block.id]!.insert(new Instruction(inst.id, inst.op, inst.type, [], inst)),
  );
  for (const inst of copies) values[inst.id] = inst;
  connect(originals, copies, {
    value: (value) => (isLocal(value) ? (values[value.id] ?? value) : value),
    block: ({ id }) => blocks[id]!,
  });
  return copy;
}

export function cloneModule(module: Module): Module {
  const copy = new Module(module.layout);
  for (const [name, variable] of module.variables) copy.variables.set(name, variable);
  for (const [name, target] of module.aliases) copy.aliases.set(name, target);
  for (const fn of module.functions.values()) cloneFunction(fn, copy);
  return copy;
}
