// Casts of whole pieces. Conversions between integers and floats go by way of 32-bit lanes.
import { Flag, type Instruction, laneCount, tabulate } from "@phiddle/ir";
import type { MachineNode } from "../../machine/graph.ts";
import type { LegaliseContext } from "../context.ts";
import type { ValueParts } from "./lanes.ts";
import { extendedLanes } from "./extensions.ts";
import { joinHalves, resizeLanes, splatConstant, truncateLanes, upperHalf } from "./pieces.ts";
import { integerShape, isMask, shapeOf, type SimdShape } from "../shapes.ts";
import { averagedOperands, clampedOperand, roundedProduct } from "./simd-patterns.ts";

/** The operand's integer lanes at a width no less than their own. */
function resizedOperand(context: LegaliseContext, inst: Instruction, toBytes: number, isSigned: boolean): ValueParts {
  const source = inst.operand(0);
  if (isMask(source.type)) {
    const mask = context.parts(source, integerShape(toBytes));
    return isSigned ? mask : mask.map((piece) => context.code.binary("and", piece, splatConstant(toBytes, 1)));
  }
  return extendedLanes(context, source, toBytes, isSigned);
}

/** Applies an instruction that makes two doubles from the lower half of a piece. */
function widenToDoubles({ code }: LegaliseContext, inst: Instruction, name: string, pieces: ValueParts): MachineNode[] {
  return tabulate(Math.ceil(laneCount(inst.type) / 2), (index) => {
    const piece = pieces[index >> 1]!;
    return code.op(name, index % 2 === 0 ? piece : upperHalf(code, piece));
  });
}

function truncate(context: LegaliseContext, inst: Instruction, from: SimdShape, to: SimdShape): ValueParts {
  const { code } = context;
  if (isMask(inst.type)) {
    const one = splatConstant(from.laneBytes, 1);
    const isOdd = (piece: MachineNode): MachineNode =>
      code.op(`${from.prefix}.eq`, code.binary("and", piece, one), one);
    return context.shaped(inst, from, context.parts(inst.operand(0)).map(isOdd));
  }
  const averaged = to.laneBytes <= 2 ? averagedOperands(inst) : undefined;
  if (averaged) {
    const others = context.parts(averaged[1]);
    return context.parts(averaged[0]).map((piece, index) => code.op(`${to.prefix}.avgr_u`, piece, others[index]!));
  }
  const clamped = from.laneBytes <= 4 ? clampedOperand(inst) : undefined;
  const value = clamped?.value ?? inst.operand(0);
  const product = to.laneBytes === 2 && clamped?.sign !== "u" ? roundedProduct(context, value, !!clamped) : undefined;
  if (product) return product;
  const [fromBytes, toBytes] = [from.laneBytes, to.laneBytes];
  if (!clamped && !inst.has(Flag.nuw) && !inst.has(Flag.nsw))
    return truncateLanes(code, context.parts(value), fromBytes, toBytes);
  const isSigned = clamped ? clamped.sign === "s" : inst.has(Flag.nsw);
  return resizeLanes(code, context.parts(value), { length: laneCount(inst.type), fromBytes, toBytes, isSigned });
}

function integersToFloats(context: LegaliseContext, inst: Instruction, to: SimdShape): ValueParts {
  const source = inst.operand(0).type;
  const isSigned = inst.op === "sitofp";
  // The signed conversions are much the faster.
  const sign = isSigned || inst.has(Flag.nneg) || isMask(source) || shapeOf(source)!.laneBytes < 4 ? "s" : "u";
  const words = resizedOperand(context, inst, 4, isSigned);
  if (to.laneBytes === 8) return widenToDoubles(context, inst, `f64x2.convert_low_i32x4_${sign}`, words);
  return words.map((piece) => context.code.op(`f32x4.convert_i32x4_${sign}`, piece));
}

function floatsToIntegers(context: LegaliseContext, inst: Instruction, from: SimdShape, to: SimdShape): ValueParts {
  const { code } = context;
  const sign = inst.op === "fptosi" || to.laneBytes < 4 ? "s" : "u";
  const name = `i32x4.trunc_sat_${from.prefix}_${sign}${from.laneBytes === 8 ? "_zero" : ""}`;
  const converted = context.parts(inst.operand(0)).map((piece) => code.op(name, piece));
  const words = from.laneBytes === 8 ? joinHalves(code, converted) : converted;
  return resizeLanes(code, words, {
    length: laneCount(inst.type),
    fromBytes: 4,
    toBytes: to.laneBytes,
    isSigned: inst.op === "fptosi",
  });
}

export function castPieces(context: LegaliseContext, inst: Instruction): ValueParts | undefined {
  const { code } = context;
  const source = inst.operand(0);
  const [from, to] = [shapeOf(source.type), shapeOf(inst.type)];
  if (!from || !to) return undefined;
  const [fromFloats, toFloats] = [from.isFloat, to.isFloat];
  switch (inst.op) {
    case "sext":
    case "zext":
      return resizedOperand(context, inst, to.laneBytes, inst.op === "sext");
    case "trunc":
      return truncate(context, inst, from, to);
    case "sitofp":
    case "uitofp":
      return toFloats && (from.laneBytes <= 4 || isMask(source.type)) ? integersToFloats(context, inst, to) : undefined;
    case "fptosi":
    case "fptoui":
      return fromFloats && to.laneBytes <= 4 && !isMask(inst.type)
        ? floatsToIntegers(context, inst, from, to)
        : undefined;
    case "fpext":
      return fromFloats ? widenToDoubles(context, inst, "f64x2.promote_low_f32x4", context.parts(source)) : undefined;
    case "fptrunc": {
      if (!toFloats) return undefined;
      const halves = context.parts(source).map((piece) => code.op("f32x4.demote_f64x2_zero", piece));
      return joinHalves(code, halves);
    }
    default:
      return undefined;
  }
}
