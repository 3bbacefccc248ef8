// The types that NEON's intrinsics take.
import { laneBits, laneCount, type Type } from "../../../types.ts";
import { both, FLOATS, INTS, shapedLike, type TypeRule } from "../intrinsic.ts";

const bitsOf = (type: Type): number => laneCount(type) * laneBits(type);

/** A vector that fills a register or half of one. */
const REGISTER: TypeRule = (type) => type.kind === "vector" && [64, 128].includes(bitsOf(type));

/** A scalar or a vector. */
export const INTEGERS = both(INTS, (type) => [8, 16, 32, 64].includes(laneBits(type)));
export const INT_REGISTER = both(INTEGERS, REGISTER);
export const FLOAT_REGISTER = both(FLOATS, REGISTER);
export const ANY_REGISTER: TypeRule = (type, call) => INT_REGISTER(type, call) || FLOAT_REGISTER(type, call);

/** Integers with as many lanes as the first argument, and `factor` times as wide. */
export function widerBy(factor: number): TypeRule {
  return both(
    both(INTEGERS, shapedLike(0)),
    (type, call) => INTS(call.arg(0).type, call) && laneBits(type) === factor * laneBits(call.arg(0).type),
  );
}

export const SIGNS = [
  { letter: "s", isSigned: true, extend: "sext", shiftRight: "ashr" },
  { letter: "u", isSigned: false, extend: "zext", shiftRight: "lshr" },
] as const;

export type Sign = (typeof SIGNS)[number];
