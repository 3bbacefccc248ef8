// The points of a line plot: no more than its pixels can show, with every peak kept.
import type { Tensor } from "@phiddle/protocol";
import { type Oddity, oddityAt } from "./elements.ts";

interface Trace {
  /** Indices in order. An odd element among them breaks the line. */
  readonly points: readonly number[];
  readonly oddities: readonly (readonly [index: number, oddity: Oddity])[];
}

/** Of each of `buckets` stretches, its least and greatest elements and its first odd one. */
export function traceOf(tensor: Tensor, buckets: number): Trace {
  const { elements } = tensor;
  const stride = Math.ceil(elements.length / buckets);
  const points: number[] = [];
  const oddities: [number, Oddity][] = [];
  for (let start = 0; start < elements.length; start += stride) {
    const { least, greatest, odd } = landmarks(tensor, start, Math.min(start + stride, elements.length));
    if (odd !== undefined) oddities.push([odd, oddityAt(tensor, odd)!]);
    const kept = [...new Set([least, greatest, odd])].filter((index) => index !== undefined);
    points.push(...kept.toSorted((one, other) => one - other));
  }
  return { points, oddities };
}

function landmarks(tensor: Tensor, start: number, end: number): { least?: number; greatest?: number; odd?: number } {
  const { elements } = tensor;
  let least: number | undefined;
  let greatest: number | undefined;
  let odd: number | undefined;
  for (let index = start; index < end; index++) {
    if (oddityAt(tensor, index)) {
      odd ??= index;
      continue;
    }
    if (least === undefined || elements[index]! < elements[least]!) least = index;
    if (greatest === undefined || elements[index]! > elements[greatest]!) greatest = index;
  }
  return { least, greatest, odd };
}
