// Expansions of the float intrinsics that need no C library: rounding, conversion, classes and the like.
import type { Builder } from "../../../edit/builder.ts";
import { intRange, intsLike, structFrom, withNumber } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import { floatToBits, type RunnableFormat } from "../../../floats.ts";
import type { Value } from "../../../module.ts";
import { F16, type FloatType, I16, laneBits, laneType, type Type } from "../../../types.ts";
import {
  both,
  exactly,
  FLOATS,
  IMMEDIATE_I32,
  type Intrinsic,
  INTS,
  like,
  maskOf,
  shapedLike,
  structOf,
  uniform,
} from "../intrinsic.ts";

export function saturatingToInt(builder: Builder, value: Value, type: Type, isSigned: boolean): Value {
  const { least, most } = intRange(laneBits(type), isSigned);
  const converted = builder.cast(isSigned ? "fptosi" : "fptoui", value, type);
  // Both bounds are powers of two or zero, so a float holds them, or they round to an infinity that does as well.
  const isAbove = builder.compare("oge", value, numberOf(value.type, most + 1n));
  const isBelow = builder.compare("ole", value, numberOf(value.type, least));
  const clamped = builder.select(
    isAbove,
    numberOf(type, most),
    builder.select(isBelow, numberOf(type, least), converted),
  );
  return builder.select(builder.compare("uno", value, value), zeroOf(type), clamped);
}

export function roundHalfAway(builder: Builder, value: Value): Value {
  const whole = builder.unary("ftrunc", value);
  const fraction = builder.unary("fabs", builder.binary("fsub", value, whole));
  const away = builder.binary("fadd", whole, builder.binary("copysign", numberOf(value.type, 1), value));
  return builder.select(builder.compare("oge", fraction, numberOf(value.type, 0.5)), away, whole);
}

function toInt(name: string, isSigned: boolean, round = (_builder: Builder, value: Value): Value => value): Intrinsic {
  return {
    name,
    returns: both(INTS, shapedLike(0)),
    params: [FLOATS],
    build: (builder, call) => saturatingToInt(builder, round(builder, call.arg(0)), call.type, isSigned),
  };
}

/** For each bit of the mask of `llvm.is.fpclass`, the half-open ranges of bit patterns in that class. */
function classRanges({ format, bits }: FloatType): (readonly [bigint, bigint])[][] {
  const sign = 1n << BigInt(bits - 1);
  const infinity = floatToBits(format as RunnableFormat, Infinity);
  const leastNormal = infinity & -infinity;
  const quiet = infinity + leastNormal / 2n;
  const negated = ([start, end]: readonly [bigint, bigint]): [bigint, bigint] => [sign + start, sign + end];
  const nans = [
    [infinity + 1n, quiet],
    [quiet, sign],
  ] as const;
  const positives = [
    [0n, 1n],
    [1n, leastNormal],
    [leastNormal, infinity],
    [infinity, infinity + 1n],
  ] as const;
  return [
    ...nans.map((range) => [range, negated(range)]),
    ...positives.toReversed().map((range) => [negated(range)]),
    ...positives.map((range) => [range]),
  ];
}

function isInClasses(builder: Builder, value: Value, mask: number): Value {
  const bits = builder.cast("bitcast", value, intsLike(value.type, laneBits(value.type)));
  const isWithin = ([start, end]: readonly [bigint, bigint]): Value =>
    builder.compare("ult", withNumber(builder, "sub", bits, start), numberOf(bits.type, end - start));
  const ranges = classRanges(laneType(value.type) as FloatType).flatMap((each, bit) => (mask & (1 << bit) ? each : []));
  // With no class at all the answer is false, but still poison for poison.
  if (ranges.length === 0) return isWithin([0n, 0n]);
  return ranges.map(isWithin).reduce((either, other) => builder.binary("or", either, other));
}

export function preferringNumbers(builder: Builder, op: "minimum" | "maximum", left: Value, right: Value): Value {
  const unlessNaN = (value: Value, other: Value): Value =>
    builder.select(builder.compare("uno", value, value), other, value);
  return builder.binary(op, unlessNaN(left, right), unlessNaN(right, left));
}

const SPLIT_AT_POINT: Intrinsic = {
  name: "modf",
  returns: structOf(like(0), like(0)),
  params: [FLOATS],
  build(builder, call) {
    const value = call.arg(0);
    const whole = builder.unary("ftrunc", value);
    const isWhole = builder.compare("oeq", value, whole);
    const fraction = builder.select(isWhole, zeroOf(value.type), builder.binary("fsub", value, whole));
    return structFrom(builder, call.type, [builder.binary("copysign", fraction, value), whole]);
  },
};

const HALF_CONVERSIONS: readonly Intrinsic[] = [
  {
    name: "convert.to.fp16",
    returns: exactly(I16),
    params: [(type) => type.kind === "float" && type.bits > 16],
    build: (builder, call) => builder.cast("bitcast", builder.cast("fptrunc", call.arg(0), F16), I16),
  },
  {
    name: "convert.from.fp16",
    returns: (type) => type.kind === "float" && type.bits > 16,
    params: [exactly(I16)],
    build: (builder, call) => builder.cast("fpext", builder.cast("bitcast", call.arg(0), F16), call.type),
  },
];

export const FLOAT_INTRINSICS: readonly Intrinsic[] = [
  toInt("fptosi.sat", true),
  toInt("fptoui.sat", false),
  ...["lround", "llround"].map((name) => toInt(name, true, roundHalfAway)),
  ...["lrint", "llrint"].map((name) => toInt(name, true, (builder, value) => builder.unary("roundeven", value))),
  uniform("round", FLOATS, 1, (builder, call) => roundHalfAway(builder, call.arg(0))),
  uniform("canonicalize", FLOATS, 1, (builder, call) => withNumber(builder, "fmul", call.arg(0), 1)),
  {
    name: "is.fpclass",
    returns: maskOf(0),
    params: [FLOATS, IMMEDIATE_I32],
    build: (builder, call) => isInClasses(builder, call.arg(0), call.immediate(1)),
  },
  ...(["minimum", "maximum"] as const).map((op) =>
    uniform(`${op}num`, FLOATS, 2, (builder, call) => preferringNumbers(builder, op, call.arg(0), call.arg(1))),
  ),
  SPLIT_AT_POINT,
  ...HALF_CONVERSIONS,
];
