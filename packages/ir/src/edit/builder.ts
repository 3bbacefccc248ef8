// Makes instructions at a cursor, and works out their types. It never folds.
import { type Constant, intConstant, isConstant, poisonOf, splatOf, symbolConstant } from "../constants.ts";
import type { Origin } from "../diagnostics.ts";
import type { Block, Details, Instruction, IrFunction, Value } from "../module.ts";
import type { Op, Predicate } from "../ops.ts";
import { I1, I32, laneBits, laneType, memberType, PTR, type Type, vectorType, VOID, withLaneType } from "../types.ts";

const toIndex = (index: Value | number): Value => (typeof index === "number" ? intConstant(I32, index) : index);

export class Builder {
  block: Block;
  /** New instructions go before this one, or at the end of the block. */
  before: Instruction | undefined;
  /** Given to each new instruction. */
  origin: Origin | undefined;

  constructor(block: Block, before?: Instruction) {
    this.block = block;
    this.before = before;
    this.origin = before?.origin;
  }

  /** Builds in front of an instruction, with its origin. */
  static before(inst: Instruction): Builder {
    return new Builder(inst.block, inst);
  }

  get fn(): IrFunction {
    return this.block.fn;
  }

  moveTo(block: Block, before?: Instruction): this {
    this.block = block;
    this.before = before;
    return this;
  }

  emit(op: Op, type: Type, operands: readonly Value[], details?: Partial<Details>): Instruction {
    const inst = this.fn.createInstruction(op, type, operands, details);
    inst.origin ??= this.origin;
    return this.block.insert(inst, this.before);
  }

  unary(op: Op, value: Value, flags = 0): Instruction {
    return this.emit(op, value.type, [value], { flags });
  }

  binary(op: Op, left: Value, right: Value, flags = 0): Instruction {
    return this.emit(op, left.type, [left, right], { flags });
  }

  /** `fcmp` for floats, else `icmp`. */
  compare(predicate: Predicate, left: Value, right: Value, flags = 0): Instruction {
    const op = laneType(left.type).kind === "float" ? "fcmp" : "icmp";
    return this.emit(op, withLaneType(left.type, I1), [left, right], { predicate, flags });
  }

  select(condition: Value, whenTrue: Value, whenFalse: Value, flags = 0): Instruction {
    return this.emit("select", whenTrue.type, [condition, whenTrue, whenFalse], { flags });
  }

  cast(op: Op, value: Value, type: Type, flags = 0): Instruction {
    return this.emit(op, type, [value], { flags });
  }

  /** Truncates or extends an integer, if its width is not yet that of `type`. */
  resize(value: Value, type: Type, extend: "sext" | "zext"): Value {
    if (value.type === type) return value;
    return this.cast(laneBits(type) < laneBits(value.type) ? "trunc" : extend, value, type);
  }

  extractElement(vector: Value, index: Value | number): Instruction {
    return this.emit("extractelement", laneType(vector.type), [vector, toIndex(index)]);
  }

  insertElement(vector: Value, lane: Value, index: Value | number): Instruction {
    return this.emit("insertelement", vector.type, [vector, lane, toIndex(index)]);
  }

  shuffle(left: Value, right: Value | undefined, indices: readonly number[]): Instruction {
    const type = vectorType(indices.length, laneType(left.type));
    return this.emit("shufflevector", type, [left, right ?? poisonOf(left.type)], { indices });
  }

  splat(lane: Value, length: number): Value {
    const type = vectorType(length, lane.type);
    if (isConstant(lane)) return splatOf(type, lane);
    const zeros = Array.from({ length }, () => 0);
    return this.shuffle(this.insertElement(poisonOf(type), lane, 0), undefined, zeros);
  }

  /** A vector of the given lanes. */
  pack(lanes: readonly Value[]): Value {
    const empty: Value = poisonOf(vectorType(lanes.length, lanes[0]!.type));
    return lanes.reduce((vector, lane, index) => this.insertElement(vector, lane, index), empty);
  }

  extractValue(aggregate: Value, ...indices: number[]): Instruction {
    const type = indices.reduce<Type>((outer, index) => memberType(outer, index)!, aggregate.type);
    return this.emit("extractvalue", type, [aggregate], { indices });
  }

  insertValue(aggregate: Value, member: Value, ...indices: number[]): Instruction {
    return this.emit("insertvalue", aggregate.type, [aggregate, member], { indices });
  }

  alloca(elementType: Type, count: Value | number = 1, align = this.#alignOf(elementType)): Instruction {
    return this.emit("alloca", PTR, [toIndex(count)], { elementType, align });
  }

  load(type: Type, pointer: Value, align = this.#alignOf(type)): Instruction {
    return this.emit("load", type, [pointer], { align });
  }

  store(value: Value, pointer: Value, align = this.#alignOf(value.type)): Instruction {
    return this.emit("store", VOID, [value, pointer], { align });
  }

  gep(elementType: Type, base: Value, indices: readonly (Value | number)[], flags = 0): Instruction {
    const operands = [base, ...indices.map(toIndex)];
    const shape = operands.find((operand) => operand.type.kind === "vector") ?? base;
    return this.emit("getelementptr", withLaneType(shape.type, laneType(base.type)), operands, { elementType, flags });
  }

  call(callee: IrFunction, args: readonly Value[], flags = 0): Instruction {
    const operands = [symbolConstant(callee.name), ...args];
    return this.emit("call", callee.type.returns, operands, { elementType: callee.type, flags });
  }

  /** If it fails, `text` is the message, with `{0}`, `{1}`, ... replaced by the integers that are `quoted`. */
  assume(condition: Value, text = "", quoted: readonly Value[] = []): Instruction {
    return this.emit("assume", VOID, [condition, ...quoted], { text });
  }

  /** Goes after the block's other phis, wherever the cursor is. */
  phi(type: Type, incoming: readonly (readonly [Value, Block])[] = []): Instruction {
    const phi = this.fn.createInstruction("phi", type, [], { origin: this.origin });
    for (const [value, from] of incoming) phi.addIncoming(value, from);
    return this.block.insert(phi, this.block.firstAfterPhis);
  }

  jump(target: Block): Instruction {
    return this.terminate("br", [], [target]);
  }

  branch(condition: Value, whenTrue: Block, whenFalse: Block): Instruction {
    return this.terminate("br", [condition], [whenTrue, whenFalse]);
  }

  switch(value: Value, otherwise: Block, cases: readonly (readonly [Constant, Block])[]): Instruction {
    const operands = [value, ...cases.map(([constant]) => constant)];
    return this.terminate("switch", operands, [otherwise, ...cases.map(([, target]) => target)]);
  }

  ret(value?: Value): Instruction {
    return this.terminate("ret", value ? [value] : [], []);
  }

  stop(op: "trap" | "unsupported", text: string): Instruction {
    return this.emit(op, VOID, [], { text });
  }

  terminate(op: Op, operands: readonly Value[], targets: readonly Block[]): Instruction {
    const inst = this.emit(op, VOID, operands);
    for (const target of targets) inst.addTarget(target);
    return inst;
  }

  #alignOf(type: Type): number {
    return this.fn.module.layout.alignOf(type);
  }
}
