// How an x86 intrinsic is described. Most come in up to three widths, and work on each 128 bits apart.
import type { Builder } from "../../../edit/builder.ts";
import { concatenate, slice } from "../../../edit/idioms.ts";
import { tabulate } from "../../../support/lists.ts";
import type { Value } from "../../../module.ts";
import { F32, F64, laneBits, laneCount, type Type, vectorType } from "../../../types.ts";
import { exactly, type Intrinsic, type TypeRule } from "../intrinsic.ts";

const BLOCK_BITS = 128;

/** The letter that names each float type, as in `ps` and `pd`, and the extension that brought it. */
export const PRECISIONS = [
  { letter: "s", lane: F32, sse: "sse" },
  { letter: "d", lane: F64, sse: "sse2" },
] as const;

export const filledWith = (lane: Type, bits = BLOCK_BITS): Type => vectorType(bits / laneBits(lane), lane);

/**
 * `names` are those for 128, 256 and 512 bits, parted by spaces, with `-` for a width that has none. The signature is
 * the result and then the parameters. In it, a type stands for a vector of that width with such lanes.
 */
export function x86(
  names: string,
  signature: readonly (Type | TypeRule)[],
  build: Intrinsic["build"],
  more?: Pick<Intrinsic, "effect">,
): Intrinsic[] {
  return names.split(" ").flatMap((name, step) => {
    const bits = BLOCK_BITS << step;
    const [returns, ...params] = signature.map((each) =>
      typeof each === "function" ? each : exactly(filledWith(each, bits)),
    );
    return name === "-" ? [] : [{ name: `x86.${name}`, returns: returns!, params, build, ...more }];
  });
}

/** Computes each 128 bits of the result from the same bits of the operands. */
export function byBlock(builder: Builder, operands: readonly Value[], compute: (blocks: Value[]) => Value): Value {
  const { type } = operands[0]!;
  const count = (laneCount(type) * laneBits(type)) / BLOCK_BITS;
  const blockOf = (vector: Value, index: number): Value => {
    const length = laneCount(vector.type) / count;
    return count === 1 ? vector : slice(builder, vector, index * length, length);
  };
  const results = tabulate(count, (index) => compute(operands.map((operand) => blockOf(operand, index))));
  return concatenate(builder, results);
}

/** Each lane from `chosen` where `isChosen` says so, and else from `other`. */
export function mix(builder: Builder, chosen: Value, other: Value, isChosen: (lane: number) => unknown): Value {
  const length = laneCount(chosen.type);
  const mask = tabulate(length, (lane) => (isChosen(lane) ? lane : length + lane));
  return builder.shuffle(chosen, other, mask);
}
