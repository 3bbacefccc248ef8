// Groups of generic vector instructions that one SIMD instruction does exactly.
import {
  floatValue,
  isConstant,
  laneBits,
  laneCount,
  madeBy,
  memberOf,
  signedValue,
  tabulate,
  uniformInt,
  uniformLane,
} from "@phiddle/ir";
import type { Instruction, Value } from "@phiddle/ir";
import type { LegaliseContext } from "../context.ts";
import { fromLanes, type ValueParts } from "./lanes.ts";
import { resizeLanes, splatConstant } from "./pieces.ts";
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

/** The vector whose neighbouring lanes an `add` sums, as its even lanes plus its odd ones. */
function pairwiseOperand(add: Instruction): Value | undefined {
  const [a, b] = add.operands.map((operand) => madeBy(operand, "shufflevector"));
  if (!a || !b || a.operand(0) !== b.operand(0)) return undefined;
  const arePairs = a.indices.every((index, lane) => index >> 1 === lane && b.indices[lane] === (index ^ 1));
  return arePairs && laneCount(a.operand(0).type) === 2 * a.indices.length ? a.operand(0) : undefined;
}

/** The pieces of a value in signed 16-bit lanes, if it is known to fit them. */
function asShorts(context: LegaliseContext, value: Value): ValueParts | undefined {
  const length = laneCount(value.type);
  if (isConstant(value)) {
    const lanes = tabulate(length, (lane) => memberOf(value, lane)!);
    if (!lanes.every((lane) => lane.kind === "int" && BigInt.asIntN(16, lane.value) === signedValue(lane))) {
      return undefined;
    }
    const scalars = lanes.map((lane) => context.parts(lane));
    return fromLanes(context.code, value.type, scalars, integerShape(2));
  }
  const extension = madeBy(value, "sext", "zext");
  const source = extension?.operand(0);
  const isSigned = extension?.op === "sext";
  if (!source || (laneBits(source.type) !== 8 && (laneBits(source.type) !== 16 || !isSigned))) return undefined;
  const resizing = { length, fromBytes: shapeOf(source.type)!.laneBytes, toBytes: 2, isSigned };
  return resizeLanes(context.code, context.parts(source), { ...resizing, mayReload: !!madeBy(source, "load") });
}

export function pairwiseSum(context: LegaliseContext, add: Instruction, shape: SimdShape): ValueParts | undefined {
  const { code } = context;
  const summed = laneBits(add.type) > 1 ? pairwiseOperand(add) : undefined;
  const product = shape.laneBytes === 4 ? madeBy(summed, "mul") : undefined;
  if (product) {
    const [a, b] = product.operands.map((factor) => asShorts(context, factor));
    return a && b && a.map((piece, index) => code.op("i32x4.dot_i16x8_s", piece, b[index]!));
  }
  const extension = madeBy(summed, "sext", "zext");
  if (!extension || (shape.laneBytes !== 2 && shape.laneBytes !== 4)) return undefined;
  const source = extension.operand(0);
  if (isMask(source.type) && shape.laneBytes === 4) {
    const weights = splatConstant(2, extension.op === "sext" ? 1 : -1);
    return context.parts(source, integerShape(2)).map((piece) => code.op("i32x4.dot_i16x8_s", piece, weights));
  }
  if (laneBits(source.type) !== shape.laneBytes * 4) {
    const shorts = shape.laneBytes === 4 ? asShorts(context, extension) : undefined;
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
