// Groups of generic vector instructions that one SIMD instruction does exactly.
import {
  floatValue,
  isConstant,
  laneBits,
  laneCount,
  madeBy,
  memberOf,
  pairwiseOperand,
  signedValue,
  tabulate,
  uniformInt,
  uniformLane,
} from "@phiddle/ir";
import type { Constant, Instruction, Value } from "@phiddle/ir";
import type { LegaliseContext } from "../context.ts";
import { i32 } from "../../machine/code.ts";
import { extendedLanes } from "./extensions.ts";
import type { ValueParts } from "./lanes.ts";
import { packLanes, splatConstant } from "./pieces.ts";
import { integerShape, isMask, shapeOf, type SimdShape } from "../shapes.ts";

/** `pmin(a, b)` is `b < a ? b : a`, and `pmax(a, b)` is `a < b ? b : a`. */
export function pseudoMinMax(
  context: LegaliseContext,
  select: Instruction,
  { prefix, isFloat }: SimdShape,
): ValueParts | undefined {
  const test = madeBy(select.operand(0), "fcmp");
  if (!test || !isFloat || !["olt", "ogt", "uge", "ule"].includes(test.predicate)) return undefined;
  const isLess = test.predicate === "olt" || test.predicate === "uge";
  const [less, more] = isLess ? test.operands : test.operands.toReversed();
  const [then, otherwise] =
    test.predicate[0] === "o" ? select.operands.slice(1) : select.operands.slice(1).toReversed();
  const isMin = then === less && otherwise === more;
  if (!isMin && (then !== more || otherwise !== less)) return undefined;
  const chosen = context.parts(then!);
  const name = `${prefix}.${isMin ? "pmin" : "pmax"}`;
  return context.parts(otherwise!).map((piece, index) => context.code.op(name, piece, chosen[index]!));
}

/**
 * A true minimum or maximum takes eight instructions on x86. With a constant, `pmin` and `pmax` err only about zeros.
 */
export function boundByConstant(
  context: LegaliseContext,
  { op, operands }: Instruction,
  shape: SimdShape,
): ValueParts | undefined {
  const end = op.slice(0, 3);
  const [value, bound] = isConstant(operands[0]!) ? operands.toReversed() : operands;
  const lane = uniformLane(bound!);
  const number = lane?.kind === "float" && shape.isFloat ? floatValue(lane) : undefined;
  if (number === undefined || Number.isNaN(number)) return undefined;
  // A tie or a NaN gives the first operand.
  const keepsNaN = op.endsWith("imum");
  const winsTies = Object.is(number, end === "max" ? 0 : -0);
  const errs = number === 0 && keepsNaN === winsTies;
  if (errs && op !== "maximum") return undefined;
  const { code } = context;
  const constant = context.word(bound!);
  return context.parts(value!).map((piece) => {
    const chosen = code.op(`${shape.prefix}.p${end}`, ...(keepsNaN ? [piece, constant] : [constant, piece]));
    return errs ? code.op(`${shape.prefix}.add`, chosen, constant) : chosen;
  });
}

/** What a `trunc` saturates, if its operand is clamped to the signed or unsigned range of its result. */
export function clampedOperand(trunc: Instruction): { value: Value; sign: "s" | "u" } | undefined {
  const outer = madeBy(trunc.operand(0), "smin", "smax", "umin");
  const inner = madeBy(outer?.operand(0), outer?.op === "smax" ? "smin" : "smax");
  if (!outer || !inner) return undefined;
  const [low, high] = (outer.op === "smax" ? [outer, inner] : [inner, outer]).map((bound) =>
    uniformInt(bound.operand(1)),
  );
  const half = 1n << BigInt(laneBits(trunc.type) - 1);
  if (low === 0n && high === 2n * half - 1n) return { value: inner.operand(0), sign: "u" };
  return low === -half && high === half - 1n && outer.op !== "umin"
    ? { value: inner.operand(0), sign: "s" }
    : undefined;
}

/** The two narrow vectors whose mean a `trunc` gives, if it is of `(a + b + 1) >> 1` with both zero-extended. */
export function averagedOperands(trunc: Instruction): [Value, Value] | undefined {
  const shift = madeBy(trunc.operand(0), "lshr", "ashr");
  const sum = madeBy(shift?.operand(0), "add");
  if (!shift || !sum || uniformInt(shift.operand(1)) !== 1n) return undefined;
  const terms = sum.operands.flatMap((operand) => madeBy(operand, "add")?.operands ?? [operand]);
  if (terms.length !== 3 || !terms.some((term) => uniformInt(term) === 1n)) return undefined;
  const [a, b] = terms.flatMap((term) => madeBy(term, "zext")?.operands ?? []);
  return a?.type === trunc.type && b?.type === trunc.type ? [a, b] : undefined;
}

/** The pieces of a value in lanes half as wide as its own, if it is a constant or an extension that fits them. */
function inHalfLanes(context: LegaliseContext, value: Value, isSigned: boolean): ValueParts | undefined {
  const [length, bits] = [laneCount(value.type), laneBits(value.type) / 2];
  if (isConstant(value)) {
    const lanes = tabulate(length, (lane) => memberOf(value, lane)!);
    const wrap = (number: bigint): bigint => (isSigned ? BigInt.asIntN(bits, number) : BigInt.asUintN(bits, number));
    const fits = (lane: Constant): boolean => lane.kind === "int" && wrap(lane.value) === signedValue(lane);
    if (!lanes.every(fits)) return undefined;
    const halves = lanes.map((lane) => i32(BigInt.asUintN(bits, uniformInt(lane)!)));
    return packLanes(context.code, integerShape(bits / 8), halves);
  }
  const extension = madeBy(value, "sext", "zext");
  const source = extension?.operand(0);
  if (!source || !shapeOf(source.type) || isMask(source.type)) return undefined;
  const fits = extension!.op === "sext" ? isSigned : !isSigned || laneBits(source.type) < bits;
  return fits ? extendedLanes(context, source, bits / 8, extension!.op === "sext") : undefined;
}

function factorsInHalfLanes(
  context: LegaliseContext,
  product: Instruction,
  isSigned: boolean,
): [ValueParts, ValueParts] | undefined {
  const [a, b] = product.operands.map((factor) => inHalfLanes(context, factor, isSigned));
  return a && b && [a, b];
}

/**
 * `extmul` extends its factors anew each time. So it is taken for 64-bit lanes, whose own product is slow, and otherwise
 * where nothing else needs the factors extended.
 */
export function wideningProduct(
  context: LegaliseContext,
  product: Instruction,
  shape: SimdShape,
): ValueParts | undefined {
  const isOwnExtension = (factor: Value): boolean => {
    const extension = madeBy(factor, "sext", "zext");
    return extension?.users.length === 1 && laneBits(extension.operand(0).type) === shape.laneBytes * 4;
  };
  if (shape.laneBytes < 8 && !product.operands.every(isOwnExtension)) return undefined;
  for (const sign of isMask(product.type) || shape.laneBytes === 1 ? [] : ["u", "s"]) {
    const factors = factorsInHalfLanes(context, product, sign === "s");
    if (!factors) continue;
    return tabulate(Math.ceil(laneCount(product.type) / shape.perPiece), (at) => {
      const name = `${shape.prefix}.extmul_${at % 2 ? "high" : "low"}_${integerShape(shape.laneBytes / 2).prefix}_${sign}`;
      return context.code.op(name, factors[0][at >> 1]!, factors[1][at >> 1]!);
    });
  }
  return undefined;
}

/** `(a * b + 0x4000) >> 15` of shorts, as shorts. Only the square of -32768 overflows, and `q15mulr` saturates it. */
export function roundedProduct(context: LegaliseContext, value: Value, saturates: boolean): ValueParts | undefined {
  const { code } = context;
  const shift = saturates ? madeBy(value, "ashr") : madeBy(value, "ashr", "lshr");
  const sum =
    shift && laneBits(value.type) === 32 && uniformInt(shift.operand(1)) === 15n
      ? madeBy(shift.operand(0), "add")
      : undefined;
  const product = sum && uniformInt(sum.operand(1)) === 0x4000n ? madeBy(sum.operand(0), "mul") : undefined;
  const factors = product && factorsInHalfLanes(context, product, true);
  if (!factors) return undefined;
  const mayWrap = !saturates && (uniformInt(product.operand(1)) ?? -0x8000n) === -0x8000n;
  return factors[0].map((a, at) => {
    const b = factors[1][at]!;
    const rounded = code.op("i16x8.q15mulr_sat_s", a, b);
    if (!mayWrap) return rounded;
    return code.binary("xor", rounded, code.op("i16x8.eq", code.op("i16x8.max_s", a, b), splatConstant(2, 0x8000)));
  });
}

export function pairwiseSum(context: LegaliseContext, add: Instruction, shape: SimdShape): ValueParts | undefined {
  const { code } = context;
  const summed = laneBits(add.type) > 1 ? pairwiseOperand(add) : undefined;
  const product = shape.laneBytes === 4 ? madeBy(summed, "mul") : undefined;
  if (product) {
    const factors = factorsInHalfLanes(context, product, true);
    return factors?.[0].map((piece, index) => code.op("i32x4.dot_i16x8_s", piece, factors[1][index]!));
  }
  const extension = madeBy(summed, "sext", "zext");
  if (!extension || (shape.laneBytes !== 2 && shape.laneBytes !== 4)) return undefined;
  const source = extension.operand(0);
  if (isMask(source.type) && shape.laneBytes === 4) {
    const weights = splatConstant(2, extension.op === "sext" ? 1 : -1);
    return context.parts(source, integerShape(2)).map((piece) => code.op("i32x4.dot_i16x8_s", piece, weights));
  }
  if (laneBits(source.type) !== shape.laneBytes * 4) {
    const shorts = shape.laneBytes === 4 ? inHalfLanes(context, extension, true) : undefined;
    return shorts?.map((piece) => code.op("i32x4.dot_i16x8_s", piece, splatConstant(2, 1)));
  }
  const name = `${shape.prefix}.extadd_pairwise_${shapeOf(source.type)!.prefix}_${extension.op === "sext" ? "s" : "u"}`;
  return context.parts(source).map((piece) => code.op(name, piece));
}

/** A true lane of a mask is -1, so it is counted by subtracting. */
export function countOfMask(context: LegaliseContext, add: Instruction, shape: SimdShape): ValueParts | undefined {
  const maskIn = (term: Value): Value | undefined => madeBy(term, "zext")?.operands.find(({ type }) => isMask(type));
  const [count, term] = maskIn(add.operand(0)) ? add.operands.toReversed() : add.operands;
  const mask = maskIn(term!);
  if (!mask) return undefined;
  const masks = context.parts(mask, shape);
  return context.parts(count!).map((piece, index) => context.code.op(`${shape.prefix}.sub`, piece, masks[index]!));
}
