// `half` and `bfloat` are held as their bits, and computed in `float`. The conversions are integer arithmetic with no
// branch, so they work on lanes.
//
//   fadd <4 x bfloat> %a, %b     =>     shift each left by 16, fadd <4 x float>, round off the low 16 bits
import { Builder, F32, formatOf, I16, I32, type Instruction, type IrFunction } from "@phiddle/ir";
import { laneBits, laneType, Term, type Type, type Value, withLaneType } from "@phiddle/ir";

const INFINITY = 0x7f800000;
const SIGN = 0x8000;
const bitsOfPower = (exponent: number): number => (127 + exponent) << 23;

const isHalf = ({ type }: Value): boolean => laneType(type).kind === "float" && laneBits(type) === 16;

export function computesWithHalves(inst: Instruction): boolean {
  const { family } = inst.info;
  return (family === "float" || family === "compare" || family === "cast") && (isHalf(inst) || isHalf(inst.operand(0)));
}

function toSingle(half: Term): Term {
  if (formatOf(half.value.type) === "bfloat") return half.bits().cast("zext", I32).binary("shl", 16).asFloat();
  const moved = half.bits().cast("sext", I32).binary("shl", 13);
  const rebiased = moved.binary("and", 0x0fffe000).plus(bitsOfPower(-15)).asFloat();
  // Just for a subnormal, which has no hidden bit, this is the smaller. No float here is subnormal, which would be slow.
  const withoutHiddenBit = rebiased.plus(rebiased).minus(2 ** -14);
  const finite = rebiased.unless(withoutHiddenBit.is("olt", rebiased), withoutHiddenBit);
  const special = rebiased
    .is("oge", 2 ** 16)
    .cast("sext", I32)
    .binary("and", INFINITY);
  return finite.bits().binary("or", special).binary("or", moved.binary("and", 0x80000000)).asFloat();
}

function bitsOfBfloat(single: Term): Term {
  const bits = single.bits();
  const odd = bits.binary("lshr", 16).binary("and", 1);
  return bits.plus(0x7fff).plus(odd).unless(single.is("une", single), 0x7fc00000).binary("lshr", 16);
}

/** Adding a power of two that is 13 places higher leaves the significand, rounded, at the bottom of the sum. */
function bitsOfHalf(single: Term): Term {
  const magnitude = single.abs().atMost(2 ** 16);
  const power = magnitude
    .atLeast(2 ** -14)
    .bits()
    .binary("and", INFINITY);
  const shifter = power.plus(13 << 23);
  const significand = magnitude.plus(shifter.asFloat()).bits().minus(shifter);
  const unsigned = power.minus(bitsOfPower(-14)).binary("lshr", 13).plus(significand);
  const sign = single.bits().binary("lshr", 16).binary("and", SIGN);
  return unsigned.binary("or", sign).unless(single.is("une", single), 0x7e00);
}

function fromSingle(single: Term, type: Type): Term {
  const bits = formatOf(type) === "bfloat" ? bitsOfBfloat(single) : bitsOfHalf(single);
  return bits.cast("trunc", I16).cast("bitcast", laneType(type));
}

/** Rounds to odd, so that a second rounding gives what a single one would. */
function doubleToOdd(double: Term): Term {
  const nearest = double.toSingle();
  const [exact, rounded] = [double.abs(), nearest.toDouble().abs()];
  const truncated = nearest.bits().plus(rounded.is("ogt", exact).cast("sext", I32));
  return truncated.binary("or", rounded.is("one", exact).cast("zext", I32)).asFloat();
}

/** Rounds to odd as well: the bits that a single has no room for collapse into the last one that it keeps. */
function integerToOdd(integer: Term, isSigned: boolean): Term {
  if (laneBits(integer.value.type) <= 24) return integer.cast(isSigned ? "sitofp" : "uitofp", F32);
  const magnitude = isSigned ? integer.unary("abs") : integer;
  const lost = integer.like(-1).binary("lshr", magnitude.binary("or", 1).unary("ctlz")).binary("lshr", 24);
  const sticky = magnitude.binary("and", lost).plus(lost);
  const single = magnitude.binary("or", sticky).binary("and", lost.binary("xor", -1)).cast("uitofp", F32);
  return isSigned ? single.unless(integer.is("slt", 0), single.unary("fneg")) : single;
}

function expand(inst: Instruction): Value {
  const { op, type } = inst;
  const builder = Builder.before(inst);
  const operands = inst.operands.map((operand) => new Term(builder, operand));
  const [x, y] = operands as [Term, Term];
  const ofBits = (bits: Term): Value => bits.cast("bitcast", laneType(type)).value;
  const magnitude = (): Term => x.bits().binary("and", SIGN - 1);
  switch (op) {
    case "fneg":
      return ofBits(x.bits().binary("xor", SIGN));
    case "fabs":
      return ofBits(magnitude());
    case "copysign":
      return ofBits(magnitude().binary("or", y.bits().binary("and", SIGN)));
    case "fptrunc":
      return fromSingle(x.isDouble ? doubleToOdd(x) : x, type).value;
    case "sitofp":
    case "uitofp":
      return fromSingle(integerToOdd(x, op === "sitofp"), type).value;
    default: {
      const singles = operands.map((operand) => toSingle(operand).value);
      if (op === "fpext" && laneType(type) === F32) return singles[0]!;
      if (!isHalf(inst)) return builder.emit(op, type, singles, inst);
      return fromSingle(new Term(builder, builder.emit(op, withLaneType(type, F32), singles, inst)), type).value;
    }
  }
}

export function expandHalves(fn: IrFunction): void {
  for (const inst of fn.instructions().filter(computesWithHalves)) inst.replaceWith(expand(inst));
}
