// Constants as the bytes that a store would write. Constant expressions are evaluated here, once each symbol has an
// address.
import {
  compareFloats,
  compareInts,
  type Constant,
  type DataLayout,
  evaluateCast,
  evaluateFloat,
  formatOf,
  evaluateInt,
  type ExpressionConstant,
  Fault,
  floatFromBits,
  floatToBits,
  type IntResult,
  isAggregate,
  isRunnableFormat,
  laneCount,
  laneType,
  type ListConstant,
  memberOf,
  memberType,
  OPS,
  type Type,
} from "@phiddle/ir";

/** The bits of a scalar. A pointer has the symbol that it is based on. */
interface Defined {
  readonly bits: bigint;
  readonly symbol?: string;
}

type ConstantScalar = Defined | "undef" | "poison";

const isDefined = (scalar: ConstantScalar): scalar is Defined => typeof scalar !== "string";
const cannotCompute = (what: string): Fault => new Fault("unsupported", `${what} in a constant is not supported`);

function toNumber(type: Type, bits: bigint): bigint | number {
  if (type.kind !== "float") return bits;
  if (!isRunnableFormat(type.format)) throw cannotCompute(`arithmetic on ${type.format}`);
  return floatFromBits(type.format, bits);
}

function fromNumber(type: Type, value: IntResult | number): ConstantScalar {
  if (typeof value === "string") return "poison";
  if (typeof value === "bigint") return { bits: value };
  if (type.kind !== "float" || !isRunnableFormat(type.format)) throw cannotCompute("arithmetic on a wide float");
  return { bits: floatToBits(type.format, value) };
}

class ConstantEvaluator {
  readonly #layout: DataLayout;
  readonly #addressOf: (symbol: string) => number;

  constructor(layout: DataLayout, addressOf: (symbol: string) => number) {
    this.#layout = layout;
    this.#addressOf = addressOf;
  }

  /** A scalar constant, or one lane of a vector. */
  lane(constant: Constant, index = 0): ConstantScalar {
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

  #expression(expression: ExpressionConstant, index: number): ConstantScalar {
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
        if (OPS[op].family === "float")
          return fromNumber(to, evaluateFloat(op, formatOf(to), number(first), number(second)));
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

/** What the bytes alone do not tell. */
interface ConstantMarks {
  /** Where a pointer stands, and the symbol that it is based on. */
  readonly pointers: readonly { readonly at: number; readonly symbol: string }[];

  /** Shadows that mark bits, as long as the constant's store size. One that is all clear is left out. */
  readonly poison?: Uint8Array;
  readonly undef?: Uint8Array;
}

function setBits(bytes: Uint8Array, firstBit: number, bits: bigint): void {
  let at = Math.floor(firstBit / 8);
  for (let rest = bits << BigInt(firstBit % 8); rest > 0n; rest >>= 8n) bytes[at++]! |= Number(rest & 0xffn);
}

function isSplatOfNumber({ type, elements }: ListConstant): boolean {
  const [first] = elements;
  const isNumber = first?.kind === "int" || first?.kind === "float";
  return type.kind === "array" && isNumber && elements.every((element) => element === first);
}

/** Writes at the start of `bytes`, which must be all zero. Padding, undef and poison stay zero. */
export function writeConstant(
  constant: Constant,
  layout: DataLayout,
  bytes: Uint8Array,
  addressOf: (symbol: string) => number,
): ConstantMarks {
  const evaluator = new ConstantEvaluator(layout, addressOf);
  const pointers: { at: number; symbol: string }[] = [];
  const shadows: { poison?: Uint8Array; undef?: Uint8Array } = {};
  const shadow = (kind: "poison" | "undef"): Uint8Array =>
    (shadows[kind] ??= new Uint8Array(layout.storeSize(constant.type)));

  function writeLanes(part: Constant, at: number): void {
    const lane = laneType(part.type);
    const width = layout.bitSize(lane);
    for (let index = 0; index < laneCount(part.type); index++) {
      const value = evaluator.lane(part, index);
      const firstBit = at * 8 + index * width;
      if (typeof value === "string") {
        setBits(shadow(value), firstBit, BigInt.asUintN(width, -1n));
        continue;
      }
      setBits(bytes, firstBit, value.bits);
      if (lane.kind === "ptr" && value.symbol !== undefined) pointers.push({ at: firstBit / 8, symbol: value.symbol });
    }
  }

  /** The first element is written, and then what is written so far is doubled. */
  function writeSplat({ type, elements }: ListConstant, at: number): void {
    write(elements[0]!, at);
    const end = at + layout.storeSize(type);
    for (let done = layout.offsetOf(type, 1); at + done < end; done *= 2) {
      bytes.copyWithin(at + done, at, Math.min(at + done, end - done));
    }
  }

  function write(part: Constant, at: number): void {
    if (part.kind === "zero") return;
    if (part.kind === "undef" || part.kind === "poison") {
      shadow(part.kind).fill(0xff, at, at + layout.storeSize(part.type));
    } else if (!isAggregate(part.type)) writeLanes(part, at);
    else if (part.kind === "bytes") bytes.set(part.bytes, at);
    else if (part.kind === "list" && isSplatOfNumber(part)) writeSplat(part, at);
    else if (part.kind === "list") {
      part.elements.forEach((item, index) => write(item, at + layout.offsetOf(part.type, index)));
    } else throw new Fault("unsupported", "a constant expression of an aggregate type is not supported");
  }

  write(constant, 0);
  return { pointers, ...shadows };
}
