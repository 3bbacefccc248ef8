// Instructions and parameters. Their methods are the only way to edit them, and keep use lists and predecessors true.
import type { Block } from "./block.ts";
import type { Constant } from "./constants.ts";
import type { Origin } from "./diagnostics.ts";
import { type AliasScopes, type Attributes, NO_ATTRS } from "./facts.ts";
import type { IrFunction } from "./function.ts";
import { Flag, OPS, type Effect, type Op, type OpInfo, type Predicate } from "./ops.ts";
import { VOID, type Type } from "./types.ts";
import { positionIn, removeAll, removeAt, removeOne, replaceAt, tinyList } from "./unordered-list.ts";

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
   * The message of a stop, the operation of `atomicrmw`, or the tag of a call's operand bundle. It is `cleanup` on such
   * a `landingpad`, and `to caller` on a `catchswitch` whose targets are all handlers.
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

  /** A terminator must already stand in its block. Phis in the target are the caller's to mend. */
  addTarget(block: Block): void {
    (this.targets as Block[]).push(block);
    this.#link(block);
  }

  /** Phis in the old and new targets are the caller's to mend. */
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

  /** Drops a phi's entry for one edge from the block. The others of a wide phi may change places. */
  removeIncoming(from: Block): void {
    const index = positionIn(this.targets, from);
    this.#release(this.operand(index));
    removeAt(this.operands, index);
    removeAt(this.targets, index);
  }

  /** Hands every use to `value`, and erases this instruction. */
  replaceWith(value: Value): void {
    replaceUses(this, value);
    this.erase();
  }

  /** Its users must go too. For a terminator, phis in its successors are the caller's to mend. */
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
    target.fn.shapeVersion++;
  }

  #unlink(target: Block): void {
    if (this.op === "phi") return;
    removeOne(target.predecessors, this.block);
    target.fn.shapeVersion++;
  }
}

/** Hands the uses of `old` to `value`: all of them, or those in the users that `accepts` picks. */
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
