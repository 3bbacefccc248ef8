// A guess for a call that is too large for trials: its data is chosen on a miniature, and its extents are extrapolated.
import type { Fill } from "@phiddle/protocol";
import { dtypeBits, isFloatDtype, isUnsignedDtype, type NumberDtype } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import type { Given } from "../given.ts";
import { Guess } from "../guess.ts";
import { type Effort, probe, type Probe } from "../probe.ts";
import { search } from "../search.ts";
import type { Sketch } from "../sketch.ts";
import { extrapolate, type Sample } from "./extrapolate.ts";
import type { Filler, Scale } from "./given-sizes.ts";
import { type Miniature, type Point, STEPS_OF_MINIATURE } from "./miniature.ts";
import type { Term } from "./terms.ts";

/** In steps. */
const MOST_EFFORT = 30_000_000;
const WIDEST_BITS = 24;

/** A call whose inputs can be made at any scale. */
export interface Model {
  readonly miniature: Miniature;
  /** What the extents of its buffers may be products of, the likeliest first. */
  readonly terms: readonly Term[];
  readonly givenAt: (scale: Scale, fill?: Filler) => Given;
}

export interface Enlarged {
  readonly guess: Guess;
  /** False if only a run on the real data can tell how far it reaches. */
  readonly isPredicted: boolean;
}

function wideFill(dtype: NumberDtype): Fill {
  const bits = isFloatDtype(dtype) ? 12 : Math.min(WIDEST_BITS, dtypeBits(dtype));
  const low = isUnsignedDtype(dtype) || bits === 1 ? 0 : -(2 ** (bits - 1));
  return { kind: "random", low, high: low + 2 ** bits - 1, seed: 1 };
}

/** The profiles of the buffers whose length depends on how far the run reaches. */
function elasticSketches({ buffers, sketches }: Probe): Sketch[] {
  const drawn = buffers.flatMap(({ value, isGiven }) => (isGiven ? [] : (sketches.get(value) ?? [])));
  return [...new Set(drawn)].filter(({ isMemref, range }) => !isMemref && !range);
}

export function scaleUp(entryPoint: EntryPoint, given: Given, { miniature, terms, givenAt }: Model): Enlarged {
  const { best } = search(entryPoint, givenAt(miniature.scaleAt(miniature.small)));
  const sketches = elasticSketches(best.probe);
  const effort: Effort = { spent: 0 };

  function measure(point: Point, fill?: Filler): Sample | undefined {
    if (effort.spent > MOST_EFFORT) return undefined;
    const sized = givenAt(miniature.scaleAt(point), fill);
    const result = probe(new Guess(entryPoint, sized, best.guess.choice), false, STEPS_OF_MINIATURE, effort);
    if (!result.outcome || result.outcome.fault) return undefined;
    const extents = elasticSketches(result).flatMap(({ lead, extent }) => [lead, extent]);
    return extents.length === 2 * sketches.length ? { extents, work: result.outcome.work } : undefined;
  }

  const guess = best.guess.resized(given);
  if (sketches.length === 0) return { guess, isPredicted: true };
  const [plain, wide] = [undefined, wideFill].map((fill) => measure(miniature.tiny, fill)?.extents.join());
  const extents = plain === undefined ? undefined : extrapolate(measure, miniature, terms);
  // A table of pointers needs a profile for each slot, which only a trial adds.
  const isPlain = sketches.map((sketch, index) => {
    const hasGrown = extents && sketch.stretch(extents[2 * index]!, extents[2 * index + 1]!);
    return sketch.isTouched ? !(hasGrown && (sketch.dtype === "ptr" || sketch.hasStrayed)) : sketch.declaredSize > 0;
  });
  return { guess, isPredicted: extents !== undefined && plain === wide && isPlain.every(Boolean) };
}
