// Builds the body that an op's custom form leaves out, from ops of `arith` and `math`, as MLIR's parser does.
import type { Attribute } from "../../tree/attributes.ts";
import { MlirBlock, Operation, Region, type MlirValue } from "../../tree/operation.ts";
import { elementOf } from "./structure.ts";

export class Body {
  readonly op: Operation;
  readonly #block: MlirBlock;

  /** Its block takes an element of each of the op's operands. */
  constructor(op: Operation) {
    const region = new Region(op);
    const owner = new MlirBlock(region);
    op.regions.push(region);
    region.blocks.push(owner);
    for (const operand of op.operands)
      owner.args.push({ name: "", type: elementOf(operand), origin: op.nameOrigin, owner });
    this.op = op;
    this.#block = owner;
  }

  get args(): readonly MlirValue[] {
    return this.#block.args;
  }

  emit(
    name: string,
    operands: readonly MlirValue[],
    type = operands[0]!.type,
    attributes: Iterable<[string, Attribute]> = [],
  ): MlirValue {
    const owner = this.#append(name, operands);
    for (const [key, attribute] of attributes) owner.attributes.set(key, attribute);
    owner.results.push({ name: "", type, origin: owner.nameOrigin, owner });
    return owner.result();
  }

  yield(value: MlirValue): void {
    this.#append("linalg.yield", [value]);
  }

  #append(name: string, operands: readonly MlirValue[]): Operation {
    const inner = new Operation(name, this.op.nameOrigin, this.#block);
    for (const operand of operands) inner.operands.push(operand);
    this.#block.operations.push(inner);
    return inner;
  }
}
