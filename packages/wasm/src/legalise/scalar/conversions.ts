// Conversions between floats and scalar integers of any width.
import type { FloatType } from "@phiddle/ir";
import { i64, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { convertFloat } from "./floats.ts";
import { Integers } from "./integers.ts";
import { choose, type Limbs } from "./limbs.ts";
import { lowBits, toI64 } from "./words.ts";

/** Keeps the top `precision` bits and a sticky one, converts those, and scales the result. */
function wideToDouble(code: MachineBuilder, bits: number, magnitude: Limbs, precision: number): MachineNode {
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

export function integerToFloat(
  code: MachineBuilder,
  bits: number,
  value: Limbs,
  isSigned: boolean,
  to: FloatType,
): MachineNode {
  const ints = new Integers(code, bits);
  if (bits <= 64) {
    const word = (isSigned ? ints.signed(value) : value)[0]!;
    const sign = isSigned || bits % 32 !== 0 ? "s" : "u";
    return code.op(`f${to.bits}.convert_${word.type}_${sign}`, word);
  }
  const double = wideToDouble(code, bits, isSigned ? ints.apply("abs", value) : value, to.bits === 64 ? 64 : 53);
  const signed = isSigned ? code.select(ints.isNegative(value), code.unary("neg", double), double) : double;
  return convertFloat(code, signed, to);
}

export function floatToInteger(
  code: MachineBuilder,
  value: MachineNode,
  bits: number,
  isSigned: boolean,
): MachineNode[] {
  const ints = new Integers(code, bits);
  if (bits <= 64) {
    return ints.clean([
      code.op(`${bits <= 32 ? "i32" : "i64"}.trunc_sat_${value.type}_${isSigned ? "s" : "u"}`, value),
    ]);
  }
  const double = value.type === "f32" ? code.op("f64.promote_f32", value) : value;
  const magnitude = code.unary("abs", double);
  const raw = code.op("i64.reinterpret_f64", magnitude);
  const widen = (word: MachineNode): MachineNode[] => ints.number(0).with(0, word);
  const fraction = code.binary("or", code.binary("and", raw, lowBits(52)), 1n << 52n);
  const exponent = code.binary("sub", code.binary("shr_u", raw, 52), 1023 + 52);
  const large = ints.apply("shl", widen(fraction), widen(exponent));
  const small = widen(code.op("i64.trunc_sat_f64_u", magnitude));
  const unsigned = choose(code, code.binary("gt_s", exponent, 0), large, small);
  return isSigned ? ints.negateIf(code.binary("lt", double, 0), unsigned) : unsigned;
}
