// Casts of whole pieces. Conversions between integers and floats go by way of 32-bit lanes.
import { Flag, type Instruction, laneCount, tabulate } from "@phiddle/ir";
import type { MachineNode } from "../../machine/graph.ts";
import type { LegaliseContext } from "../context.ts";
import type { ValueParts } from "./lanes.ts";
import { inPairs, joinHalves, resizeLanes, splatConstant, upperHalf } from "./pieces.ts";
import { integerShape, isMask, shapeOf, type SimdShape } from "../shapes.ts";
import { averagedOperands, clampedOperand } from "./simd-patterns.ts";

/** It becomes `extmul`, which takes its factors narrow. */
function isWideningProduct({ op, operands: [a, b] }: Instruction): boolean {
  const areExtensions = a?.kind === "instruction" && b?.kind === "instruction" && a.op === b.op;
  return op === "mul" && areExtensions && a.operand(0).type === b.operand(0).type;
}

/** The operand's integer lanes at another width. */
function resizedOperand(context: LegaliseContext, inst: Instruction, toBytes: number, isSigned: boolean): ValueParts {
  const source = inst.operand(0);
  if (isMask(source.type)) {
    const mask = context.parts(source, integerShape(toBytes));
    return isSigned ? mask : mask.map((piece) => context.code.binary("and", piece, splatConstant(toBytes, 1)));
  }
  const [length, fromBytes] = [laneCount(inst.type), shapeOf(source.type)!.laneBytes];
  const isOwnLoad = source.kind === "instruction" && source.op === "load" && source.users.length === 1;
  const mayReload = isOwnLoad && !(toBytes === 2 * fromBytes && inst.users.every(isWideningProduct));
  return resizeLanes(context.code, context.parts(source), { length, fromBytes, toBytes, isSigned, mayReload });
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
  if (!clamped) return resizedOperand(context, inst, to.laneBytes, false);
  let pieces = context.parts(clamped.value);
  for (let bytes = from.laneBytes / 2; bytes >= to.laneBytes; bytes /= 2) {
    const sign = bytes > to.laneBytes ? "s" : clamped.sign;
    const name = `${integerShape(bytes).prefix}.narrow_${integerShape(bytes * 2).prefix}_${sign}`;
    pieces = inPairs(pieces, (a, b) => code.op(name, a, b));
  }
  return pieces;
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
    isSigned: false,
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
