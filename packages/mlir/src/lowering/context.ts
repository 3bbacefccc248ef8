// The state of lowering one function, which each op's `lower` gets as `cx`. It maps MLIR values to the IR values that
// hold them, turns block arguments into phis, and records for the debugger where each op's step begins.
//
//   ^loop(%i: index): ... cf.br ^loop(%next : index)   =>   loop: %i = phi i64 ..., [%next, %latch]
import {
  type Block,
  boolConstant,
  Builder,
  type Details,
  Fault,
  Flag,
  functionType,
  type Instruction,
  IrFunction,
  isConstant,
  type Op,
  type Origin,
  OWN_PREFIX,
  poisonOf,
  type Type,
  type Value,
  VOID,
} from "@phiddle/ir";
import type { MlirBlock, MlirValue, Operation, Region } from "../tree/operation.ts";
import { isBuffer } from "../tree/types.ts";
import { BufferRef } from "./memory/buffer.ts";
import { freeOwners, reachableBlocks, TensorLiveness, transferOwnership } from "./memory/bufferize.ts";
import { partTypes, toSourceType, type ValueParts } from "./types.ts";

type LoweredValue = Value | ValueParts | BufferRef;

function partsOf(lowered: LoweredValue): ValueParts {
  if (lowered instanceof BufferRef) return lowered.parts;
  return "kind" in lowered ? [lowered] : lowered;
}

/** What the functions of one module share. */
export interface ModuleState {
  /** Its functions and globals. */
  readonly symbols: ReadonlyMap<string, Operation>;
  outlinedCount: number;
  lower(op: Operation, cx: Lowering): void;
}

export function undominatedUse({ name, origin }: MlirValue, user?: Operation): Fault {
  const note = { message: "operand defined here", origin };
  return new Fault("invalid", `operand '${name}' does not dominate this use`, user?.nameOrigin, [note]);
}

/** Marks the first instruction of each step. */
class StepBuilder extends Builder {
  isStepDue = false;
  lastStep: Instruction | undefined;

  override emit(op: Op, type: Type, operands: readonly Value[], details?: Partial<Details>): Instruction {
    const inst = super.emit(op, type, operands, details);
    if (this.isStepDue) {
      inst.flags |= Flag.step;
      this.lastStep = inst;
    }
    this.isStepDue = false;
    return inst;
  }
}

export class Lowering {
  readonly fn: IrFunction;
  readonly moduleState: ModuleState;
  readonly liveness: TensorLiveness;
  readonly #builder: StepBuilder;
  readonly #parts = new Map<MlirValue, ValueParts>();
  readonly #blocks = new Map<MlirBlock, Block>();
  /** For each tensor that owns storage, the steps that end it. Its views share the list. */
  readonly #ends = new Map<MlirValue, number[]>();

  constructor(fn: IrFunction, moduleState: ModuleState, liveness = new TensorLiveness()) {
    this.fn = fn;
    this.moduleState = moduleState;
    this.liveness = liveness;
    this.#builder = new StepBuilder(fn.addBlock("entry"));
  }

  get b(): Builder {
    return this.#builder;
  }

  /** The IR values that hold an operand: one for a number or a vector, and for a memref its base, offset, sizes and strides. */
  parts(value: MlirValue): ValueParts {
    const parts = this.#parts.get(value);
    if (!parts) throw undominatedUse(value);
    return parts;
  }

  /** The one IR value of a number, a vector or a function. */
  value(value: MlirValue): Value {
    const parts = this.parts(value);
    if (parts.length > 1) throw new Fault("unsupported", `this op is not supported on '${value.type.text}'`);
    return parts[0]!;
  }

  values(values: readonly MlirValue[]): Value[] {
    return values.map((value) => this.value(value));
  }

  /** A ranked memref or tensor, to be indexed or viewed. */
  buffer(value: MlirValue): BufferRef {
    if (!isBuffer(value.type))
      throw new Fault("invalid", `'${value.name}' must be ranked, but got '${value.type.text}'`);
    return BufferRef.fromParts(value.type, this.parts(value));
  }

  /** Says what holds a result or a block argument from here on, and records it for the debugger. */
  define(value: MlirValue, lowered: LoweredValue): void {
    const parts = partsOf(lowered);
    this.#parts.set(value, parts);
    if (!value.name || this.fn.isHidden) return;
    if (this.#builder.isStepDue) this.#emptyStep();
    const first = parts[0];
    if (first && !isConstant(first)) first.name ??= value.name.replace(/^%/, "").replace("#", ".");
    const isOwnPhi = first?.kind === "instruction" && first.op === "phi" && first.origin === value.origin;
    const step = isOwnPhi ? first : this.#builder.lastStep;
    const ids = parts.map((part) => (isConstant(part) ? part : part.id));
    this.fn.source?.values.push({
      name: value.name,
      origin: value.origin,
      type: toSourceType(value.type),
      parts: ids,
      step: step?.id,
      endedBy: this.#endsOf(this.liveness.ownerOf(value)),
    });
  }

  /** Records that from this step on, a tensor's storage no longer holds it. */
  noteEnd(owner: MlirValue): void {
    if (this.fn.isHidden) return;
    if (this.#builder.isStepDue) this.#emptyStep();
    this.#endsOf(owner)!.push(this.#builder.lastStep!.id);
  }

  defineAll(values: readonly MlirValue[], lowered: readonly LoweredValue[]): void {
    values.forEach((value, position) => this.define(value, lowered[position]!));
  }

  /** Makes the next instruction begin a step, shown at `origin`. `lowerOp` does so for each op. */
  step(origin: Origin): void {
    this.#builder.origin = origin;
    this.#builder.isStepDue = !this.fn.isHidden;
  }

  lowerOp(op: Operation): void {
    this.#begin(op);
    op.withLocation(() => this.moduleState.lower(op, this));
    if (this.#builder.isStepDue) this.#emptyStep();
  }

  /**
   * Lowers a block at the cursor, but for its terminator, whose step it begins. Gives what that one yields.
   * `finish` lowers the regions of a terminator that has some, and gives what to yield instead.
   */
  inline(block: MlirBlock, finish = (yielded: ValueParts[]): ValueParts[] => yielded): ValueParts[] {
    for (const op of block.operations.slice(0, -1)) this.lowerOp(op);
    const { terminator } = block;
    this.#begin(terminator);
    const yielded = finish(terminator.withLocation(() => transferOwnership(this, terminator, terminator.operands)));
    freeOwners(this, this.liveness.endingAt(terminator));
    return yielded;
  }

  /** Lowers a region of any number of blocks at the cursor. `leave` takes over each terminator of the name `exit`. */
  lowerBlocks(region: Region, exit: string, leave: (yielded: ValueParts[]) => void): void {
    for (const block of region.blocks.slice(1)) {
      const lowered = Object.assign(this.fn.addBlock(block.name), { origin: block.origin });
      this.#blocks.set(block, lowered);
      this.phisFor(lowered, block.args);
    }
    for (const block of new Set([...reachableBlocks(region), ...region.blocks])) {
      if (block !== region.entry) this.b.moveTo(this.#blocks.get(block)!);
      if (block.terminator.name === exit) leave(this.inline(block));
      else for (const op of block.operations) this.lowerOp(op);
    }
  }

  /** Defines values as the phis of a new block. Every edge into it then needs `pass`. */
  phisFor(block: Block, values: readonly MlirValue[]): void {
    const isStepDue = this.#builder.isStepDue;
    this.#builder.isStepDue = false;
    const builder = new Builder(block);
    for (const value of values) {
      builder.origin = value.origin;
      const phis = partTypes(value.type).map((type) => builder.phi(type));
      if (!this.fn.isHidden) phis[0]!.flags |= Flag.step;
      this.define(value, phis);
    }
    this.#builder.isStepDue = isStepDue;
  }

  /** Gives the phis of `target` their values for one edge from the current block, which the caller then makes. */
  pass(target: Block, args: readonly ValueParts[]): Block {
    const values = args.flat();
    target.phis().forEach((phi, position) => phi.addIncoming(values[position]!, this.b.block));
    return target;
  }

  /** `pass`, for a successor of a branch in the source. */
  edgeTo(successor: MlirBlock, args: readonly ValueParts[]): Block {
    return this.pass(this.#blocks.get(successor)!, args);
  }

  /**
   * Calls a new hidden function, whose body `build` makes from its own copies of `args`. An op that needs loops or
   * branches which the source does not show puts them here, so that it stays one line of the graph and one step.
   */
  outline(
    name: string,
    args: ValueParts,
    returns: Type,
    build: (inner: Lowering, args: ValueParts) => Value | void,
  ): Value {
    const { module } = this.fn;
    // A global is passed too, so that ops which differ only in their weights get the same function.
    const isPassed = (arg: Value): boolean => !isConstant(arg) || arg.kind === "symbol";
    const passed = args.filter(isPassed);
    const paramTypes = passed.map((arg) => arg.type);
    const type = functionType(returns, paramTypes);
    const hidden = new IrFunction(module, `${OWN_PREFIX}${name}.${this.moduleState.outlinedCount++}`, type);
    Object.assign(hidden, { isHidden: true, isInternal: true });
    const inner = new Lowering(hidden, this.moduleState, this.liveness);
    inner.b.origin = this.b.origin;
    let next = 0;
    const ownArgs = args.map((arg) => (isPassed(arg) ? hidden.params[next++]! : arg));
    const result = build(inner, ownArgs);
    inner.b.ret(returns === VOID ? undefined : (result ?? poisonOf(returns)));
    module.functions.set(hidden.name, hidden);
    return this.b.call(hidden, passed);
  }

  /** Tensors are freed a step late, so that an op's operands can still be seen beside its result. */
  #begin(op: Operation): void {
    this.step(op.head);
    freeOwners(this, this.liveness.endedBefore(op));
  }

  #endsOf(owner: MlirValue | undefined): number[] | undefined {
    if (owner && !this.#ends.has(owner)) this.#ends.set(owner, []);
    return owner && this.#ends.get(owner);
  }

  /** An op that makes no instruction is still a step. */
  #emptyStep(): void {
    this.b.assume(boolConstant(true));
  }
}
