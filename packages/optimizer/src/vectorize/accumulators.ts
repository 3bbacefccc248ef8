// A reduction in lanes: each lane folds its own iterations, and the lanes are folded after the loop.
import { laneCount, numberOf, vectorType, type Builder, type Op, type Value } from "@phiddle/ir";

/** The other operators give the same result however often a value takes part. */
const NEUTRAL: Partial<Record<Op, number>> = { add: 0, xor: 0, mul: 1, fadd: -0, fmul: 1 };

export function emitFirstLanes(op: Op, initial: Value, lanes: number, builder: Builder): Value {
  const neutral = NEUTRAL[op];
  if (neutral === undefined) return builder.splat(initial, lanes);
  return builder.insertElement(numberOf(vectorType(lanes, initial.type), neutral), initial, 0);
}

/** Folds the upper half onto the lower until one lane is left. */
export function emitTotal(op: Op, vector: Value, builder: Builder): Value {
  const half = laneCount(vector.type) / 2;
  if (half === 1) return builder.binary(op, builder.extractElement(vector, 0), builder.extractElement(vector, 1));
  const halfFrom = (first: number): Value =>
    builder.shuffle(
      vector,
      undefined,
      Array.from({ length: half }, (_, lane) => first + lane),
    );
  return emitTotal(op, builder.binary(op, halfFrom(0), halfFrom(half)), builder);
}
