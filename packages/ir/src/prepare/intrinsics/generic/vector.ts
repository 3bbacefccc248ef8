// Expansions of the intrinsics that rearrange or number the lanes of vectors.
import type { Builder } from "../../../edit/builder.ts";
import { concatenate, lengthen, slice, structFrom } from "../../../edit/idioms.ts";
import { type Constant, listConstant, numberOf } from "../../../constants.ts";
import { tabulate } from "../../../support/lists.ts";
import type { Value } from "../../../module.ts";
import { I1, laneBits, laneCount, laneType, memberType, type Type, withLaneType } from "../../../types.ts";
import {
  both,
  IMMEDIATE_I32,
  IMMEDIATE_I64,
  INT,
  type Intrinsic,
  INTS,
  lanesLike,
  like,
  RESULT,
  structOf,
  type TypeRule,
  uniform,
  VECTOR,
} from "../intrinsic.ts";

const MASK: TypeRule = (type) => type.kind === "vector" && type.element === I1;
const INTERLEAVE_FACTORS = [2, 3, 4, 5, 6, 7, 8];

function vectorOf(type: Type, at: (index: number) => number): Constant {
  return listConstant(
    type,
    tabulate(laneCount(type), at).map((number) => numberOf(laneType(type), number)),
  );
}

const fitsAt = (start: number, part: Type, whole: Type): boolean =>
  start >= 0 && start + laneCount(part) <= laneCount(whole);

/** A window on the two vectors joined. */
function splice(name: string, startOf: (offset: number, length: number) => number): Intrinsic {
  return {
    name,
    returns: VECTOR,
    params: [RESULT, RESULT, IMMEDIATE_I32],
    requires(call) {
      const start = startOf(call.immediate(2), laneCount(call.type));
      return start >= 0 && start <= laneCount(call.type);
    },
    build(builder, call) {
      const start = startOf(call.immediate(2), laneCount(call.type));
      return builder.shuffle(
        call.arg(0),
        call.arg(1),
        tabulate(laneCount(call.type), (index) => start + index),
      );
    },
  };
}

const INSERT: Intrinsic = {
  name: "vector.insert",
  returns: VECTOR,
  params: [RESULT, lanesLike(0), IMMEDIATE_I64],
  requires: (call) => fitsAt(call.immediate(2), call.arg(1).type, call.type),
  build(builder, call) {
    const length = laneCount(call.type);
    const start = call.immediate(2);
    const end = start + laneCount(call.arg(1).type);
    const mask = tabulate(length, (index) => (index >= start && index < end ? length + index - start : index));
    return builder.shuffle(call.arg(0), lengthen(builder, call.arg(1), length), mask);
  },
};

const EXTRACT: Intrinsic = {
  name: "vector.extract",
  returns: lanesLike(0),
  params: [VECTOR, IMMEDIATE_I64],
  requires: (call) => fitsAt(call.immediate(1), call.type, call.arg(0).type),
  build: (builder, call) => slice(builder, call.arg(0), call.immediate(1), laneCount(call.type)),
};

export function interleaved(builder: Builder, vectors: readonly Value[]): Value {
  const [factor, length] = [vectors.length, laneCount(vectors[0]!.type)];
  const mask = tabulate(factor * length, (index) => (index % factor) * length + Math.floor(index / factor));
  return builder.shuffle(concatenate(builder, vectors), undefined, mask);
}

function interleave(factor: number): Intrinsic {
  return {
    name: `vector.interleave${factor}`,
    returns: lanesLike(0),
    params: tabulate(factor, () => both(VECTOR, like(0))),
    requires: (call) => laneCount(call.type) === factor * laneCount(call.arg(0).type),
    build: (builder, call) => interleaved(builder, call.args),
  };
}

function deinterleave(factor: number): Intrinsic {
  const part: TypeRule = (type, call) => factor * laneCount(type) === laneCount(call.arg(0).type);
  return {
    name: `vector.deinterleave${factor}`,
    returns: structOf(...tabulate(factor, () => both(lanesLike(0), part))),
    params: [VECTOR],
    build(builder, call) {
      const length = laneCount(memberType(call.type, 0)!);
      const parts = tabulate(factor, (start) => slice(builder, call.arg(0), start, length, factor));
      return structFrom(builder, call.type, parts);
    },
  };
}

/** The sums do not wrap. A saturated one is never below the bound, so it does as well. */
const ACTIVE_LANE_MASK: Intrinsic = {
  name: "get.active.lane.mask",
  returns: MASK,
  params: [INT, like(0)],
  build(builder, call) {
    const length = laneCount(call.type);
    const most = 2 ** laneBits(call.arg(0).type) - 1;
    const steps = vectorOf(withLaneType(call.type, call.arg(0).type), (index) => Math.min(index, most));
    const indices = builder.binary("uadd.sat", builder.splat(call.arg(0), length), steps);
    return builder.compare("ult", indices, builder.splat(call.arg(1), length));
  },
};

export const VECTOR_INTRINSICS: readonly Intrinsic[] = [
  uniform("vector.reverse", VECTOR, 1, (builder, call) =>
    slice(builder, call.arg(0), laneCount(call.type) - 1, laneCount(call.type), -1),
  ),
  splice("vector.splice", (offset, length) => (offset < 0 ? length + offset : offset)),
  splice("vector.splice.left", (offset) => offset),
  splice("vector.splice.right", (offset, length) => length - offset),
  INSERT,
  EXTRACT,
  ...INTERLEAVE_FACTORS.flatMap((factor) => [interleave(factor), deinterleave(factor)]),
  ACTIVE_LANE_MASK,
  {
    ...uniform("stepvector", both(VECTOR, INTS), 0, (_, call) => vectorOf(call.type, (index) => index)),
    isInline: true,
  },
];
