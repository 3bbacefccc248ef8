// Bounds on the signed value of an integer, from the masks, shifts and extensions that made it.
import { laneBits, uniformInt, type Instruction, type Value } from "@phiddle/ir";

const MOST_VALUES = 96;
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

/** The bounds of the same bits, read with no sign. */
export const asUnsigned = (range: Range, bits: number): Range => (range.least >= 0 ? range : unsignedRange(bits));

/** For an operation that only rises or only falls with each operand. */
function atCorners(a: Range, b: Range, apply: (a: number, b: number) => number): Range {
  return spanning([apply(a.least, b.least), apply(a.least, b.most), apply(a.most, b.least), apply(a.most, b.most)]);
}

function shiftedRange(inst: Instruction, range: Range): Range {
  const count = Number(uniformInt(inst.operand(1)) ?? -1);
  if (count < 0) return UNKNOWN;
  const { least, most } = inst.op === "lshr" ? asUnsigned(range, laneBits(inst.type)) : range;
  const factor = 2 ** (inst.op === "shl" ? count : -count);
  return { least: Math.floor(least * factor), most: Math.floor(most * factor) };
}

function bitwiseRange({ op }: Instruction, a: Range, b: Range): Range {
  const ceilings = [a, b].map(({ least, most }) => (least >= 0 ? most : Infinity));
  if (op === "and") return { least: 0, most: Math.min(...ceilings) };
  const highest = Math.max(...ceilings);
  return highest < LARGEST ? unsignedRange(32 - Math.clz32(highest)) : UNKNOWN;
}

/** The result's bounds if it does not wrap. */
function unwrappedRange(inst: Instruction, ranges: Ranges): Range {
  const signed = (index: number): Range => ranges.of(inst.operand(index));
  const unsigned = (index: number): Range => asUnsigned(signed(index), laneBits(inst.operand(index).type));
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

/** It looks at only so many values in all, so make a new one for each question. */
export class Ranges {
  readonly #known = new Map<Value, Range>();

  of(value: Value): Range {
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

  #find(value: Value): Range {
    const number = uniformInt(value);
    if (number !== undefined) return spanning([Number(number)]);
    return value.kind === "instruction" && this.#known.size <= MOST_VALUES ? unwrappedRange(value, this) : UNKNOWN;
  }
}

/** Bounds that hold for each of some integers. */
export function rangeOfAll(values: readonly Value[]): Range {
  const ranges = values.map((value) => new Ranges().of(value));
  return spanning(ranges.flatMap(({ least, most }) => [least, most]));
}
