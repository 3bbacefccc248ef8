// A rule that follows a field of an integer back to where it was packed, as when a struct is passed in a register.
//
//   %p = or (zext %a), (shl (zext %b), 32);  trunc (lshr %p, 32)     =>     %b
import { laneBits, madeBy, uniformInt, type Value, zeroOf } from "@phiddle/ir";
import type { CombineRule } from "./rule.ts";

const DEEPEST = 12;

/**
 * The value that is exactly the bits from `low` up to `low + width` of a packed integer: `"zero"` if none of them is
 * set, and `undefined` if they have no one source.
 */
export function fieldOf(packed: Value, low: number, width: number, depth = 0): Value | "zero" | undefined {
  const bits = laneBits(packed.type);
  if (low >= bits || low + width <= 0) return "zero";
  if (low < 0 || low + width > bits) return undefined;
  if (width === bits) return packed;
  if (packed.kind === "int") return BigInt.asUintN(width, packed.value >> BigInt(low)) === 0n ? "zero" : undefined;
  if (packed.kind !== "instruction" || depth > DEEPEST) return undefined;
  const within = (index: number, from = low): Value | "zero" | undefined =>
    fieldOf(packed.operand(index), from, width, depth + 1);
  const constant = packed.operands.length === 2 ? uniformInt(packed.operand(1)) : undefined;
  switch (packed.op) {
    case "zext":
    case "trunc":
      return within(0);
    case "shl":
    case "lshr":
      if (constant === undefined || constant < 0n) return undefined;
      return within(0, packed.op === "shl" ? low - Number(constant) : low + Number(constant));
    case "and": {
      const mask = constant === undefined ? undefined : BigInt.asIntN(width, constant >> BigInt(low));
      if (mask === 0n) return "zero";
      return mask === -1n ? within(0) : undefined;
    }
    case "or": {
      const right = within(1);
      const left = right && within(0);
      if (left === "zero") return right;
      return right === "zero" ? left : undefined;
    }
    default:
      return undefined;
  }
}

export const combineField: CombineRule = ({ op, type, operands: [packed] }) => {
  if (op !== "trunc" || !madeBy(packed, "or", "lshr")) return undefined;
  const field = fieldOf(packed!, 0, laneBits(type));
  return field === "zero" ? zeroOf(type) : field;
};
