// `half` and `bfloat`, which are held as their bits in an `i32` and computed in `f32`.
import { constant, i32, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";

const INFINITY = 0x7f800000;
const bitsOf = (code: MachineBuilder, value: MachineNode): MachineNode => code.op("i32.reinterpret_f32", value);
const floatOf = (code: MachineBuilder, bits: MachineNode): MachineNode => code.op("f32.reinterpret_i32", bits);
const powerOfTwo = (exponent: number): number => (127 + exponent) << 23;

export function halfToSingle(code: MachineBuilder, format: string, bits: MachineNode): MachineNode {
  if (format === "bfloat") return floatOf(code, code.binary("shl", bits, 16));
  const magnitude = code.binary("and", bits, 0x7fff);
  const moved = code.binary("shl", magnitude, 13);
  // The product mends the bias, and normalises a subnormal.
  const finite = bitsOf(code, code.binary("mul", floatOf(code, moved), constant("f32", powerOfTwo(112))));
  const unsigned = code.select(code.binary("ge_u", magnitude, 0x7c00), code.binary("or", moved, INFINITY), finite);
  return floatOf(code, code.binary("or", unsigned, code.binary("shl", code.binary("and", bits, 0x8000), 16)));
}

/** Drops low bits, to nearest with ties to even. */
function roundOff(code: MachineBuilder, bits: MachineNode, count: number): MachineNode {
  const odd = code.binary("and", code.binary("shr_u", bits, count), 1);
  return code.binary("shr_u", code.binary("add", code.binary("add", bits, odd), 2 ** (count - 1) - 1), count);
}

/** Rounds to odd, so that a second rounding gives what a single one would. */
function demoteToOdd(code: MachineBuilder, value: MachineNode): MachineNode {
  const nearest = code.op("f32.demote_f64", value);
  const [exact, rounded] = [value, code.op("f64.promote_f32", nearest)].map((each) => code.unary("abs", each));
  const wentUp = code.binary("gt", rounded!, exact!);
  const isInexact = code.binary("or", wentUp, code.binary("lt", rounded!, exact!));
  return floatOf(code, code.binary("or", code.binary("sub", bitsOf(code, nearest), wentUp), isInexact));
}

/** From an `f32` or an `f64`. */
export function roundToHalf(code: MachineBuilder, format: string, value: MachineNode): MachineNode {
  const single = value.type === "f64" ? demoteToOdd(code, value) : value;
  const bits = bitsOf(code, single);
  const isNan = code.binary("ne", single, single);
  if (format === "bfloat") return code.select(isNan, i32(0x7fc0), roundOff(code, bits, 16));
  const magnitude = code.binary("and", bits, 0x7fffffff);
  // Adding a half leaves a subnormal's bits, rounded, at the bottom of the sum.
  const aligned = code.binary("add", floatOf(code, magnitude), constant("f32", powerOfTwo(-1)));
  const subnormal = code.binary("sub", bitsOf(code, aligned), powerOfTwo(-1));
  const normal = roundOff(code, code.binary("sub", magnitude, 112 << 23), 13);
  const finite = code.select(code.binary("lt_u", magnitude, powerOfTwo(-14)), subnormal, normal);
  const unsigned = code.select(code.binary("ge_u", magnitude, powerOfTwo(16)), i32(0x7c00), finite);
  const sign = code.binary("and", code.binary("shr_u", bits, 16), 0x8000);
  return code.select(isNan, i32(0x7e00), code.binary("or", unsigned, sign));
}
