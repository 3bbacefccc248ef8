// Narrowing to 16-bit lanes. C promotes bytes to 32 bits, but where every result provably fits 16, a vector holds twice
// as many.
import { I16, laneBits, laneCount, madeBy, uniformInt, vectorType } from "@phiddle/ir";
import type { Builder, Instruction, Op, Value } from "@phiddle/ir";
import { isWithin, RangeAnalysis, signedRange, unsignedRange } from "../analysis/ranges.ts";

const [SIGNED, UNSIGNED] = [signedRange(16), unsignedRange(16)];

export function isWidened(value: Value): boolean {
  const extension = madeBy(value, "sext", "zext");
  return extension !== undefined && laneBits(extension.operand(0).type) <= 16;
}

/** What gives the low 16 bits of the result from those of the operands. */
function shortOpOf({ op, operands }: Instruction, ranges: RangeAnalysis): Op | undefined {
  const bySign = (signed: Op | undefined, unsigned: Op | undefined): Op | undefined => {
    if (signed && operands.every((operand) => isWithin(ranges.of(operand), SIGNED))) return signed;
    return operands.every((operand) => isWithin(ranges.of(operand), UNSIGNED)) ? unsigned : undefined;
  };
  const shiftsWithin = (): boolean => {
    const count = uniformInt(operands[1]!);
    return count !== undefined && count >= 0n && count < 16n;
  };
  switch (op) {
    case "add":
    case "sub":
    case "mul":
    case "and":
    case "or":
    case "xor":
      return op;
    case "shl":
      return shiftsWithin() ? op : undefined;
    case "ashr":
      return shiftsWithin() ? bySign(op, "lshr") : undefined;
    case "lshr":
      return shiftsWithin() ? bySign(undefined, op) : undefined;
    case "smin":
      return bySign(op, "umin");
    case "smax":
      return bySign(op, "umax");
    case "umin":
    case "umax":
      return bySign(undefined, op);
    case "abs":
      return bySign(op, undefined);
    default:
      return undefined;
  }
}

/** Whether a wider integer, and all that it is computed from, can be had in 16 bits, signed or not. */
function isShort(value: Value, ranges: RangeAnalysis): boolean {
  if (value.type.kind !== "int" || value.type.bits <= 16) return false;
  const parts = new Set([value]);
  for (const part of parts) {
    const range = ranges.of(part);
    if (!isWithin(range, SIGNED) && !isWithin(range, UNSIGNED)) return false;
    if (part.kind !== "instruction" || isWidened(part)) continue;
    if (!shortOpOf(part, ranges)) return false;
    for (const operand of part.operands) parts.add(operand);
  }
  return true;
}

export function isSignedShort(value: Value): boolean {
  const ranges = new RangeAnalysis();
  return isShort(value, ranges) && isWithin(ranges.of(value), SIGNED);
}

/** Does the instruction on vectors of its operands in 16-bit lanes, if it can, and extends the result. */
export function emitInShorts(inst: Instruction, operands: readonly Value[], builder: Builder): Value | undefined {
  const ranges = new RangeAnalysis();
  const op = isShort(inst, ranges) && shortOpOf(inst, ranges);
  if (!op) return undefined;
  const wide = operands[0]!.type;
  const short = vectorType(laneCount(wide), I16);
  const shorts = operands.map((operand) => builder.cast("trunc", operand, short));
  return builder.cast(isWithin(ranges.of(inst), SIGNED) ? "sext" : "zext", builder.emit(op, short, shorts), wide);
}
