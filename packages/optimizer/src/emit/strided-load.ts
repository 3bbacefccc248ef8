// Loads of elements that lie a few apart, as whole vectors from which a shuffle picks them.
import { alignAt, Builder, concatenate, Instruction, tabulate, vectorType, type Value } from "@phiddle/ir";
import { accessedSize } from "../analysis/accesses.ts";
import { VECTOR_BITS } from "../simd.ts";
import { offsetPointer } from "./addresses.ts";

/** Whether whole-vector loads take fewer loads than there are lanes. `stride` and `size` are in bytes. */
export const isDense = (stride: bigint | undefined, size: bigint): boolean =>
  stride !== undefined && stride > size && stride % size === 0n && stride * 8n <= VECTOR_BITS / 2;

/** Reads nothing past the last element, and so stays within their object. */
export function emitStridedLoad(
  load: Instruction,
  pointer: Value,
  lanes: number,
  stride: bigint,
  builder: Builder,
): Value {
  const size = accessedSize(load);
  const gap = Number(stride) / size;
  const length = Math.min(lanes, VECTOR_BITS / 8 / size);
  const lastStart = (lanes - 1) * gap + 1 - length;
  const starts = tabulate(Math.ceil(lastStart / length) + 1, (index) => Math.min(index * length, lastStart));
  const parts = starts.map((start) =>
    builder.load(
      vectorType(length, load.type),
      offsetPointer(builder, pointer, start * size),
      alignAt(load.align, size),
    ),
  );
  const padding = (starts.length - 1) * length - lastStart;
  const picks = tabulate(lanes, (lane) => (lane * gap < lastStart ? lane * gap : lane * gap + padding));
  return builder.shuffle(concatenate(builder, parts), undefined, picks);
}
