// Emits the statements of a tree for one point of a tile, through the widener.
import {
  type Instruction,
  intConstant,
  type IntType,
  listConstant,
  POISON_FLAGS,
  tabulate,
  type Value,
  vectorType,
  withNumber,
} from "@phiddle/ir";
import { isStore } from "../analysis/memory-access.ts";
import { Expander } from "../emit/expander.ts";
import type { TilePoint } from "./frame.ts";
import type { TileMemory } from "./memory.ts";
import type { Access, Computation, Guard, Induction, Statement } from "./tree.ts";
import { type Frame, recurrenceAt, type Slots, type TileValues } from "./values.ts";

/** What the statements of a straight run share. */
export interface RunContext {
  readonly frame: Frame;
  readonly values: TileValues;
  readonly memory: TileMemory;
  /** The accesses that go to slots instead of memory. */
  readonly held: ReadonlyMap<Access, Slots>;
  /** The loads that read a packed copy instead. */
  readonly packed: ReadonlyMap<Access, Access>;
  /** The partial sums that lanes now take in another order, and that may overflow where the program's did not. */
  readonly reordered: ReadonlySet<Instruction>;
}

export class StatementWriter {
  readonly #context: RunContext;
  /** By instruction and operands. Points that differ only in loops which do not change a value share it. */
  readonly #computed = new Map<string, Value>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  write(statement: Statement, point: TilePoint): void {
    const { frame, values, memory } = this.#context;
    memory.widener.builder.origin = statement.inst.origin;
    const value = this.#valueOf(statement, point);
    if (value) values.define(statement.inst, frame, point, value);
  }

  #valueOf(statement: Statement, point: TilePoint): Value | undefined {
    const { widener } = this.#context.memory;
    switch (statement.kind) {
      case "access":
        return this.#access(statement, point);
      case "computation":
        return this.#compute(statement, point);
      case "induction":
        return this.#induction(statement, point);
      case "merge": {
        const [last, ...others] = statement.arms.toReversed();
        return others.reduce(
          (otherwise, { value, guards }) => {
            const arms = [this.#operand(value, point), otherwise].map((arm) => widener.vectorOf(arm));
            return widener.builder.select(this.#maskOf(guards, point)!, arms[0]!, arms[1]!);
          },
          this.#operand(last!.value, point),
        );
      }
    }
  }

  #operand(source: Value, point: TilePoint): Value {
    return this.#context.values.of(source, this.#context.frame, point);
  }

  /** An inner condition may be poison where an outer one fails, so each is frozen. */
  #maskOf(guards: readonly Guard[], point: TilePoint): Value | undefined {
    const { widener } = this.#context.memory;
    const { builder } = widener;
    const tests = guards.map(({ condition, holds }): Value => {
      const test = builder.unary("freeze", widener.vectorOf(this.#operand(condition, point)));
      return holds ? test : withNumber(builder, "xor", test, 1);
    });
    return tests.length > 0 ? tests.reduce((all, test) => builder.binary("and", all, test)) : undefined;
  }

  #access(access: Access, point: TilePoint): Value | undefined {
    const { frame, values, memory, held, packed } = this.#context;
    const [slots, mask] = [held.get(access), this.#maskOf(access.guards, point)];
    if (!isStore(access))
      return slots ? values.read(slots, frame, point) : memory.load(packed.get(access) ?? access, point, mask);
    const value = this.#operand(access.inst.operand(0), point);
    if (slots) values.write(slots, point, value);
    else memory.store(access, point, value, mask);
    return undefined;
  }

  #compute({ inst }: Computation, point: TilePoint): Value {
    const { memory, reordered } = this.#context;
    const operands = inst.operands.map((operand) => this.#operand(operand, point));
    const key = [inst, ...operands].map(({ id }) => id).join();
    if (!this.#computed.has(key)) {
      const value = memory.widener.compute(inst, operands);
      if (reordered.has(inst) && value.kind === "instruction") value.flags &= ~POISON_FLAGS;
      this.#computed.set(key, value);
    }
    return this.#computed.get(key)!;
  }

  #induction({ inst, value }: Induction, point: TilePoint): Value {
    const { widener } = this.#context.memory;
    const [code, type] = [new Expander(widener.builder), inst.type as IntType];
    const { start, step } = recurrenceAt(value, this.#context.frame, point);
    const first = code.integer(start, type);
    if (step.size === 0) return first;
    const numbers = listConstant(
      vectorType(widener.lanes, type),
      tabulate(widener.lanes, (lane) => intConstant(type, lane)),
    );
    return code.binary(
      "add",
      widener.vectorOf(first),
      code.binary("mul", widener.vectorOf(code.integer(step, type)), numbers),
    );
  }
}
