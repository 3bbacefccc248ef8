// Bounds on the signed value of an integer, from the masks, shifts and extensions that made it.
import { laneBits, uniformInt, type Instruction, type Value } from "@phiddle/ir";

const DEEPEST = 6;
/** Bounds beyond this are not kept, so that those that are kept are exact. */
const LARGEST = 2 ** 31;

interface Range {
  readonly least: number;
  readonly most: number;
}

const UNKNOWN: Range = { least: -Infinity, most: Infinity };

export const signedRange = (bits: number): Range => ({ least: -(2 ** (bits - 1)), most: 2 ** (bits - 1) - 1 });
export const unsignedRange = (bits: number): Range => ({ least: 0, most: 2 ** bits - 1 });
export const isWithin = (inner: Range, outer: Range): boolean => inner.least >= outer.least && inner.most <= outer.most;

const spanning = (values: readonly number[]): Range => ({ least: Math.min(...values), most: Math.max(...values) });
const asUnsigned = (range: Range, bits: number): Range => (range.least >= 0 ? range : unsignedRange(bits));

function shiftedRange(inst: Instruction, range: Range): Range {
  const count = Number(uniformInt(inst.operand(1)) ?? -1);
  if (count < 0) return UNKNOWN;
  const { least, most } = inst.op === "lshr" ? asUnsigned(range, laneBits(inst.type)) : range;
  const factor = 2 ** (inst.op === "shl" ? count : -count);
  return { least: Math.floor(least * factor), most: Math.floor(most * factor) };
}

function binaryRange({ op }: Instruction, a: Range, b: Range): Range {
  if (op === "add") return { least: a.least + b.least, most: a.most + b.most };
  if (op === "sub") return { least: a.least - b.most, most: a.most - b.least };
  if (op === "mul") return spanning([a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most]);
  const ceilings = [a, b].map(({ least, most }) => (least >= 0 ? most : Infinity));
  if (op === "and") return { least: 0, most: Math.min(...ceilings) };
  const highest = Math.max(...ceilings);
  return highest < LARGEST ? unsignedRange(32 - Math.clz32(highest)) : UNKNOWN;
}

/** The result's bounds if it does not wrap. */
function unwrappedRange(inst: Instruction, depth: number): Range {
  const operand = (index: number): Range => rangeOf(inst.operand(index), depth + 1);
  switch (inst.op) {
    case "sext":
    case "trunc":
      return operand(0);
    case "zext":
      return asUnsigned(operand(0), laneBits(inst.operand(0).type));
    case "shl":
    case "lshr":
    case "ashr":
      return shiftedRange(inst, operand(0));
    case "add":
    case "sub":
    case "mul":
    case "and":
    case "or":
    case "xor":
      return binaryRange(inst, operand(0), operand(1));
    default:
      return UNKNOWN;
  }
}

function rangeOf(value: Value, depth: number): Range {
  const whole = signedRange(laneBits(value.type));
  const number = uniformInt(value);
  let range = UNKNOWN;
  if (number !== undefined) range = { least: Number(number), most: Number(number) };
  else if (value.kind === "instruction" && depth < DEEPEST) range = unwrappedRange(value, depth);
  if (isWithin(range, whole) && range.least >= -LARGEST && range.most < LARGEST) return range;
  return whole.most < LARGEST ? whole : UNKNOWN;
}

/** Bounds that hold for each of some integers. */
export function rangeOfAll(values: readonly Value[]): Range {
  const ranges = values.map((value) => rangeOf(value, 0));
  return spanning(ranges.flatMap(({ least, most }) => [least, most]));
}
