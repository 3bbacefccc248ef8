// Value range analysis: bounds of an integer, or of all lanes of a vector, by interval arithmetic over the instructions
// that compute it.
//
//   %a = zext i8 %x to i32        [0, 255]
//   %b = add i32 %a, %a           [0, 510]
//
// An interval is kept if it fits the type with a sign or without, so a truncation that loses no bits loses no bounds.
// It does not look through phis, or at branch conditions.
import { type Instruction, laneBits, madeBy, signedValue, uniformInt, type Value } from "@phiddle/ir";
import { multilinearRange } from "./multilinear.ts";

/** How many values one query may visit. */
const MAX_VISITS = 96;

export interface IntRange {
  readonly least: number;
  readonly most: number;
}

const UNKNOWN: IntRange = { least: -Infinity, most: Infinity };

export const signedRange = (bits: number): IntRange => ({ least: -(2 ** (bits - 1)), most: 2 ** (bits - 1) - 1 });
export const unsignedRange = (bits: number): IntRange => ({ least: 0, most: 2 ** bits - 1 });
export const isWithin = (inner: IntRange, outer: IntRange): boolean =>
  inner.least >= outer.least && inner.most <= outer.most;

/** Bounds beyond these are not kept, so that those that are kept are exact. */
const EXACT = signedRange(52);

const spanning = (values: readonly number[]): IntRange => ({
  least: values.reduce((a, b) => Math.min(a, b), Infinity),
  most: values.reduce((a, b) => Math.max(a, b), -Infinity),
});
const hullOf = (ranges: readonly IntRange[]): IntRange => spanning(ranges.flatMap(({ least, most }) => [least, most]));

/** The bounds of the same bits, read with no sign. */
export const asUnsigned = (range: IntRange, bits: number): IntRange => (range.least >= 0 ? range : unsignedRange(bits));

const wholeRange = (bits: number): IntRange => (isWithin(signedRange(bits), EXACT) ? signedRange(bits) : UNKNOWN);

/** For an operation that is monotonic in each operand, whose extremes are at the corners. */
function atCorners(a: IntRange, b: IntRange, apply: (a: number, b: number) => number): IntRange {
  return spanning([apply(a.least, b.least), apply(a.least, b.most), apply(a.most, b.least), apply(a.most, b.most)]);
}

function shiftedRange({ op, operands }: Instruction, { least, most }: IntRange): IntRange {
  const count = Number(uniformInt(operands[1]!) ?? -1);
  if (count < 0) return UNKNOWN;
  const factor = 2 ** (op === "shl" ? count : -count);
  return { least: Math.floor(least * factor), most: Math.floor(most * factor) };
}

function bitwiseRange({ op }: Instruction, a: IntRange, b: IntRange): IntRange {
  if (op === "and") return { least: 0, most: Math.min(a.most, b.most) };
  const highest = Math.max(a.most, b.most);
  return highest < 2 ** 32 ? unsignedRange(32 - Math.clz32(highest)) : UNKNOWN;
}

function dividedRange({ op }: Instruction, dividend: IntRange, divisor: IntRange): IntRange {
  if (divisor.least < 1 || !isWithin(dividend, EXACT)) return UNKNOWN;
  if (op === "udiv" || op === "sdiv") return atCorners(dividend, divisor, (a, b) => Math.trunc(a / b));
  return { least: dividend.least < 0 ? 1 - divisor.most : 0, most: divisor.most - 1 };
}

/** Bounds of a number that has the result's bits as its low ones. */
function unwrappedRange(inst: Instruction, ranges: RangeAnalysis): IntRange {
  const signed = (index: number): IntRange => ranges.of(inst.operand(index));
  const unsigned = (index: number): IntRange => ranges.unsignedOf(inst.operand(index));
  const either = (index: number): IntRange => ranges.wrappedOf(inst.operand(index));
  const anyOf = (values: readonly Value[]): IntRange =>
    hullOf(values.filter(({ kind }) => kind !== "poison").map((value) => ranges.wrappedOf(value)));
  switch (inst.op) {
    case "sext":
      return signed(0);
    case "zext":
      return unsigned(0);
    case "trunc":
      return either(0);
    case "abs":
      return { least: 0, most: Math.max(-signed(0).least, signed(0).most) };
    case "ctpop":
      return { least: 0, most: laneBits(inst.type) };
    case "shl":
      return shiftedRange(inst, either(0));
    case "lshr":
      return shiftedRange(inst, unsigned(0));
    case "ashr":
      return shiftedRange(inst, signed(0));
    case "add":
      return atCorners(either(0), either(1), (a, b) => a + b);
    case "sub":
      return atCorners(either(0), either(1), (a, b) => a - b);
    case "mul":
      if (inst.operand(0) !== inst.operand(1)) return atCorners(either(0), either(1), (a, b) => a * b);
      return { least: 0, most: Math.max(either(0).least ** 2, either(0).most ** 2) };
    case "udiv":
    case "urem":
      return dividedRange(inst, unsigned(0), unsigned(1));
    case "sdiv":
    case "srem":
      return dividedRange(inst, signed(0), signed(1));
    case "smin":
    case "smax":
      return atCorners(signed(0), signed(1), inst.op === "smin" ? Math.min : Math.max);
    case "umin":
    case "umax":
      return atCorners(unsigned(0), unsigned(1), inst.op === "umin" ? Math.min : Math.max);
    case "and":
    case "or":
    case "xor":
      return bitwiseRange(inst, unsigned(0), unsigned(1));
    case "select":
      return anyOf(inst.operands.slice(1));
    case "extractelement":
      return either(0);
    case "shufflevector":
    case "insertelement":
      return anyOf(inst.operands.slice(0, 2));
    default:
      return UNKNOWN;
  }
}

/** It remembers what it has found, so the instructions must not change while it is used. */
export class RangeAnalysis {
  readonly #known = new Map<Value, IntRange>();
  #depth = 0;
  #visits = 0;

  /** The bounds of the value, read with a sign. */
  of(value: Value): IntRange {
    const [range, bits] = [this.wrappedOf(value), laneBits(value.type)];
    return isWithin(range, signedRange(bits)) ? range : wholeRange(bits);
  }

  unsignedOf(value: Value): IntRange {
    return asUnsigned(this.wrappedOf(value), laneBits(value.type));
  }

  /** The bounds of the value, read with a sign or without, whichever are known. */
  wrappedOf(value: Value): IntRange {
    const known = this.#known.get(value);
    if (known) return known;
    const bits = laneBits(value.type);
    if (this.#depth++ === 0) this.#visits = 0;
    const found = this.#visits++ < MAX_VISITS ? this.#find(value) : UNKNOWN;
    this.#depth--;
    const fits = isWithin(found, signedRange(bits)) || isWithin(found, unsignedRange(bits));
    const range = fits && isWithin(found, EXACT) && found.least <= found.most ? found : wholeRange(bits);
    this.#known.set(value, range);
    return range;
  }

  /** The extension that restores the value from its low `bits`, if one does. */
  extensionFrom(value: Value, bits: number): "zext" | "sext" | undefined {
    if (isWithin(this.unsignedOf(value), unsignedRange(bits))) return "zext";
    return isWithin(this.of(value), signedRange(bits)) ? "sext" : undefined;
  }

  #find(value: Value): IntRange {
    const number = uniformInt(value);
    if (number !== undefined) return spanning([Number(number)]);
    if (value.kind === "list") {
      return spanning(value.elements.map((lane) => (lane.kind === "int" ? Number(signedValue(lane)) : NaN)));
    }
    if (value.kind !== "instruction") return UNKNOWN;
    const range = unwrappedRange(value, this);
    const mayTighten =
      madeBy(value, "add", "sub") && isWithin(range, signedRange(32)) && range.most - range.least > 255;
    return (mayTighten ? multilinearRange(value, this) : undefined) ?? range;
  }
}

/** Signed bounds that hold for each of some integers. */
export function rangeOfAll(values: readonly Value[]): IntRange {
  const ranges = new RangeAnalysis();
  return hullOf(values.map((value) => ranges.of(value)));
}
