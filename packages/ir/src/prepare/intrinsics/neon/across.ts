// Expansions of the NEON intrinsics that combine lanes: by pairs, across a vector, and in dot products.
import type { Builder } from "../../../edit/builder.ts";
import {
  addNeighbours,
  addPairs,
  by,
  type Combine,
  concatenate,
  evensAndOdds,
  intsLike,
  widen,
} from "../../../edit/idioms.ts";
import type { Value } from "../../../module.ts";
import type { Op } from "../../../ops.ts";
import { I8, laneBits, laneCount, vectorType } from "../../../types.ts";
import { preferringNumbers } from "../generic/float.ts";
import {
  both,
  FLOATS,
  INT,
  type Intrinsic,
  type IntrinsicCall,
  laneOf,
  like,
  RESULT,
  type TypeRule,
  uniform,
} from "../intrinsic.ts";
import { FLOAT_REGISTER, INT_REGISTER, type Sign, SIGNS } from "./signatures.ts";

const FLOAT_EXTREMA: Readonly<Record<string, Combine>> = {
  fmin: by("minimum"),
  fmax: by("maximum"),
  fminnm: (builder, left, right) => preferringNumbers(builder, "minimum", left, right),
  fmaxnm: (builder, left, right) => preferringNumbers(builder, "maximum", left, right),
};

/** Neighbours first, which fixes the order of a float sum. */
function fold(builder: Builder, vector: Value, combine: Combine): Value {
  while (laneCount(vector.type) > 1) vector = combine(builder, ...evensAndOdds(builder, vector));
  return builder.extractElement(vector, 0);
}

function pairwise(name: string, lanes: TypeRule, combine: Combine): Intrinsic {
  return uniform(name, lanes, 2, (b, call) => combine(b, ...evensAndOdds(b, concatenate(b, call.args))));
}

function acrossFloats(name: string, combine: Combine): Intrinsic {
  return { name, returns: laneOf(0), params: [FLOAT_REGISTER], build: (b, call) => fold(b, call.arg(0), combine) };
}

function acrossInts(name: string, op: Op, sign: Sign, isLong = false): Intrinsic {
  return {
    name,
    returns: INT,
    params: [INT_REGISTER],
    build(builder, call) {
      const vector = isLong ? widen(builder, call.arg(0), sign.isSigned) : call.arg(0);
      return builder.resize(fold(builder, vector, by(op)), call.type, sign.extend);
    },
  };
}

/** Each sum gets the four products of the bytes that lie over it. */
function dotProduct(name: string, extensions: readonly Sign["extend"][]): Intrinsic {
  const build = (builder: Builder, call: IntrinsicCall): Value => {
    const wide = intsLike(call.arg(1).type, 32);
    const [left, right] = extensions.map((extend, place) => builder.cast(extend, call.arg(place + 1), wide));
    return builder.binary("add", call.arg(0), addNeighbours(builder, builder.binary("mul", left!, right!), 4));
  };
  const bytes: TypeRule = (type, call) => type === vectorType(4 * laneCount(call.type), I8);
  return {
    name,
    returns: both(INT_REGISTER, (type) => laneBits(type) === 32),
    params: [RESULT, bytes, like(1)],
    build,
  };
}

function ofSign(sign: Sign): Intrinsic[] {
  const { letter, isSigned, extend } = sign;
  return [
    ...([`${letter}min`, `${letter}max`] as const).flatMap((op) => [
      uniform(op, INT_REGISTER, 2, (b, call) => b.binary(op, call.arg(0), call.arg(1))),
      pairwise(`${op}p`, INT_REGISTER, by(op)),
      acrossInts(`${op}v`, op, sign),
    ]),
    acrossInts(`${letter}addv`, "add", sign),
    acrossInts(`${letter}addlv`, "add", sign, true),
    dotProduct(`${letter}dot`, [extend, extend]),
    {
      name: `${letter}addlp`,
      returns: INT_REGISTER,
      params: [INT_REGISTER],
      requires: ({ type, args: [vector] }) =>
        laneBits(type) === 2 * laneBits(vector!.type) && 2 * laneCount(type) === laneCount(vector!.type),
      build: (b, call) => addPairs(b, widen(b, call.arg(0), isSigned)),
    },
  ];
}

export const ACROSS: readonly Intrinsic[] = [
  ...SIGNS.flatMap(ofSign),
  dotProduct("usdot", ["zext", "sext"]),
  pairwise("addp", INT_REGISTER, by("add")),
  // Older releases had `addp` for floats too.
  ...["faddp", "addp"].map((name) => pairwise(name, FLOAT_REGISTER, by("fadd"))),
  acrossFloats("faddv", by("fadd")),
  ...Object.entries(FLOAT_EXTREMA).flatMap(([name, combine]) => [
    uniform(name, FLOATS, 2, (b, call) => combine(b, call.arg(0), call.arg(1))),
    pairwise(`${name}p`, FLOAT_REGISTER, combine),
    acrossFloats(`${name}v`, combine),
  ]),
];
