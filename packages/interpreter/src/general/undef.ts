// Which bits of a result are undef, when some bits of the operands are. Undef bits are 0 in the operands' `bits`.
import { compareInts, evaluateInt, type Op, type Predicate } from "@phiddle/ir";
import { maskOf, undefBits, type Lane } from "../values/lanes.ts";

/** A carry can reach every bit above the lowest undef one. */
const fromLowest = (mask: bigint): bigint => -(mask & -mask);

/** For an op of the `integer` family. The mask may run past the width. */
export function undefOfInteger(op: Op, width: number, operands: readonly Lane[]): bigint {
  const [a, b = a, c = b] = operands as [Lane, ...Lane[]];
  const [undefA, undefB] = [undefBits(a), undefBits(b)];
  const onMasks = (...masks: [bigint, bigint, bigint?]): bigint => {
    const moved = evaluateInt(op, 0, width, ...masks);
    return typeof moved === "bigint" ? moved : -1n;
  };
  switch (op) {
    case "and":
      return (undefA | undefB) & (a.bits | undefA) & (b.bits | undefB);
    case "or":
      return (undefA | undefB) & ~(a.bits | b.bits);
    case "xor":
      return undefA | undefB;
    case "add":
    case "sub":
      return fromLowest(undefA | undefB);
    case "mul":
      return fromLowest(undefA * (b.bits | undefB)) | fromLowest(undefB * (a.bits | undefA));
    case "shl":
    case "lshr":
    case "ashr":
      return undefB ? -1n : onMasks(undefA, b.bits);
    case "fshl":
    case "fshr":
      return undefBits(c) ? -1n : onMasks(undefA, undefB, c.bits);
    default:
      return -1n;
  }
}

/** The result, if it is the same whatever the undef bits are. */
export function compareUndef(predicate: Predicate, width: number, a: Lane, b: Lane): boolean | undefined {
  if (predicate === "eq" || predicate === "ne") {
    const differ = (a.bits ^ b.bits) & ~(undefBits(a) | undefBits(b));
    return differ ? predicate === "ne" : undefined;
  }
  const sign = predicate[0] === "s" ? ~maskOf(width - 1) : 0n;
  const least = (lane: Lane): bigint => lane.bits | (undefBits(lane) & sign);
  const most = (lane: Lane): bigint => lane.bits | (undefBits(lane) & ~sign);
  const result = compareInts(predicate, width, least(a), most(b));
  return result === compareInts(predicate, width, most(a), least(b)) ? result : undefined;
}
