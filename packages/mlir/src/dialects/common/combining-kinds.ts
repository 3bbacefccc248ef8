// The ways in which reductions and atomic updates combine two values.
import { type Builder, type Constant, laneBits, laneType, numberOf, type Op, type Type, type Value } from "@phiddle/ir";

// The ways in which reductions and atomic updates join two values.

/** The IR op for each kind. `add` and `mul` become `fadd` and `fmul` on floats. */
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

/** The identity element of a kind, such as -0.0 for a float sum. */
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

/**
 * The kinds of `memref.atomic_rmw`, which are also the reductions of `affine.parallel`, in the order by which the
 * generic form numbers them. The names of those on floats end in `f`.
 */
export const ATOMIC_KINDS: readonly (readonly [string, CombiningKind | undefined])[] = [
  ["addf", "add"],
  ["addi", "add"],
  ["andi", "and"],
  ["assign", undefined],
  ["maximumf", "maximumf"],
  ["maxnumf", "maxnumf"],
  ["maxs", "maxsi"],
  ["maxu", "maxui"],
  ["minimumf", "minimumf"],
  ["minnumf", "minnumf"],
  ["mins", "minsi"],
  ["minu", "minui"],
  ["mulf", "mul"],
  ["muli", "mul"],
  ["ori", "or"],
  ["xori", "xor"],
];

/** The index in `ATOMIC_KINDS`, or -1. Older releases wrote `minf` and `maxf`. */
export function atomicKindNumber(spelling: string): number {
  const current = spelling.replace(/^(min|max)f$/, "$1imumf");
  return ATOMIC_KINDS.findIndex(([name]) => name === current);
}
