// Writes the vector code of a tree.
import { callIntrinsic, I8, isConstant, laneCount, listConstant, poisonOf, vectorType } from "@phiddle/ir";
import type { Builder, Details, Instruction, Value } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { offsetPointer } from "../emit/addresses.ts";
import {
  type Bundle,
  isUniform,
  type LoadBundle,
  type LookupBundle,
  type OperationBundle,
  TABLE_BYTES,
} from "./tree.ts";

/** The alignment and scopes of a vector access that replaces `lanes`, given the one with the lowest address. */
export function accessDetails(lanes: readonly Instruction[], { align, scopes }: Instruction): Partial<Details> {
  return { align, scopes: lanes.every((lane) => lane.scopes === scopes) ? scopes : undefined };
}

export class TreeEmitter {
  readonly #builder: Builder;
  readonly #vectors = new Map<Bundle, Value>();

  constructor(builder: Builder) {
    this.#builder = builder;
  }

  vectorOf(bundle: Bundle): Value {
    if (!this.#vectors.has(bundle)) this.#vectors.set(bundle, this.#emit(bundle));
    return this.#vectors.get(bundle)!;
  }

  #emit(bundle: Bundle): Value {
    switch (bundle.kind) {
      case "gather":
        return this.#gather(bundle.lanes);
      case "load":
        return this.#load(bundle);
      case "lookup":
        return this.#lookup(bundle);
      case "merge": {
        const [first, second] = bundle.operands.map((operand) => this.vectorOf(operand));
        return this.#builder.shuffle(first!, second, bundle.order);
      }
      case "operation":
        return this.#operation(bundle);
    }
  }

  #gather(lanes: readonly Value[]): Value {
    if (isUniform(lanes)) return this.#builder.splat(lanes[0]!, lanes.length);
    const constants = lanes.map((lane) => (isConstant(lane) ? lane : poisonOf(lane.type)));
    return lanes.reduce<Value>(
      (vector, lane, index) => (isConstant(lane) ? vector : this.#builder.insertElement(vector, lane, index)),
      listConstant(vectorType(lanes.length, lanes[0]!.type), constants),
    );
  }

  #load({ lanes, lowest, order }: LoadBundle): Value {
    const type = vectorType(Math.max(...order) + 1, lowest.type);
    const details = { ...accessDetails(lanes, lowest), origin: lowest.origin };
    const vector = this.#builder.emit("load", type, [pointerOf(lowest)], details);
    return order.every((element, lane) => element === lane) ? vector : this.#builder.shuffle(vector, undefined, order);
  }

  #lookup({ lanes, table, size, indices }: LookupBundle): Value {
    const builder = this.#builder;
    const entries = builder.load(vectorType(size, I8), offsetPointer(builder, table.base, table.offset), 1);
    const picks = builder.resize(this.vectorOf(indices), vectorType(lanes.length, I8), "zext");
    const args = [entries, picks].map((vector) => this.#withLength(vector, TABLE_BYTES));
    return this.#withLength(callIntrinsic(builder, "wasm.swizzle", args[0]!.type, args), lanes.length);
  }

  /** Drops lanes from the end, or repeats them. */
  #withLength(vector: Value, length: number): Value {
    const count = laneCount(vector.type);
    if (count === length) return vector;
    const indices = Array.from({ length }, (_, lane) => lane % count);
    return this.#builder.shuffle(vector, undefined, indices);
  }

  #operation({ op, lanes, operands }: OperationBundle): Value {
    const { type, predicate, origin } = lanes[0]!;
    const flags = lanes.reduce((shared, lane) => shared & lane.flags, -1);
    const vectors = operands.map((operand) => this.vectorOf(operand));
    return this.#builder.emit(op, vectorType(lanes.length, type), vectors, { flags, predicate, origin });
  }
}
