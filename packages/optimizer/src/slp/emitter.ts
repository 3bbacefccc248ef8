// Writes the vector code of a tree.
import { callIntrinsic, I8, isConstant, laneCount, listConstant, poisonOf, vectorType } from "@phiddle/ir";
import type { Builder, Details, Instruction, IntType, Value } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { offsetPointer } from "../emit/addresses.ts";
import { canNarrow, isExtension, narrowFormOf } from "./narrowing.ts";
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
        return this.#narrowOperation(bundle) ?? this.#operation(bundle);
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
    const args = [entries, this.#lowBits(indices, I8)].map((vector) => this.#withLength(vector, TABLE_BYTES));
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

  #narrowOperation(bundle: OperationBundle): Value | undefined {
    const { type } = bundle.lanes[0]!;
    if (bundle.op === "trunc" && type.kind === "int" && type.bits > 1) return this.#lowBits(bundle.operands[0]!, type);
    const form = narrowFormOf(bundle);
    if (!form) return undefined;
    return this.#builder.cast(form.extension, this.#lowBits(bundle, form.type), vectorType(bundle.lanes.length, type));
  }

  /** The bundle truncated to a type that is no wider than its own. */
  #lowBits(bundle: Bundle, type: IntType): Value {
    const builder = this.#builder;
    const narrow = vectorType(bundle.lanes.length, type);
    if (bundle.kind !== "operation" || !canNarrow(bundle, type)) {
      return bundle.kind === "gather" && isUniform(bundle.lanes)
        ? builder.splat(builder.resize(bundle.lanes[0]!, type, "zext"), narrow.length)
        : builder.resize(this.vectorOf(bundle), narrow, "zext");
    }
    if (isExtension(bundle)) {
      return builder.resize(this.vectorOf(bundle.operands[0]!), narrow, bundle.op === "sext" ? "sext" : "zext");
    }
    const operands = bundle.operands.map((operand) => this.#lowBits(operand, type));
    return builder.emit(bundle.op, narrow, operands, { origin: bundle.lanes[0]!.origin });
  }
}
