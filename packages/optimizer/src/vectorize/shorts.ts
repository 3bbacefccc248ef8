// C works on bytes in 32 bits. Where every result is known to fit 16, a vector holds twice as many.
import { I16, laneBits, laneCount, signedValue, vectorType } from "@phiddle/ir";
import type { Builder, Instruction, Op, Value } from "@phiddle/ir";

const DEEPEST = 6;

/** The least and the greatest value. */
type Range = readonly [number, number];

const UNSIGNED_TWINS: Partial<Record<Op, Op>> = { ashr: "lshr", smin: "umin", smax: "umax" };

const fitsSigned = ([low, high]: Range): boolean => low >= -0x8000 && high <= 0x7fff;
const fitsUnsigned = ([low, high]: Range): boolean => low >= 0 && high <= 0xffff;
const spanOf = (...values: number[]): Range => [Math.min(...values), Math.max(...values)];

function resultRange(op: Op, left: Range, right: Range): Range | undefined {
  const atCorners = (apply: (a: number, b: number) => number): Range =>
    spanOf(...left.flatMap((a) => right.map((b) => apply(a, b))));
  const areUnsigned = fitsUnsigned(left) && fitsUnsigned(right);
  const areAlike = areUnsigned || (fitsSigned(left) && fitsSigned(right));
  const isShiftCount = right[0] === right[1] && right[0] >= 0 && right[0] < 16;
  switch (op) {
    case "add":
      return atCorners((a, b) => a + b);
    case "sub":
      return atCorners((a, b) => a - b);
    case "mul":
      return atCorners((a, b) => a * b);
    case "shl":
      return isShiftCount ? atCorners((a, b) => a << b) : undefined;
    case "ashr":
    case "lshr":
      return isShiftCount && (op === "ashr" || areUnsigned) ? atCorners((a, b) => a >> b) : undefined;
    case "smin":
    case "umin":
      return (op === "smin" ? areAlike : areUnsigned) ? atCorners(Math.min) : undefined;
    case "smax":
    case "umax":
      return (op === "smax" ? areAlike : areUnsigned) ? atCorners(Math.max) : undefined;
    case "and":
      return areUnsigned ? [0, Math.min(left[1], right[1])] : undefined;
    case "abs":
      return fitsSigned(left) ? [0, Math.max(-left[0], left[1])] : undefined;
    default:
      return undefined;
  }
}

function rangeOf(value: Value, depth: number): Range | undefined {
  if (value.kind === "int") return spanOf(Number(signedValue(value)));
  if (value.kind !== "instruction" || depth > DEEPEST || value.operands.length === 0) return undefined;
  if (value.op === "sext" || value.op === "zext") {
    const count = 2 ** laneBits(value.operand(0).type);
    return value.op === "zext" ? [0, count - 1] : [-count / 2, count / 2 - 1];
  }
  const left = shortRangeOf(value.operand(0), depth + 1);
  const right = left && shortRangeOf(value.operands.at(-1)!, depth + 1);
  return left && right && resultRange(value.op, left, right);
}

/** Of a wider integer, if it and all that it is computed from fit 16 bits, signed or not. */
function shortRangeOf(value: Value, depth = 0): Range | undefined {
  const range = value.type.kind === "int" && laneBits(value.type) > 16 ? rangeOf(value, depth) : undefined;
  return range && (fitsSigned(range) || fitsUnsigned(range)) ? range : undefined;
}

export function isSignedShort(value: Value): boolean {
  const range = shortRangeOf(value);
  return range !== undefined && fitsSigned(range);
}

/** Does the instruction on vectors of its operands in 16-bit lanes, if it can, and extends the result. */
export function emitInShorts(inst: Instruction, operands: readonly Value[], builder: Builder): Value | undefined {
  const range = inst.op === "sext" || inst.op === "zext" ? undefined : shortRangeOf(inst);
  if (!range) return undefined;
  const wide = operands[0]!.type;
  const short = vectorType(laneCount(wide), I16);
  const op = inst.operands.every(isSignedShort) ? inst.op : (UNSIGNED_TWINS[inst.op] ?? inst.op);
  const shorts = operands.map((operand) => builder.cast("trunc", operand, short));
  return builder.cast(fitsSigned(range) ? "sext" : "zext", builder.emit(op, short, shorts), wide);
}
