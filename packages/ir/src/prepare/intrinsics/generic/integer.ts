// Expansions of the integer intrinsics: overflow, saturating shifts, fixed point, reversals and three-way comparison.
import type { Builder } from "../../../edit/builder.ts";
import { intRange, intsLike, saturate, structFrom, widen, withNumber } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { laneBits } from "../../../types.ts";
import {
  both,
  IMMEDIATE_I32,
  type Intrinsic,
  INTS,
  like,
  maskOf,
  RESULT,
  shapedLike,
  structOf,
  uniform,
} from "../intrinsic.ts";

type Overflows = (builder: Builder, left: Value, right: Value, result: Value) => Value;

const isNegative = (builder: Builder, value: Value): Value => builder.compare("slt", value, zeroOf(value.type));

function withOverflow(sign: "s" | "u", op: "add" | "sub" | "mul", overflows: Overflows): Intrinsic {
  return {
    name: `${sign}${op}.with.overflow`,
    returns: structOf(like(0), maskOf(0)),
    params: [INTS, like(0)],
    build(builder, call) {
      const result = builder.binary(op, call.arg(0), call.arg(1));
      return structFrom(builder, call.type, [result, overflows(builder, call.arg(0), call.arg(1), result)]);
    },
  };
}

function productOverflows(isSigned: boolean): Overflows {
  return (builder, left, right, result) => {
    const exact = builder.binary("mul", widen(builder, left, isSigned), widen(builder, right, isSigned));
    return builder.compare("ne", exact, widen(builder, result, isSigned));
  };
}

function saturatingShift(isSigned: boolean): Intrinsic {
  return uniform(isSigned ? "sshl.sat" : "ushl.sat", INTS, 2, (builder, call) => {
    const [value, count] = [call.arg(0), call.arg(1)];
    const { least, most } = intRange(laneBits(call.type), isSigned);
    const shifted = builder.binary("shl", value, count);
    const fits = builder.compare("eq", builder.binary(isSigned ? "ashr" : "lshr", shifted, count), value);
    const top = numberOf(call.type, most);
    const bound = isSigned ? builder.select(isNegative(builder, value), numberOf(call.type, least), top) : top;
    return builder.select(fits, shifted, bound);
  });
}

function divideRoundingDown(builder: Builder, dividend: Value, divisor: Value): Value {
  const quotient = builder.binary("sdiv", dividend, divisor);
  const isInexact = builder.compare("ne", builder.binary("mul", quotient, divisor), dividend);
  const roundedUp = builder.binary("and", isInexact, isNegative(builder, builder.binary("xor", dividend, divisor)));
  return builder.binary("sub", quotient, builder.cast("zext", roundedUp, quotient.type));
}

/** Computes at twice the width. The direction of rounding is left open; this rounds down, as LLVM's back ends do. */
function fixedPoint(op: "mul" | "div", isSigned: boolean, saturates: boolean): Intrinsic {
  const compute = (builder: Builder, left: Value, right: Value, scale: number): Value => {
    if (op === "mul") return withNumber(builder, isSigned ? "ashr" : "lshr", builder.binary("mul", left, right), scale);
    const dividend = withNumber(builder, "shl", left, scale);
    return isSigned ? divideRoundingDown(builder, dividend, right) : builder.binary("udiv", dividend, right);
  };
  return {
    name: `${isSigned ? "s" : "u"}${op}.fix${saturates ? ".sat" : ""}`,
    returns: INTS,
    params: [RESULT, RESULT, IMMEDIATE_I32],
    requires: (call) => call.immediate(2) >= 0 && call.immediate(2) <= laneBits(call.type) - Number(isSigned),
    effect: op === "div" ? "partial" : "pure",
    build(builder, call) {
      const [left, right] = [widen(builder, call.arg(0), isSigned), widen(builder, call.arg(1), isSigned)];
      const wide = compute(builder, left, right, call.immediate(2));
      if (saturates && isSigned) return saturate(builder, wide, call.type, true);
      const { most } = intRange(laneBits(call.type), false);
      return builder.cast("trunc", saturates ? withNumber(builder, "umin", wide, most) : wide, call.type);
    },
  };
}

/** Reverses the order of groups of `unit` bits, by swapping halves, then quarters, and so on. */
function reverseGroups(builder: Builder, value: Value, unit: number): Value {
  const bits = laneBits(value.type);
  const width = 2 ** Math.ceil(Math.log2(bits));
  let result = builder.resize(value, intsLike(value.type, width), "zext");
  for (let size = width / 2; size >= unit; size /= 2) {
    const lowGroups = BigInt.asUintN(width, -1n) / ((1n << BigInt(size)) + 1n);
    const raised = withNumber(builder, "shl", withNumber(builder, "and", result, lowGroups), size);
    const lowered = withNumber(builder, "and", withNumber(builder, "lshr", result, size), lowGroups);
    result = builder.binary("or", raised, lowered);
  }
  return width === bits ? result : builder.cast("trunc", withNumber(builder, "lshr", result, width - bits), value.type);
}

function threeWayComparison(sign: "s" | "u"): Intrinsic {
  return {
    name: `${sign}cmp`,
    returns: both(INTS, shapedLike(0)),
    params: [INTS, like(0)],
    requires: (call) => laneBits(call.type) >= 2,
    build(builder, call) {
      const holds = (relation: "gt" | "lt"): Value =>
        builder.cast("zext", builder.compare(`${sign}${relation}`, call.arg(0), call.arg(1)), call.type);
      return builder.binary("sub", holds("gt"), holds("lt"));
    },
  };
}

export const INTEGER_INTRINSICS: readonly Intrinsic[] = [
  withOverflow("u", "add", (b, left, _right, sum) => b.compare("ult", sum, left)),
  withOverflow("u", "sub", (b, left, right) => b.compare("ult", left, right)),
  withOverflow("s", "add", (b, left, right, sum) => b.binary("xor", b.compare("slt", sum, left), isNegative(b, right))),
  withOverflow("s", "sub", (b, left, right, rest) =>
    b.binary("xor", b.compare("slt", left, right), isNegative(b, rest)),
  ),
  withOverflow("u", "mul", productOverflows(false)),
  withOverflow("s", "mul", productOverflows(true)),
  ...[true, false].flatMap((isSigned) => [
    saturatingShift(isSigned),
    fixedPoint("mul", isSigned, false),
    fixedPoint("mul", isSigned, true),
    fixedPoint("div", isSigned, false),
    fixedPoint("div", isSigned, true),
  ]),
  {
    ...uniform("bswap", INTS, 1, (builder, call) => reverseGroups(builder, call.arg(0), 8)),
    requires: (call) => laneBits(call.type) % 16 === 0,
  },
  uniform("bitreverse", INTS, 1, (builder, call) => reverseGroups(builder, call.arg(0), 1)),
  threeWayComparison("s"),
  threeWayComparison("u"),
];
