// The forms that an instruction can take on narrower lanes, if it keeps its operation.
import {
  type Builder,
  type Instruction,
  intsLike,
  laneBits,
  laneCount,
  type Op,
  type Predicate,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { isWithin, type RangeAnalysis, signedRange, unsignedRange } from "../analysis/ranges.ts";
import { VECTOR_BITS } from "../target.ts";

export const LANE_WIDTHS = [8, 16, 32, 64];

/** The low `bits` of each lane of a value. */
export interface LowBits {
  readonly value: Value;
  readonly bits: number;
}

/** A way to compute the low `bits` of an instruction's result, or a comparison's mask, from the low bits of others. */
export interface Form {
  readonly bits: number;
  readonly reads: readonly LowBits[];
  emit(builder: Builder, operands: Value[]): Value;
}

/** What is known of the values that a form may read. */
export interface LaneFacts {
  readonly ranges: RangeAnalysis;
  /** The narrowest lanes on which the value's low bits can be had with no truncation on the way. */
  floorOf(value: Value): number;
}

export const readAt = (bits: number, values: readonly Value[]): LowBits[] => values.map((value) => ({ value, bits }));

export const fitsSigned = ({ ranges }: LaneFacts, value: Value, bits: number): boolean =>
  isWithin(ranges.of(value), signedRange(bits));
export const fitsUnsigned = ({ ranges }: LaneFacts, value: Value, bits: number): boolean =>
  isWithin(ranges.unsignedOf(value), unsignedRange(bits));

/** The values whose lanes an instruction computes with. A mask suits lanes of any width. */
export const dataOf = ({ op, operands }: Instruction): readonly Value[] =>
  op === "select" ? operands.slice(1) : operands;

export const widthOf = (inst: Instruction): number => laneBits((inst.op === "icmp" ? inst.operand(0) : inst).type);

const withoutSign = <Name extends Op | Predicate>(name: Name): Name => name.replace(/^s/, "u") as Name;

function shiftsWithin({ operands }: Instruction, bits: number): boolean {
  const count = uniformInt(operands[1]!);
  return count !== undefined && count >= 0n && count < bits;
}

/** The operation or predicate that gives the low bits of the result from those of the operands. */
function narrowOperationOf(inst: Instruction, bits: number, facts: LaneFacts): Op | Predicate | undefined {
  const { op, operands } = inst;
  const areSigned = (): boolean => operands.every((operand) => fitsSigned(facts, operand, bits));
  const areUnsigned = (): boolean => operands.every((operand) => fitsUnsigned(facts, operand, bits));
  switch (op) {
    case "add":
    case "sub":
    case "and":
    case "or":
    case "xor":
    case "select":
    case "shufflevector":
      return op;
    case "mul":
      // SIMD has no product of bytes.
      return bits > 8 ? op : undefined;
    case "shl":
      return shiftsWithin(inst, bits) ? op : undefined;
    case "lshr":
    case "ashr":
      if (!shiftsWithin(inst, bits)) return undefined;
      if (areUnsigned()) return "lshr";
      return op === "ashr" && areSigned() ? op : undefined;
    case "smin":
    case "smax":
    case "umin":
    case "umax":
    case "icmp": {
      // Sign extension keeps both orders.
      const name = op === "icmp" ? inst.predicate : op;
      if (areSigned()) return name;
      return areUnsigned() ? withoutSign(name) : undefined;
    }
    case "abs":
      return areSigned() ? op : undefined;
    case "ctpop":
      return areUnsigned() ? op : undefined;
    default:
      return undefined;
  }
}

/** The narrowest plain form on lanes of `least` bits or more. None is narrower than fills a vector. */
export function plainForm(inst: Instruction, least: number, facts: LaneFacts): Form | undefined {
  for (const bits of LANE_WIDTHS) {
    if (bits < least || bits >= widthOf(inst) || bits * laneCount(inst.type) < VECTOR_BITS) continue;
    const name = narrowOperationOf(inst, bits, facts);
    if (!name) continue;
    const emit = (builder: Builder, operands: Value[]): Value => {
      const [left, right] = operands as [Value, Value];
      if (inst.op === "icmp") return builder.compare(name as Predicate, left, right);
      if (inst.op === "select") return builder.select(inst.operand(0), left, right);
      return builder.emit(name as Op, intsLike(inst.type, bits), operands, { indices: inst.indices });
    };
    return { bits, reads: readAt(bits, dataOf(inst)), emit };
  }
  return undefined;
}

/** A shift to the right, of which only the low `demand` bits are used, needs only the bits that land there. */
export function fieldForm(inst: Instruction, demand: number, facts: LaneFacts): Form | undefined {
  const bits = 2 * demand;
  if ((inst.op !== "lshr" && inst.op !== "ashr") || !shiftsWithin(inst, demand + 1)) return undefined;
  if (bits >= widthOf(inst) || facts.floorOf(inst.operand(0)) > bits) return undefined;
  return {
    bits: demand,
    reads: readAt(bits, inst.operands),
    emit: (builder, [value, count]) =>
      builder.cast("trunc", builder.binary("lshr", value!, count!), intsLike(inst.type, demand)),
  };
}
