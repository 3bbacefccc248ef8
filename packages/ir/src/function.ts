// Functions, which own their blocks and number their values.
import { Block, instructionsOf } from "./block.ts";
import { poisonOf, type Constant } from "./constants.ts";
import type { Diagnostic, Origin } from "./diagnostics.ts";
import { type Attributes, NO_ATTRS } from "./facts.ts";
import { Instruction, Param, replaceUses, type Details, type Value } from "./instruction.ts";
import type { Module } from "./module.ts";
import type { Effect, Op } from "./ops.ts";
import type { SourceInfo } from "./source.ts";
import type { FunctionType, Type } from "./types.ts";
import { removeAll } from "./unordered-list.ts";

/** A function; with no blocks, a declaration. */
export class IrFunction {
  readonly module: Module;
  readonly name: string;
  readonly type: FunctionType;
  readonly params: readonly Param[];
  /** The entry comes first. */
  blocks: Block[] = [];
  /** Of its name. */
  origin: Origin | undefined = undefined;
  /** Of the whole definition. */
  extent: Origin | undefined = undefined;
  returnAttrs: Attributes = NO_ATTRS;
  /** What a call to it does. Anything but `any` is our own knowledge, never the source's claim. */
  effect: Effect = "any";
  /** `internal` or `private`. */
  isInternal = false;
  /** `extern_weak`: its address is null unless something defines it. */
  isWeak = false;
  /** Made by us, such as an intrinsic's expansion. The debugger steps over it, and its faults belong to its caller. */
  isHidden = false;
  /** What its landing pads unwind with. It is only ever printed. */
  personality: Constant | undefined = undefined;
  /** Why its text cannot be used. The body is then not to be trusted, and only requests that need it fail. */
  error: Diagnostic | undefined = undefined;

  /** Absent if the source is LLVM IR. */
  source: SourceInfo | undefined = undefined;

  valueCount: number;
  blockCount = 0;
  /** Goes up whenever a block or an edge comes or goes, which is what outdates dominators and loops. */
  shapeVersion = 0;
  /** What `cachedByShape` remembers. */
  analyses: Map<unknown, { readonly version: number; readonly result: unknown }> | undefined = undefined;

  /** Use `Module.addFunction`. */
  constructor(module: Module, name: string, type: FunctionType) {
    this.module = module;
    this.name = name;
    this.type = type;
    this.params = type.params.map((paramType, index) => new Param(index, paramType));
    this.valueCount = this.params.length;
  }

  get hasBody(): boolean {
    return this.blocks.length > 0;
  }

  get entry(): Block {
    return this.blocks[0]!;
  }

  /** A copy of the list, so the function may be edited during a loop over it. */
  instructions(): Instruction[] {
    return instructionsOf(this.blocks);
  }

  /** A block that the caller will place in `blocks`. */
  createBlock(name?: string): Block {
    this.shapeVersion++;
    return new Block(this, this.blockCount++, name);
  }

  addBlock(name?: string): Block {
    const block = this.createBlock(name);
    this.blocks.push(block);
    return block;
  }

  /** An instruction that the caller will insert into a block. */
  createInstruction(op: Op, type: Type, operands: readonly Value[], details?: Partial<Details>): Instruction {
    return new Instruction(this.valueCount++, op, type, operands, details);
  }

  /** Makes it a declaration. */
  dropBody(): void {
    this.blocks = [];
    this.analyses = undefined;
    this.shapeVersion++;
    for (const param of this.params) removeAll(param.users);
  }

  /** No block that stays may branch to one that goes. Phis lose their entries, and leftover uses become poison. */
  removeBlocks(doomed: ReadonlySet<Block>): void {
    if (doomed.size === 0) return;
    for (const block of doomed) {
      for (const successor of block.successors.filter((other) => !doomed.has(other))) {
        for (const phi of successor.phis()) phi.removeIncoming(block);
      }
    }
    const instructions = instructionsOf(doomed);
    for (const inst of instructions.toReversed()) inst.erase();
    for (const inst of instructions) replaceUses(inst, poisonOf(inst.type));
    this.blocks = this.blocks.filter((block) => !doomed.has(block));
    this.shapeVersion++;
  }
}
