// Min-max decimation for a line plot. The elements are split into one bucket for each pixel, and only the least and the
// greatest of each are drawn, so no peak is lost. A bucket also keeps its first special value, such as a NaN.
//
//   [1 9 2 3 | 5 4 nan 6]   =>   [1 9 | 4 nan 6]
import type { Tensor } from "@phiddle/protocol";
import { specialAt, type SpecialValue } from "../elements.ts";

interface Decimated {
  /** Indices in order. A special value among them breaks the line. */
  readonly points: readonly number[];
  readonly specials: readonly (readonly [index: number, special: SpecialValue])[];
}

export function decimate(tensor: Tensor, buckets: number): Decimated {
  const { elements } = tensor;
  const stride = Math.ceil(elements.length / buckets);
  const points: number[] = [];
  const specials: [number, SpecialValue][] = [];
  for (let start = 0; start < elements.length; start += stride) {
    const { least, greatest, firstSpecial } = extremesOf(tensor, start, Math.min(start + stride, elements.length));
    if (firstSpecial !== undefined) specials.push([firstSpecial, specialAt(tensor, firstSpecial)!]);
    const kept = [...new Set([least, greatest, firstSpecial])].filter((index) => index !== undefined);
    points.push(...kept.toSorted((one, other) => one - other));
  }
  return { points, specials };
}

function extremesOf(
  tensor: Tensor,
  start: number,
  end: number,
): { least?: number; greatest?: number; firstSpecial?: number } {
  const { elements } = tensor;
  let least: number | undefined;
  let greatest: number | undefined;
  let firstSpecial: number | undefined;
  for (let index = start; index < end; index++) {
    if (specialAt(tensor, index)) {
      firstSpecial ??= index;
      continue;
    }
    if (least === undefined || elements[index]! < elements[least]!) least = index;
    if (greatest === undefined || elements[index]! > elements[greatest]!) greatest = index;
  }
  return { least, greatest, firstSpecial };
}
