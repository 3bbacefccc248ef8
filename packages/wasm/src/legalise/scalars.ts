// The lane-wise operations, on one lane of any type.
import { Flag, laneType, OPS, type DataLayout, type FloatType, type Instruction, type Type } from "@phiddle/ir";
import { i64, type Code } from "../machine/code.ts";
import type { Node } from "../machine/graph.ts";
import type { Context } from "./context.ts";
import { compareFloats, computable, convertFloat, scalarFloatOp } from "./floats.ts";
import { Integers } from "./integers.ts";
import { choose, type Limbs } from "./limbs.ts";
import { lowBits, toI64 } from "./words.ts";

/** Addresses lie below 2^31, so extending the sign keeps both them and sentinels such as -1. */
export const pointerToI64 = (code: Code, pointer: Node): Node => pointer.whole ?? toI64(code, pointer, true);

export function pointerFromI64(code: Code, whole: Node): Node {
  const pointer = whole.op === "i64.load" ? code.reread(whole, "i32.load") : code.op("i32.wrap_i64", whole);
  pointer.whole = whole;
  return pointer;
}

/** An integer of the pointer's size in memory. */
export function pointerToBits(code: Code, bits: number, pointer: Node): Node[] {
  if (bits <= 32) return new Integers(code, 32).resize([pointer], bits, false);
  return new Integers(code, 64).resize([pointerToI64(code, pointer)], bits, true);
}

export function pointerFromBits(code: Code, [low]: Limbs): Node {
  return low!.type === "i32" ? low! : pointerFromI64(code, low!);
}

/** Keeps the top `precision` bits and a sticky one, converts those, and scales the result. */
function wideToDouble(code: Code, bits: number, magnitude: Limbs, precision: number): Node {
  const width = Math.ceil(bits / 64) * 64;
  const ints = new Integers(code, width);
  const leading = ints.apply("ctlz", magnitude);
  const normal = ints.apply("shl", magnitude, leading);
  const dropped = lowBits(width - precision);
  const sticky = toI64(code, ints.compare("ne", ints.apply("and", normal, ints.number(dropped)), ints.number(0)));
  const top = code.binary("or", code.binary("shr_u", normal.at(-1)!, 64 - precision), sticky);
  const exponent = code.binary("sub", i64(1023 + width - precision), leading[0]!);
  const bounded = code.select(code.binary("gt_s", exponent, 2046), i64(2046), exponent);
  const scale = code.op("f64.reinterpret_i64", code.binary("shl", bounded, 52));
  return code.binary("mul", code.op("f64.convert_i64_u", top), scale);
}

function integerToFloat(code: Code, bits: number, value: Limbs, isSigned: boolean, to: FloatType): Node {
  const ints = new Integers(code, bits);
  if (bits <= (to.format === "bfloat" ? 53 : 64)) {
    const word = (isSigned ? ints.signed(value) : value)[0]!;
    const sign = isSigned || bits % 32 !== 0 ? "s" : "u";
    return convertFloat(code, code.op(`${to.bits === 32 ? "f32" : "f64"}.convert_${word.type}_${sign}`, word), to);
  }
  const double = wideToDouble(code, bits, isSigned ? ints.apply("abs", value) : value, to.bits === 64 ? 64 : 53);
  const signed = isSigned ? code.select(ints.isNegative(value), code.unary("neg", double), double) : double;
  return convertFloat(code, signed, to);
}

function floatToInteger(code: Code, value: Node, bits: number, isSigned: boolean): Node[] {
  const ints = new Integers(code, bits);
  if (bits <= 64) {
    return ints.clean([
      code.op(`${bits <= 32 ? "i32" : "i64"}.trunc_sat_${value.type}_${isSigned ? "s" : "u"}`, value),
    ]);
  }
  const double = value.type === "f32" ? code.op("f64.promote_f32", value) : value;
  const magnitude = code.unary("abs", double);
  const raw = code.op("i64.reinterpret_f64", magnitude);
  const widen = (word: Node): Node[] => ints.number(0).with(0, word);
  const fraction = code.binary("or", code.binary("and", raw, lowBits(52)), 1n << 52n);
  const exponent = code.binary("sub", code.binary("shr_u", raw, 52), 1023 + 52);
  const large = ints.apply("shl", widen(fraction), widen(exponent));
  const small = widen(code.op("i64.trunc_sat_f64_u", magnitude));
  const unsigned = choose(code, code.binary("gt_s", exponent, 0), large, small);
  return isSigned ? ints.negateIf(code.binary("lt", double, 0), unsigned) : unsigned;
}

function cast(code: Code, layout: DataLayout, inst: Instruction, from: Type, to: Type, value: Limbs): Limbs {
  const [fromBits, toBits] = [layout.bitSize(from), layout.bitSize(to)];
  const source = new Integers(code, fromBits);
  if (from.kind === "float") {
    const number = computable(code, from, value[0]!);
    if (to.kind === "float") return [convertFloat(code, number, to)];
    return floatToInteger(code, number, toBits, inst.op === "fptosi");
  }
  if (from.kind === "ptr") {
    return to.kind === "ptr" ? value : source.resize(pointerToBits(code, fromBits, value[0]!), toBits, false);
  }
  if (to.kind === "float") return [integerToFloat(code, fromBits, value, inst.op === "sitofp", to)];
  const resized = source.resize(value, toBits, inst.op === "sext");
  return to.kind === "ptr" ? [pointerFromBits(code, resized)] : resized;
}

function compare({ code, symbols }: Context, inst: Instruction, type: Type, a: Limbs, b: Limbs): Node {
  if (type.kind === "ptr" && symbols.hasLongPointers && (a[0]!.whole || b[0]!.whole)) {
    return new Integers(code, 64).compare(inst.predicate, [pointerToI64(code, a[0]!)], [pointerToI64(code, b[0]!)]);
  }
  if (type.kind !== "float")
    return new Integers(code, type.kind === "int" ? type.bits : 32).compare(inst.predicate, a, b);
  const [left, right] = [computable(code, type, a[0]!), computable(code, type, b[0]!)];
  return compareFloats(code, left.type!, inst.predicate, left, right);
}

export function selectParts(code: Code, condition: Node, whenTrue: Limbs, whenFalse: Limbs): Node[] {
  return whenTrue.map((a, index) => {
    const b = whenFalse[index]!;
    const chosen = code.select(condition, a, b);
    if (chosen === a || chosen === b || !(a.whole || b.whole)) return chosen;
    chosen.whole = code.select(condition, pointerToI64(code, a), pointerToI64(code, b));
    return chosen;
  });
}

/** What the instruction does to one lane of each of its operands. */
export function laneOperation(context: Context, inst: Instruction, args: readonly Limbs[]): Limbs {
  const { code, layout } = context;
  const [a, b, c] = args as [Limbs, Limbs, Limbs];
  const [from, to] = [laneType(inst.operand(0).type), laneType(inst.type)];
  const { family } = OPS[inst.op];
  if (family === "cast") return cast(code, layout, inst, from, to, a);
  if (family === "compare") return [compare(context, inst, from, a, b)];
  if (family === "choice") return selectParts(code, a[0]!, b, c);
  if (to.kind === "float") return [scalarFloatOp(code, to, inst.op, inst.flags, args.flat())];
  // As a sum, its constant can become part of an offset.
  const op = inst.op === "or" && inst.has(Flag.disjoint) && b[0]!.isConstant ? "add" : inst.op;
  return new Integers(code, layout.bitSize(to)).apply(op, a, b, c);
}
