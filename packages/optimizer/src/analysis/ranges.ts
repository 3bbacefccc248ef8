// Value range analysis: signed bounds of an integer, by interval arithmetic over the instructions that compute it.
//
//   %a = zext i8 %x to i32        [0, 255]
//   %b = add i32 %a, %a           [0, 510]
//
// It does not look through phis or selects, or at branch conditions. A result that may wrap has its type's whole range.
import { laneBits, uniformInt, type Instruction, type Value } from "@phiddle/ir";

const MAX_VALUES = 96;
/** Bounds beyond this are not kept, so that those that are kept are exact. */
const LARGEST = 2 ** 31;

interface IntRange {
  readonly least: number;
  readonly most: number;
}

const UNKNOWN: IntRange = { least: -Infinity, most: Infinity };

export const signedRange = (bits: number): IntRange => ({ least: -(2 ** (bits - 1)), most: 2 ** (bits - 1) - 1 });
export const unsignedRange = (bits: number): IntRange => ({ least: 0, most: 2 ** bits - 1 });
export const isWithin = (inner: IntRange, outer: IntRange): boolean =>
  inner.least >= outer.least && inner.most <= outer.most;

const spanning = (values: readonly number[]): IntRange => ({ least: Math.min(...values), most: Math.max(...values) });

/** The bounds of the same bits, read with no sign. */
export const asUnsigned = (range: IntRange, bits: number): IntRange => (range.least >= 0 ? range : unsignedRange(bits));

/** For an operation that is monotonic in each operand, whose extremes are at the corners. */
function atCorners(a: IntRange, b: IntRange, apply: (a: number, b: number) => number): IntRange {
  return spanning([apply(a.least, b.least), apply(a.least, b.most), apply(a.most, b.least), apply(a.most, b.most)]);
}

function shiftedRange(inst: Instruction, range: IntRange): IntRange {
  const count = Number(uniformInt(inst.operand(1)) ?? -1);
  if (count < 0) return UNKNOWN;
  const { least, most } = inst.op === "lshr" ? asUnsigned(range, laneBits(inst.type)) : range;
  const factor = 2 ** (inst.op === "shl" ? count : -count);
  return { least: Math.floor(least * factor), most: Math.floor(most * factor) };
}

function bitwiseRange({ op }: Instruction, a: IntRange, b: IntRange): IntRange {
  const ceilings = [a, b].map(({ least, most }) => (least >= 0 ? most : Infinity));
  if (op === "and") return { least: 0, most: Math.min(...ceilings) };
  const highest = Math.max(...ceilings);
  return highest < LARGEST ? unsignedRange(32 - Math.clz32(highest)) : UNKNOWN;
}

/** The result's bounds if it does not wrap. */
function unwrappedRange(inst: Instruction, ranges: RangeAnalysis): IntRange {
  const signed = (index: number): IntRange => ranges.of(inst.operand(index));
  const unsigned = (index: number): IntRange => asUnsigned(signed(index), laneBits(inst.operand(index).type));
  switch (inst.op) {
    case "sext":
    case "trunc":
      return signed(0);
    case "zext":
      return unsigned(0);
    case "abs":
      return { least: 0, most: Math.max(-signed(0).least, signed(0).most) };
    case "shl":
    case "lshr":
    case "ashr":
      return shiftedRange(inst, signed(0));
    case "add":
      return atCorners(signed(0), signed(1), (a, b) => a + b);
    case "sub":
      return atCorners(signed(0), signed(1), (a, b) => a - b);
    case "mul":
      return atCorners(signed(0), signed(1), (a, b) => a * b);
    case "smin":
    case "smax":
      return atCorners(signed(0), signed(1), inst.op === "smin" ? Math.min : Math.max);
    case "umin":
    case "umax":
      return atCorners(unsigned(0), unsigned(1), inst.op === "umin" ? Math.min : Math.max);
    case "and":
    case "or":
    case "xor":
      return bitwiseRange(inst, signed(0), signed(1));
    default:
      return UNKNOWN;
  }
}

/** Each instance has a budget of values to visit, so make a new one for each query. */
export class RangeAnalysis {
  readonly #known = new Map<Value, IntRange>();

  of(value: Value): IntRange {
    const known = this.#known.get(value);
    if (known) return known;
    const whole = signedRange(laneBits(value.type));
    const widest = whole.most < LARGEST ? whole : UNKNOWN;
    this.#known.set(value, widest);
    const range = this.#find(value);
    if (!isWithin(range, whole) || !isWithin(range, signedRange(32))) return widest;
    this.#known.set(value, range);
    return range;
  }

  #find(value: Value): IntRange {
    const number = uniformInt(value);
    if (number !== undefined) return spanning([Number(number)]);
    return value.kind === "instruction" && this.#known.size <= MAX_VALUES ? unwrappedRange(value, this) : UNKNOWN;
  }
}

/** Bounds that hold for each of some integers. */
export function rangeOfAll(values: readonly Value[]): IntRange {
  const ranges = values.map((value) => new RangeAnalysis().of(value));
  return spanning(ranges.flatMap(({ least, most }) => [least, most]));
}
