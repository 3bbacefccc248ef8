// Which integer operations can be done on narrower lanes, so that more of them fit in a vector.
import { I16, I8, isConstant, laneBits, uniformInt, type IntType } from "@phiddle/ir";
import { COMMUTE_WITH_TRUNC } from "../analysis/operators.ts";
import { isWithin, rangeOfAll, signedRange, unsignedRange } from "../analysis/ranges.ts";
import { piecesOf } from "./cost.ts";
import type { Bundle, OperationBundle } from "./tree.ts";

const DEEPEST = 6;

export const isExtension = ({ op }: OperationBundle): boolean => op === "zext" || op === "sext";

function commutesWithTruncation({ op, lanes, operands }: OperationBundle, { bits }: IntType): boolean {
  if (op !== "shl" && op !== "lshr" && op !== "ashr") return COMMUTE_WITH_TRUNC.has(op);
  const count = uniformInt(lanes[0]!.operand(1));
  if (count === undefined || count < 0n || count >= bits) return false;
  if (op === "shl") return true;
  return isWithin(rangeOfAll(operands[0]!.lanes), op === "lshr" ? unsignedRange(bits) : signedRange(bits));
}

/** Whether the low bits of a bundle can be had with no wider vector. */
export function canNarrow(bundle: Bundle, type: IntType, depth = 0): boolean {
  if (bundle.kind === "gather") return bundle.lanes.every((lane) => isConstant(lane) || lane === bundle.lanes[0]);
  if (bundle.kind !== "operation" || depth === DEEPEST) return false;
  if (isExtension(bundle)) return laneBits(bundle.lanes[0]!.operand(0).type) <= type.bits;
  return commutesWithTruncation(bundle, type) && bundle.operands.every((part) => canNarrow(part, type, depth + 1));
}

/** The narrowest type that the whole result can be computed in, and the extension that restores it. */
export function narrowFormOf(bundle: OperationBundle): { type: IntType; extension: "sext" | "zext" } | undefined {
  const wide = bundle.lanes[0]!.type;
  if (wide.kind !== "int" || piecesOf(bundle) === 1 || isExtension(bundle)) return undefined;
  const range = rangeOfAll(bundle.lanes);
  for (const type of [I8, I16]) {
    const isSigned = isWithin(range, signedRange(type.bits));
    const fits = isSigned || isWithin(range, unsignedRange(type.bits));
    if (fits && type.bits < wide.bits && canNarrow(bundle, type)) {
      return { type, extension: isSigned ? "sext" : "zext" };
    }
  }
  return undefined;
}
