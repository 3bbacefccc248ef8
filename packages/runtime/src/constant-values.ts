// Computes constant expressions, once each symbol has an address.
import {
  compareFloats,
  compareInts,
  evaluateCast,
  evaluateFloat,
  evaluateInt,
  Fault,
  floatFromBits,
  floatToBits,
  isRunnableFormat,
  laneCount,
  laneType,
  memberOf,
  memberType,
  OPS,
} from "@phiddle/ir";
import type { Constant, DataLayout, ExpressionConstant, IntResult, Type } from "@phiddle/ir";

/** The bits of a scalar. A pointer has the symbol that it is based on. */
interface Defined {
  readonly bits: bigint;
  readonly symbol?: string;
}

export type Scalar = Defined | "undef" | "poison";

const isDefined = (scalar: Scalar): scalar is Defined => typeof scalar !== "string";
const cannotCompute = (what: string): Fault => new Fault("unsupported", `${what} in a constant is not supported`);

function toNumber(type: Type, bits: bigint): bigint | number {
  if (type.kind !== "float") return bits;
  if (!isRunnableFormat(type.format)) throw cannotCompute(`arithmetic on ${type.format}`);
  return floatFromBits(type.format, bits);
}

function fromNumber(type: Type, value: IntResult | number): Scalar {
  if (typeof value === "string") return "poison";
  if (typeof value === "bigint") return { bits: value };
  if (type.kind !== "float" || !isRunnableFormat(type.format)) throw cannotCompute("arithmetic on a wide float");
  return { bits: floatToBits(type.format, value) };
}

export class ConstantEvaluator {
  readonly #layout: DataLayout;
  readonly #addressOf: (symbol: string) => number;

  constructor(layout: DataLayout, addressOf: (symbol: string) => number) {
    this.#layout = layout;
    this.#addressOf = addressOf;
  }

  /** A scalar constant, or one lane of a vector. */
  lane(constant: Constant, index = 0): Scalar {
    switch (constant.kind) {
      case "int":
        return { bits: constant.value };
      case "float":
        return { bits: constant.bits };
      case "zero":
        return { bits: 0n };
      case "undef":
      case "poison":
        return constant.kind;
      case "symbol":
        return { bits: BigInt(this.#addressOf(constant.name)), symbol: constant.name };
      case "list":
      case "bytes":
        return this.lane(memberOf(constant, index)!);
      case "expression":
        return this.#expression(constant, index);
      case "blockaddress":
        throw cannotCompute("'blockaddress'");
      case "opaque":
        throw cannotCompute(`'${constant.text}'`);
    }
  }

  #expression(expression: ExpressionConstant, index: number): Scalar {
    const { op, flags, predicate = "eq" } = expression;
    const source = expression.operands[0]!.type;
    const isLaneWise =
      op === "bitcast" ? laneCount(source) === laneCount(expression.type) : OPS[op].family !== "vector";
    if (!isLaneWise || OPS[op].family === "aggregate") throw cannotCompute(`'${op}'`);

    const operands = expression.operands.map((operand) =>
      this.lane(operand, operand.type.kind === "vector" ? index : 0),
    );
    if (!operands.every(isDefined)) return operands.includes("poison") ? "poison" : "undef";
    const [first, second = first] = operands as [Defined, Defined?];
    const [from, to] = [laneType(source), laneType(expression.type)];
    const number = ({ bits }: Defined): number => Number(toNumber(from, bits));

    switch (op) {
      case "getelementptr":
        return this.#fit(to, { ...first, bits: first.bits + this.#offset(expression, operands) });
      case "ptrtoint":
      case "ptrtoaddr":
      case "inttoptr":
      case "addrspacecast":
      case "bitcast":
        return this.#fit(to, first);
      case "select":
        return operands[first.bits ? 1 : 2]!;
      case "icmp":
        return { bits: BigInt(compareInts(predicate, this.#layout.bitSize(from), first.bits, second.bits)) };
      case "fcmp":
        return { bits: BigInt(compareFloats(predicate, number(first), number(second))) };
      case "fneg":
        return { bits: first.bits ^ (1n << BigInt(this.#layout.bitSize(to) - 1)) };
      default:
        if (OPS[op].family === "float") return fromNumber(to, evaluateFloat(op, number(first), number(second)));
        if (OPS[op].family === "cast") {
          return fromNumber(to, evaluateCast(op, flags, from, to, toNumber(from, first.bits)));
        }
        return fromNumber(to, evaluateInt(op, flags, this.#layout.bitSize(to), first.bits, second.bits));
    }
  }

  #fit(type: Type, value: Defined): Defined {
    return { ...value, bits: BigInt.asUintN(this.#layout.bitSize(type), value.bits) };
  }

  #offset(gep: ExpressionConstant, operands: readonly Defined[]): bigint {
    let type = gep.elementType!;
    let offset = 0n;
    for (let position = 1; position < operands.length; position++) {
      const width = this.#layout.bitSize(laneType(gep.operands[position]!.type));
      const index = BigInt.asIntN(width, operands[position]!.bits);
      if (position === 1) {
        offset += index * BigInt(this.#layout.allocSize(type));
        continue;
      }
      if (type.kind === "struct") offset += BigInt(this.#layout.offsetOf(type, Number(index)));
      else offset += index * BigInt(this.#layout.offsetOf(type, 1));
      type = memberType(type, Number(index))!;
    }
    return offset;
  }
}
