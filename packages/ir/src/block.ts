// Basic blocks, and moving instructions between them.
import type { Origin } from "./diagnostics.ts";
import type { IrFunction } from "./function.ts";
import type { Instruction } from "./instruction.ts";
import { positionIn, replaceAt, tinyList } from "./unordered-list.ts";

/** A basic block: a linked list of phis, then other instructions, then one terminator. */
export class Block {
  /** Unique in its function, below `blockCount`, and the same in a clone of the function. */
  readonly id: number;
  readonly fn: IrFunction;
  /** One entry for each edge, in no order. Terminators keep it true. */
  readonly predecessors = tinyList<Block>();
  name: string | undefined;
  /** Of its label. */
  origin: Origin | undefined = undefined;
  first: Instruction | undefined = undefined;
  last: Instruction | undefined = undefined;

  constructor(fn: IrFunction, id: number, name?: string) {
    this.fn = fn;
    this.id = id;
    this.name = name;
  }

  /** Only a finished block has one. */
  get terminator(): Instruction {
    return this.last!;
  }

  get isFinished(): boolean {
    return this.last?.isTerminator ?? false;
  }

  /** One entry for each edge. */
  get successors(): readonly Block[] {
    return this.isFinished ? this.terminator.targets : [];
  }

  get firstAfterPhis(): Instruction | undefined {
    let inst = this.first;
    while (inst?.op === "phi") inst = inst.next;
    return inst;
  }

  /** A copy of the list, so the block may be edited during a loop over it. */
  instructions(): Instruction[] {
    const list: Instruction[] = [];
    for (let inst = this.first; inst; inst = inst.next) list.push(inst);
    return list;
  }

  phis(): Instruction[] {
    const list: Instruction[] = [];
    for (let inst = this.first; inst?.op === "phi"; inst = inst.next) list.push(inst);
    return list;
  }

  /** Puts a new instruction before `before`, or at the end; or moves one here from elsewhere in the function. */
  insert(inst: Instruction, before?: Instruction): Instruction {
    const oldBlock: Block | undefined = inst.block;
    if (oldBlock) {
      oldBlock.detach(inst);
      if (inst.isTerminator) this.#takeOverEdges(inst, oldBlock);
    }
    inst.block = this;
    inst.next = before;
    inst.previous = before ? before.previous : this.last;
    if (inst.previous) inst.previous.next = inst;
    else this.first = inst;
    if (before) before.previous = inst;
    else this.last = inst;
    return inst;
  }

  /** Unlinks an instruction and no more. To delete one, use its `erase`. */
  detach(inst: Instruction): void {
    if (inst.isErased) return;
    if (inst.previous) inst.previous.next = inst.next;
    else this.first = inst.next;
    if (inst.next) inst.next.previous = inst.previous;
    else this.last = inst.previous;
    inst.previous = undefined;
    inst.next = undefined;
  }

  /** Moves `from` and all that follows it to the end of `block`. This block is left without a terminator. */
  moveTail(from: Instruction, block: Block): void {
    for (let inst: Instruction | undefined = from; inst;) {
      const next: Instruction | undefined = inst.next;
      block.insert(inst);
      inst = next;
    }
  }

  /** A terminator that moves takes its edges along, in predecessor lists and in phis. */
  #takeOverEdges(terminator: Instruction, oldBlock: Block): void {
    for (const target of terminator.targets) {
      replaceAt(target.predecessors, positionIn(target.predecessors, oldBlock), this);
      for (const phi of target.phis()) {
        const index = positionIn(phi.targets, oldBlock);
        if (index >= 0) phi.setTarget(index, this);
      }
    }
    this.fn.shapeVersion++;
  }
}

/** A new list, so the blocks may be edited during a loop over it. */
export function instructionsOf(blocks: Iterable<Block>): Instruction[] {
  const list: Instruction[] = [];
  for (const block of blocks) {
    for (let inst = block.first; inst; inst = inst.next) list.push(inst);
  }
  return list;
}
