// Lane-wise operations on whole pieces. Each gives nothing where SIMD has no way, and the lanes are then done one by
// one.
import { type Instruction, laneBits, type Op, type Predicate, tabulate, uniformInt, type Value } from "@phiddle/ir";
import { i32, isZero, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { OPCODES } from "../../machine/opcodes.ts";
import type { LegaliseContext } from "../context.ts";
import { compareFloats, floatOp } from "../scalar/floats.ts";
import type { ValueParts } from "./lanes.ts";
import { extractLane, splatConstant } from "./pieces.ts";
import { isMask, type SimdShape } from "../shapes.ts";
import { castPieces } from "./simd-casts.ts";
import { boundByConstant, countOfMask, pairwiseSum, pseudoMinMax, wideningProduct } from "./simd-patterns.ts";
import { commonShape } from "./shuffles.ts";
import { toI32 } from "../scalar/words.ts";

type PieceOperation = (a: MachineNode, b: MachineNode, c: MachineNode) => MachineNode;

const VERBS: Partial<Record<Op, string>> = {
  smin: "min_s",
  smax: "max_s",
  umin: "min_u",
  umax: "max_u",
  "sadd.sat": "add_sat_s",
  "uadd.sat": "add_sat_u",
  "ssub.sat": "sub_sat_s",
  "usub.sat": "sub_sat_u",
  lshr: "shr_u",
  ashr: "shr_s",
};
const FUSIONS: Partial<Record<Op, typeof pairwiseSum>> = {
  select: pseudoMinMax,
  mul: wideningProduct,
  add: (context, add, shape) => pairwiseSum(context, add, shape) ?? countOfMask(context, add, shape),
  minimum: boundByConstant,
  maximum: boundByConstant,
  minnum: boundByConstant,
  maxnum: boundByConstant,
};

const ORDERINGS: Partial<Record<Op, Predicate>> = { smin: "slt", smax: "sgt", umin: "ult", umax: "ugt" };

function compareIntegers(
  code: MachineBuilder,
  { prefix, laneBytes }: SimdShape,
  predicate: Predicate,
  a: MachineNode,
  b: MachineNode,
): MachineNode {
  if (predicate === "eq" || predicate === "ne") return code.op(`${prefix}.${predicate}`, a, b);
  if (laneBytes < 8 || predicate[0] === "s") return code.op(`${prefix}.${predicate.slice(1)}_${predicate[0]}`, a, b);
  const flipped = [a, b].map((piece) => code.binary("xor", piece, splatConstant(8, 1n << 63n)));
  return code.op(`${prefix}.${predicate.slice(1)}_s`, ...flipped);
}

const isAllOnes = (piece: MachineNode): boolean => piece.isConstant && BigInt.asIntN(128, piece.bits) === -1n;

function logic(code: MachineBuilder, op: Op, a: MachineNode, b: MachineNode): MachineNode {
  if (op === "xor" && isAllOnes(b)) return a.op === "v128.not" ? a.args[0]! : code.op("v128.not", a);
  if (op === "and" && a.op === "v128.not") return code.op("v128.andnot", b, a.args[0]!);
  if (op === "and" && b.op === "v128.not") return code.op("v128.andnot", a, b.args[0]!);
  return code.binary(op, a, b);
}

/** `bitselect` takes three instructions on x86. */
function blend(code: MachineBuilder, shape: SimdShape, mask: MachineNode, a: MachineNode, b: MachineNode): MachineNode {
  if (mask.op === "v128.not") return blend(code, shape, mask.args[0]!, b, a);
  if (isZero(b)) return logic(code, "and", mask, a);
  if (isZero(a)) return code.op("v128.andnot", b, mask);
  // An update of some lanes is one of all, by zero in the others.
  const updates = shape.isFloat ? [] : ["v128.or", "v128.xor", `${shape.prefix}.add`, `${shape.prefix}.sub`];
  if (updates.includes(a.op) && a.args[0] === b) return code.op(a.op, b, logic(code, "and", mask, a.args[1]!));
  if (updates.includes(b.op) && b.args[0] === a) return code.op(b.op, a, code.op("v128.andnot", b.args[1]!, mask));
  return isAllOnes(a) ? logic(code, "or", mask, b) : code.op("v128.bitselect", a, b, mask);
}

/** The even bytes and the odd ones are multiplied apart, in 16-bit lanes. */
function multiplyBytes(code: MachineBuilder, a: MachineNode, b: MachineNode): MachineNode {
  const even = code.binary("and", code.op("i16x8.mul", a, b), splatConstant(2, 0xff));
  const odd = code.op("i16x8.mul", code.op("i16x8.shr_u", a, i32(8)), code.binary("and", b, splatConstant(2, 0xff00)));
  return code.binary("or", even, odd);
}

/** x86 has no shift of bytes, and V8 would build the mask that this needs inside the loop. */
function shiftBytes(code: MachineBuilder, op: Op, piece: MachineNode, count: MachineNode): MachineNode {
  const kept = op === "shl" ? 0xffn << count.bits : 0xffn >> count.bits;
  return code.binary("and", code.op(`i16x8.${VERBS[op] ?? op}`, piece, count), splatConstant(1, kept));
}

function countBits(code: MachineBuilder, { laneBytes }: SimdShape, piece: MachineNode): MachineNode {
  const bytes = code.op("i8x16.popcnt", piece);
  if (laneBytes === 1) return bytes;
  const shorts = code.op("i16x8.extadd_pairwise_i8x16_u", bytes);
  return laneBytes === 2 ? shorts : code.op("i32x4.extadd_pairwise_i16x8_u", shorts);
}

/** The count of a shift, if it is the same in every lane. */
function uniformCount(context: LegaliseContext, shape: SimdShape, count: Value): MachineNode | undefined {
  const known = uniformInt(count);
  if (known !== undefined) return i32(known);
  if (count.kind !== "instruction" || count.op !== "shufflevector" || new Set(count.indices).size > 1) return undefined;
  return toI32(context.code, extractLane(context.code, shape, context.word(count), 0));
}

function funnelShift(
  code: MachineBuilder,
  { prefix, laneBytes }: SimdShape,
  op: Op,
  count: MachineNode,
): PieceOperation {
  const last = laneBytes * 8 - 1;
  const rest = code.binary("sub", i32(last), code.binary("and", count, last));
  const shift = (verb: string, piece: MachineNode, by: MachineNode): MachineNode =>
    code.op(`${prefix}.${verb}`, piece, by);
  const far = (verb: string, piece: MachineNode): MachineNode =>
    rest.isConstant && rest.bits < last
      ? shift(verb, piece, i32(rest.bits + 1n))
      : shift(verb, shift(verb, piece, i32(1)), rest);
  if (op === "fshl") return (a, b) => code.binary("or", shift("shl", a, count), far("shr_u", b));
  return (a, b) => code.binary("or", far("shl", a), shift("shr_u", b, count));
}

function integerOperation(context: LegaliseContext, inst: Instruction, shape: SimdShape): PieceOperation | undefined {
  const { code } = context;
  const { op } = inst;
  if (op === "and" || op === "or" || op === "xor") return (a, b) => logic(code, op, a, b);
  if (isMask(inst.type)) return undefined;
  const name = `${shape.prefix}.${VERBS[op] ?? op}`;
  if (op === "shl" || op === "lshr" || op === "ashr" || op === "fshl" || op === "fshr") {
    const count = uniformCount(context, shape, inst.operands.at(-1)!);
    const isByteShift = shape.laneBytes === 1 && (op === "shl" || op === "lshr") && count?.isConstant && count.bits < 8;
    if (isByteShift) return (a) => shiftBytes(code, op, a, count);
    return count && (op[0] === "f" ? funnelShift(code, shape, op, count) : (a) => code.op(name, a, count));
  }
  if (op === "mul" && shape.laneBytes === 1) return (a, b) => multiplyBytes(code, a, b);
  if (op === "ctpop" && shape.laneBytes <= 4) return (a) => countBits(code, shape, a);
  if (OPCODES.has(name)) return (...pieces) => code.op(name, ...pieces);
  const ordering = ORDERINGS[op];
  return ordering && ((a, b) => code.op("v128.bitselect", a, b, compareIntegers(code, shape, ordering, a, b)));
}

function pieceOperation(context: LegaliseContext, inst: Instruction, shape: SimdShape): PieceOperation | undefined {
  const { code } = context;

  if (inst.op === "select") return (mask, a, b) => blend(code, shape, mask, a, b);
  if (inst.op === "fcmp") {
    return shape.isFloat ? (a, b) => compareFloats(code, shape.prefix, inst.predicate, a, b) : undefined;
  }
  if (inst.op === "icmp") {
    return laneBits(inst.operand(0).type) > 1
      ? (a, b) => compareIntegers(code, shape, inst.predicate, a, b)
      : undefined;
  }
  if (inst.info.family === "integer") return integerOperation(context, inst, shape);
  return shape.isFloat ? (...pieces) => floatOp(code, shape.prefix, inst.op, inst.flags, pieces) : undefined;
}

export function simdOperation(context: LegaliseContext, inst: Instruction): ValueParts | undefined {
  if (inst.info.family === "cast") return castPieces(context, inst);
  const shape = commonShape(
    context,
    inst.operands.filter(({ type }) => inst.op !== "select" || type === inst.type),
  );
  if (!shape) return undefined;
  const fused = FUSIONS[inst.op]?.(context, inst, shape);
  const operation = fused ? undefined : pieceOperation(context, inst, shape);
  if (!operation) return fused;
  const operands = inst.operands.map((operand) => context.parts(operand, shape));
  const argsAt = (index: number): [MachineNode, MachineNode, MachineNode] =>
    operands.map((parts) => parts[index]!) as [MachineNode, MachineNode, MachineNode];
  const pieces = tabulate(operands[0]!.length, (index) => operation(...argsAt(index)));
  return context.shaped(inst, shape, pieces);
}
