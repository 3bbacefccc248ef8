// The SSA graph: a module holds functions, a function blocks, and a block a linked list of instructions. They all point
// at each other, so they share this file.
//
// Their methods are the only way to edit them. Those keep use lists and predecessor lists consistent, and invalidate
// cached analyses.
import { type Constant, poisonOf } from "./constants.ts";
import type { Diagnostic, Origin } from "./diagnostics.ts";
import { type AliasScopes, type Attributes, NO_ATTRS } from "./attributes.ts";
import { DataLayout } from "./target/layout.ts";
import { type Effect, Flag, type Op, type OpInfo, OPS, type Predicate } from "./ops.ts";
import type { SourceInfo, SourceType } from "./source.ts";
import { type FunctionType, type Type, VOID } from "./types.ts";
import { positionIn, removeAll, removeAt, removeOne, replaceAt, tinyList } from "./support/unordered-list.ts";

export type Local = Instruction | Param;
export type Value = Local | Constant;

export const isLocal = (value: Value): value is Local => value.id >= 0;

/** The instruction that a value is, if it has one of the ops. */
export function madeBy(value: Value | undefined, ...ops: Op[]): Instruction | undefined {
  return value?.kind === "instruction" && ops.includes(value.op) ? value : undefined;
}

/** What an instruction holds besides its operands and targets. Each op uses a few. */
export interface Details {
  name: string | undefined;
  origin: Origin | undefined;
  flags: number;
  predicate: Predicate;
  /** In bytes, for `load`, `store`, `alloca` and the atomics. */
  align: number;
  /** What `alloca` allocates and `getelementptr` steps over; for a call, the function type that it is made with. */
  elementType: Type;
  /** The path of `extractvalue` and `insertvalue`; the mask of `shufflevector`, with -1 for poison. */
  indices: readonly number[];
  /** Of the result. */
  attrs: Attributes;
  /** Of each argument of a call or intrinsic; the list may stop short. */
  argAttrs: readonly Attributes[];
  scopes: AliasScopes | undefined;
  /**
   * The message of a stop, the operation of `atomicrmw`, or the tag of a call's operand bundle. It is `cleanup` on a
   * `landingpad` that is one, and `to caller` on a `catchswitch` that unwinds there.
   */
  text: string;
}

const NONE: readonly never[] = [];

export class Param {
  readonly kind = "param";
  /** Also its position: parameters take a function's first ids. */
  readonly id: number;
  readonly type: Type;
  /** One entry for each use. */
  readonly users = tinyList<Instruction>();
  name: string | undefined = undefined;
  origin: Origin | undefined = undefined;
  attrs: Attributes = NO_ATTRS;

  constructor(id: number, type: Type) {
    this.id = id;
    this.type = type;
  }
}

/**
 * `targets` are a terminator's successors, or a phi's incoming blocks, one for each operand and each edge. A `br` has
 * no operand and one target, or a condition and its true and false targets. A `switch` pairs its value with the default
 * target, then each case with its own. An `alloca` has its count as its operand.
 */
export class Instruction implements Details {
  readonly kind = "instruction";
  /** Unique among the values of its function, below `valueCount`, and the same in a clone of the function. */
  readonly id: number;
  readonly op: Op;
  readonly info: OpInfo;
  readonly isTerminator: boolean;
  readonly type: Type;
  readonly operands: readonly Value[];
  readonly targets: readonly Block[];
  /** One entry for each use. */
  readonly users = tinyList<Instruction>();
  /** Where it stands. Only `Block` sets these three. */
  block!: Block;
  previous: Instruction | undefined = undefined;
  next: Instruction | undefined = undefined;

  name: string | undefined;
  origin: Origin | undefined;
  flags: number;
  predicate: Predicate;
  align: number;
  elementType: Type;
  indices: readonly number[];
  attrs: Attributes;
  argAttrs: readonly Attributes[];
  scopes: AliasScopes | undefined;
  text: string;

  constructor(id: number, op: Op, type: Type, operands: readonly Value[], details: Partial<Details> = {}) {
    this.id = id;
    this.op = op;
    this.info = OPS[op];
    this.isTerminator = this.info.family === "terminator";
    this.type = type;
    this.operands = operands.length > 0 ? operands.slice() : tinyList();
    this.targets = op === "phi" || this.isTerminator ? tinyList() : NONE;
    this.name = details.name;
    this.origin = details.origin;
    this.flags = details.flags ?? 0;
    this.predicate = details.predicate ?? "eq";
    this.align = details.align ?? 1;
    this.elementType = details.elementType ?? VOID;
    this.indices = details.indices ?? NONE;
    this.attrs = details.attrs ?? NO_ATTRS;
    this.argAttrs = details.argAttrs ?? NONE;
    this.scopes = details.scopes;
    this.text = details.text ?? "";
    for (const operand of operands) if (isLocal(operand)) operand.users.push(this);
  }

  get effect(): Effect {
    if (this.flags & Flag.volatile) return "any";
    const memory = this.op === "call" ? this.callee?.effect : undefined;
    return memory ?? this.info.effect;
  }

  /** The function that a direct call names. */
  get callee(): IrFunction | undefined {
    const target = this.op === "call" || this.op === "invoke" ? this.operands[0] : undefined;
    return target?.kind === "symbol" ? this.block.fn.module.functions.get(target.name) : undefined;
  }

  /** Whether every one of the flags is set. */
  has(flags: number): boolean {
    return (this.flags & flags) === flags;
  }

  operand(index: number): Value {
    return this.operands[index]!;
  }

  target(index: number): Block {
    return this.targets[index]!;
  }

  addOperand(value: Value): void {
    (this.operands as Value[]).push(value);
    if (isLocal(value)) value.users.push(this);
  }

  setOperand(index: number, value: Value): void {
    this.#release(this.operand(index));
    replaceAt(this.operands, index, value);
    if (isLocal(value)) value.users.push(this);
  }

  /** A terminator must already be in its block. The caller must update the target's phis. */
  addTarget(block: Block): void {
    (this.targets as Block[]).push(block);
    this.#link(block);
  }

  /** The caller must update the phis of the old and new targets. */
  setTarget(index: number, block: Block): void {
    this.#unlink(this.target(index));
    replaceAt(this.targets, index, block);
    this.#link(block);
  }

  addIncoming(value: Value, from: Block): void {
    this.addOperand(value);
    this.addTarget(from);
  }

  /** The value that a phi takes on an edge from the block. */
  incoming(from: Block): Value {
    return this.operand(positionIn(this.targets, from));
  }

  /** Removes a phi's entry for one edge from the block. In a phi with many entries, the others may be reordered. */
  removeIncoming(from: Block): void {
    const index = positionIn(this.targets, from);
    this.#release(this.operand(index));
    removeAt(this.operands, index);
    removeAt(this.targets, index);
  }

  /** Replaces all its uses with `value`, and erases it. */
  replaceWith(value: Value): void {
    replaceUses(this, value);
    this.erase();
  }

  /** Its users must be erased too. For a terminator, the caller must update the phis of its successors. */
  erase(): void {
    for (const operand of this.operands) this.#release(operand);
    for (const target of this.targets) this.#unlink(target);
    removeAll(this.operands);
    removeAll(this.targets);
    this.block.detach(this);
  }

  get isErased(): boolean {
    return !this.previous && this.block.first !== this;
  }

  #release(value: Value): void {
    if (isLocal(value)) removeOne(value.users, this);
  }

  #link(target: Block): void {
    if (this.op === "phi") return;
    target.predecessors.push(this.block);
    target.fn.cfgVersion++;
  }

  #unlink(target: Block): void {
    if (this.op === "phi") return;
    removeOne(target.predecessors, this.block);
    target.fn.cfgVersion++;
  }
}

/** Replaces the uses of `old` with `value`: all of them, or those in the users that `accepts` picks. */
export function replaceUses(old: Local, value: Value, accepts?: (user: Instruction) => boolean): void {
  if (old === value) return;
  // From the end, where a use is quickest to find.
  for (const user of old.users.toReversed()) {
    if (accepts && !accepts(user)) continue;
    for (let index = positionIn(user.operands, old); index >= 0; index = positionIn(user.operands, old)) {
      user.setOperand(index, value);
    }
  }
}

/** A basic block: a linked list of phis, then other instructions, then one terminator. */
export class Block {
  /** Unique in its function, below `blockCount`, and the same in a clone of the function. */
  readonly id: number;
  readonly fn: IrFunction;
  /** One entry for each edge, in no order. Terminators keep it true. */
  readonly predecessors = tinyList<Block>();
  name: string | undefined;
  /** The source range of its label. */
  origin: Origin | undefined = undefined;
  first: Instruction | undefined = undefined;
  last: Instruction | undefined = undefined;

  constructor(fn: IrFunction, id: number, name?: string) {
    this.fn = fn;
    this.id = id;
    this.name = name;
  }

  /** The block must be finished. */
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

  /** Only unlinks an instruction. To delete one, use its `erase`. */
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
    this.fn.cfgVersion++;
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
  /**
   * The side effects of calling it. Anything but `any` is known to Phiddle, and is never taken from the source's
   * attributes.
   */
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
  /** Goes up whenever a block or an edge is added or removed, which invalidates dominators and loops. */
  cfgVersion = 0;
  /** What `cachedByCfg` remembers. */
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
    this.cfgVersion++;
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
    this.cfgVersion++;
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
    this.cfgVersion++;
  }
}

export interface GlobalVariable {
  readonly name: string;
  /** Of its contents. */
  readonly type: Type;
  /** Absent for an external one, whose contents are an input of the run. */
  readonly initializer: Constant | undefined;
  readonly isConstant: boolean;
  readonly align: number;
  readonly space?: number;
  /** `internal` or `private`. */
  readonly isInternal?: boolean;
  /** `extern_weak`: its address is null unless something defines it. */
  readonly isWeak?: boolean;
  /** `weak` or `linkonce`: a linker may take another definition, with other contents. */
  readonly isInterposable?: boolean;
  /** `unnamed_addr`: it may share its address with another constant. */
  readonly isUnnamed?: boolean;
  readonly isThreadLocal?: boolean;
  /** Its type in a source that is not LLVM IR. */
  readonly source?: SourceType;
  readonly origin?: Origin;
  /** Why its text cannot be used. Only requests that need it fail. */
  readonly error?: Diagnostic;
}

/** Functions, variables and aliases share one namespace. Each map is in the order of the text. */
export class Module {
  readonly functions = new Map<string, IrFunction>();
  readonly variables = new Map<string, GlobalVariable>();
  readonly aliases = new Map<string, Constant>();
  readonly layout: DataLayout;
  /**
   * Gives the same program for the optimiser to start from, if the front end can do better when no debugger needs each
   * value. The program's own functions and variables keep their names and types. A copy of the module does not have it.
   */
  lowerForSpeed: (() => Module) | undefined = undefined;

  constructor(layout = new DataLayout()) {
    this.layout = layout;
  }

  addFunction(name: string, type: FunctionType): IrFunction {
    const fn = new IrFunction(this, name, type);
    this.functions.set(name, fn);
    return fn;
  }

  /** The functions that have a body. */
  definitions(): IrFunction[] {
    return [...this.functions.values()].filter((fn) => fn.hasBody);
  }

  /** Those of every function, in a list of their own. */
  instructions(): Instruction[] {
    return this.definitions().flatMap((fn) => fn.instructions());
  }
}
