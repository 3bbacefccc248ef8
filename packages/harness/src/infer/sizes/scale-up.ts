// A guess for a call that is too large for trials: its data is chosen on a miniature, and its extents are extrapolated.
import type { Fill } from "@phiddle/protocol";
import { dtypeBits, isFloatDtype, isUnsignedDtype, type NumberDtype } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import type { GivenInputs } from "../given.ts";
import { InputCandidate } from "../guess.ts";
import { type Effort, probe, type ProbeResult } from "../probe.ts";
import { search } from "../search.ts";
import type { BufferProfile } from "../sketch.ts";
import { extrapolate, type Measurement } from "./extrapolate.ts";
import type { FillChooser, SizeScale } from "./given-sizes.ts";
import { type ScaleModel, type ModelPoint, SCALE_MODEL_STEPS } from "./miniature.ts";
import type { SizeTerm } from "./terms.ts";

/** In steps. */
const MOST_EFFORT = 30_000_000;
const WIDEST_BITS = 24;

/** A call whose inputs can be made at any scale. */
export interface ScalableCall {
  readonly scaleModel: ScaleModel;
  /** What the extents of its buffers may be products of, the likeliest first. */
  readonly terms: readonly SizeTerm[];
  readonly givenAt: (scale: SizeScale, fill?: FillChooser) => GivenInputs;
}

export interface ScaledUp {
  readonly candidate: InputCandidate;
  /** False if only a run on the real data can tell how far it reaches. */
  readonly isPredicted: boolean;
}

function wideFill(dtype: NumberDtype): Fill {
  const bits = isFloatDtype(dtype) ? 12 : Math.min(WIDEST_BITS, dtypeBits(dtype));
  const low = isUnsignedDtype(dtype) || bits === 1 ? 0 : -(2 ** (bits - 1));
  return { kind: "random", low, high: low + 2 ** bits - 1, seed: 1 };
}

/** The profiles of the buffers whose length depends on how far the run reaches. */
function elasticProfilees({ buffers, profilees }: ProbeResult): BufferProfile[] {
  const generated = buffers.flatMap(({ value, isGiven }) => (isGiven ? [] : (profilees.get(value) ?? [])));
  return [...new Set(generated)].filter(({ isMemref, range }) => !isMemref && !range);
}

export function scaleUp(entryPoint: EntryPoint, given: GivenInputs, { scaleModel, terms, givenAt }: ScalableCall): ScaledUp {
  const { best } = search(entryPoint, givenAt(scaleModel.scaleAt(scaleModel.small)));
  const profilees = elasticProfilees(best.probe);
  const effort: Effort = { spent: 0 };

  function measure(point: ModelPoint, fill?: FillChooser): Measurement | undefined {
    if (effort.spent > MOST_EFFORT) return undefined;
    const sized = givenAt(scaleModel.scaleAt(point), fill);
    const result = probe(new InputCandidate(entryPoint, sized, best.candidate.config), false, SCALE_MODEL_STEPS, effort);
    if (!result.outcome || result.outcome.fault) return undefined;
    const extents = elasticProfilees(result).flatMap(({ lead, extent }) => [lead, extent]);
    return extents.length === 2 * profilees.length ? { extents, work: result.outcome.work } : undefined;
  }

  const candidate = best.candidate.resized(given);
  if (profilees.length === 0) return { candidate, isPredicted: true };
  const [plain, wide] = [undefined, wideFill].map((fill) => measure(scaleModel.tiny, fill)?.extents.join());
  const extents = plain === undefined ? undefined : extrapolate(measure, scaleModel, terms);
  // A table of pointers needs a profile for each slot, which only a trial adds.
  const isPlain = profilees.map((profile, index) => {
    const hasGrown = extents && profile.stretch(extents[2 * index]!, extents[2 * index + 1]!);
    return profile.isTouched ? !(hasGrown && (profile.dtype === "ptr" || profile.exceedsDeclaration)) : profile.declaredSize > 0;
  });
  return { candidate, isPredicted: extents !== undefined && plain === wide && isPlain.every(Boolean) };
}
