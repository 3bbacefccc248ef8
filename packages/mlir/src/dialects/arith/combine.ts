// The ways in which reductions and atomic updates join two values.
import { laneBits, laneType, numberOf, type Builder, type Constant, type Op, type Type, type Value } from "@phiddle/ir";

/** As on integers, where a kind takes both. */
export const COMBINERS = {
  add: "add",
  mul: "mul",
  minui: "umin",
  minsi: "smin",
  maxui: "umax",
  maxsi: "smax",
  minnumf: "minnum",
  maxnumf: "maxnum",
  minimumf: "minimum",
  maximumf: "maximum",
  and: "and",
  or: "or",
  xor: "xor",
} as const satisfies Record<string, Op>;

export type CombiningKind = keyof typeof COMBINERS;

const isFloat = (type: Type): boolean => laneType(type).kind === "float";

/** `flags` are fast-math flags, which integers ignore. */
export function combine(b: Builder, kind: CombiningKind, left: Value, right: Value, flags = 0): Value {
  if (!isFloat(left.type)) return b.binary(COMBINERS[kind], left, right);
  return b.binary(kind === "add" || kind === "mul" ? `f${kind}` : COMBINERS[kind], left, right, flags);
}

/** What leaves every value as it is when combined with it: so -0.0 for a float sum. */
export function identityOf(kind: CombiningKind, type: Type): Constant {
  const signBit = 1n << BigInt(laneBits(type) - 1);
  const identities: Record<CombiningKind, number | bigint> = {
    add: -0,
    mul: 1,
    minui: -1,
    minsi: signBit - 1n,
    maxui: 0,
    maxsi: signBit,
    minnumf: NaN,
    maxnumf: NaN,
    minimumf: Infinity,
    maximumf: -Infinity,
    and: -1,
    or: 0,
    xor: 0,
  };
  return numberOf(type, identities[kind]);
}

/** What a reduction starts from, and so gives for no terms. MLIR starts a float sum from 0.0. */
export const emptyReduction = (kind: CombiningKind, type: Type): Constant =>
  kind === "add" ? numberOf(type, 0) : identityOf(kind, type);
