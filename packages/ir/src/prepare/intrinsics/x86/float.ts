// Expansions of x86's float arithmetic and conversions, in the default rounding mode.
import type { Builder } from "../../../edit/builder.ts";
import { combinePairs, concatenate, intRange, intsLike } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import type { Op, Predicate } from "../../../ops.ts";
import { F16, F32, F64, I16, I32, I64, laneBits, laneCount, type Type } from "../../../types.ts";
import { exactly, IMMEDIATE, type Intrinsic, IntrinsicCall } from "../intrinsic.ts";
import { fusedMultiplyAdd } from "../generic/libm.ts";
import { byBlock, filledWith, mix, PRECISIONS, x86 } from "./signatures.ts";
import { horizontal } from "./integer.ts";

type Build = (builder: Builder, call: IntrinsicCall) => Value;

const ROUNDINGS: readonly Op[] = ["roundeven", "floor", "ceil", "ftrunc"];
/** This bit of an immediate asks for the current rounding mode, whatever the two below it say. */
const CURRENT_MODE = 4;
/** The next sixteen differ only in the exceptions that they raise. */
const PREDICATES = "oeq olt ole uno une uge ugt ord ueq ult ule false one oge ogt true".split(" ") as Predicate[];

const roundingOf = (control: number): Op => ROUNDINGS[control & CURRENT_MODE ? 0 : control & 3]!;
const isEven = (lane: number): boolean => lane % 2 === 0;

/** The second operand wins a tie, and if either is NaN. */
function extremum(predicate: Predicate): Build {
  return (b, call) => b.select(b.compare(predicate, call.arg(0), call.arg(1)), call.arg(0), call.arg(1));
}

const round: Build = (builder, call) => builder.unary(roundingOf(call.immediate(-1)), call.arg(-2));

const compare: Build = (builder, call) => {
  const holds = builder.compare(PREDICATES[call.immediate(2) & 15]!, call.arg(0), call.arg(1));
  return builder.cast("bitcast", builder.cast("sext", holds, intsLike(call.type, laneBits(call.type))), call.type);
};

/** The scalar forms leave the other lanes as the first operand has them. */
function inFirstLane(build: Build): Build {
  return (builder, call) => mix(builder, build(builder, call), call.arg(0), (lane) => lane === 0);
}

const subtractAndAdd: Build = (b, call) =>
  mix(b, b.binary("fsub", call.arg(0), call.arg(1)), b.binary("fadd", call.arg(0), call.arg(1)), isEven);

const fusedSubtractAndAdd: Build = (b, call) => {
  const addend = mix(b, b.unary("fneg", call.arg(2)), call.arg(2), isEven);
  return fusedMultiplyAdd(b, new IntrinsicCall(call.type, [call.arg(0), call.arg(1), addend], 0));
};

/** The immediate's high bits choose the products, and its low bits the lanes that get their sum. */
const dotProduct: Build = (builder, call) =>
  byBlock(builder, call.args.slice(0, 2), ([left, right]) => {
    const [control, zero] = [call.immediate(2), zeroOf(left!.type)];
    let sum = mix(builder, builder.binary("fmul", left!, right!), zero, (lane) => control & (16 << lane));
    while (laneCount(sum.type) > 1) sum = combinePairs(builder, "fadd", sum);
    const sums = builder.splat(builder.extractElement(sum, 0), laneCount(zero.type));
    return mix(builder, sums, zero, (lane) => control & (1 << lane));
  });

/** NaN and whatever does not fit give the least integer. */
function toInt(builder: Builder, value: Value, rounding: Op, bits: number): Value {
  const [whole, type] = [builder.unary(rounding, value), intsLike(value.type, bits)];
  const { least } = intRange(bits, true);
  const fits = builder.compare("olt", builder.unary("fabs", whole), numberOf(value.type, -least));
  return builder.select(fits, builder.cast("fptosi", whole, type), numberOf(type, least));
}

/** A result of 64 bits gets zeros above it. */
function padded(builder: Builder, vector: Value, type: Type): Value {
  return vector.type === type ? vector : concatenate(builder, [vector, zeroOf(vector.type)]);
}

function conversions(stem: string, rounding: Op): Intrinsic[] {
  const packed: Build = (b, call) => padded(b, toInt(b, call.arg(0), rounding, 32), call.type);
  const scalar: Build = (b, call) => toInt(b, b.extractElement(call.arg(0), 0), rounding, laneBits(call.type));
  return [
    x86(`sse2.${stem}ps2dq avx.${stem}.ps2dq`, [I32, F32], packed),
    x86(`sse2.${stem}pd2dq avx.${stem}.pd2dq`, [exactly(filledWith(I32)), F64], packed),
    ...PRECISIONS.flatMap(({ letter, lane, sse }) => [
      x86(`${sse}.${stem}s${letter}2si`, [exactly(I32), lane], scalar),
      x86(`${sse}.${stem}s${letter}2si64`, [exactly(I64), lane], scalar),
    ]),
  ].flat();
}

const toFloats: Build = (b, call) =>
  padded(b, b.cast("fptrunc", call.arg(0), filledWith(F32, 32 * laneCount(call.arg(0).type))), call.type);

const toHalves: Build = (builder, call) => {
  if (roundingOf(call.immediate(1)) !== "roundeven") {
    builder.stop("unsupported", "'vcvtps2ph' is supported only where it rounds to the nearest");
    builder.moveTo(builder.fn.addBlock());
  }
  const halves = builder.cast("fptrunc", call.arg(0), filledWith(F16, 16 * laneCount(call.arg(0).type)));
  return padded(builder, builder.cast("bitcast", halves, intsLike(halves.type, 16)), call.type);
};

export const FLOAT: readonly Intrinsic[][] = [
  ...PRECISIONS.flatMap(({ letter, lane, sse }) => {
    const [packed, scalar, three] = [`p${letter}`, `s${letter}`, [lane, lane, lane]];
    return [
      ...Object.entries({ min: extremum("olt"), max: extremum("ogt") }).flatMap(([name, build]) => [
        x86(`${sse}.${name}.${packed} avx.${name}.${packed}`, three, build),
        x86(`- - avx512.${name}.${packed}`, [...three, IMMEDIATE], build),
        x86(`${sse}.${name}.${scalar}`, three, inFirstLane(build)),
      ]),
      x86(`${sse}.cmp.${packed} avx.cmp.${packed}`, [...three, IMMEDIATE], compare),
      x86(`${sse}.cmp.${scalar}`, [...three, IMMEDIATE], inFirstLane(compare)),
      x86(`sse41.round.${packed} avx.round.${packed}`, [lane, lane, IMMEDIATE], round),
      x86(`sse41.round.${scalar}`, [...three, IMMEDIATE], inFirstLane(round)),
      horizontal(`sse3.hadd.${packed} avx.hadd.${packed}`, lane, "fadd"),
      horizontal(`sse3.hsub.${packed} avx.hsub.${packed}`, lane, "fsub"),
      x86(`sse3.addsub.${packed} avx.addsub.${packed}`, three, subtractAndAdd),
      x86(`fma.vfmaddsub.${packed} fma.vfmaddsub.${packed}`, [...three, lane], fusedSubtractAndAdd),
    ];
  }),
  x86("sse41.dpps avx.dp.ps", [F32, F32, F32, IMMEDIATE], dotProduct),
  x86("sse41.dppd", [F64, F64, F64, IMMEDIATE], dotProduct),
  conversions("cvt", "roundeven"),
  conversions("cvtt", "ftrunc"),
  x86("sse2.cvtpd2ps avx.cvt.pd2.ps", [exactly(filledWith(F32)), F64], toFloats),
  x86("vcvtps2ph vcvtps2ph", [exactly(filledWith(I16)), F32, IMMEDIATE], toHalves),
];
