// Bit-precise propagation of undef, as in Valgrind's Memcheck: which bits of a result are undef, given those of the
// operands. clang's bit-fields need it, since they load uninitialised bytes and mask them.
//
//   and (undef), 0x0f     =>     only the low four bits are undef
//
// Ops with no rule make the whole result undef. Undef bits are 0 in a lane's `bits`.
import { compareInts, evaluateInt, type Op, type Predicate } from "@phiddle/ir";
import type { State } from "../state.ts";
import { definedLane, isPoison, type Lane, maskOf, undefBits } from "../values/lanes.ts";
import { count } from "./stubs/side-effects.ts";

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

/** `freeze` gives 0 for poison and undef bits, unless the inputs have values for it. */
export function freezeLane(state: State, lane: Lane, width: number): Lane {
  if (!lane.taint) return lane;
  state.onFreeze?.(width);
  const { frozen = [] } = state.invocation;
  const chosen = frozen.length > 0 ? frozen[count(state, "frozen lanes", Infinity) % frozen.length]! : 0n;
  const value = BigInt.asUintN(width, chosen);
  return isPoison(lane) ? definedLane(value) : definedLane(lane.bits ^ (value & lane.taint.undef), lane.provenance);
}
