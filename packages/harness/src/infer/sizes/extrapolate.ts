// Extrapolation: predicts how far a run that is too long for a trial reaches into its open buffers, from trials on the
// scale model. The data is chosen on the model too.
//
//   4 * m * n bytes are written at every small m and n   =>   f32[1000 * 2000] at m = 1000, n = 2000
//
// Most extents are a product of sizes, which a handful of trials shows. Failing that, in a loop nest they are still
// polynomials, so a grid of trials gives them, by Newton's forward differences along each axis. A division by a
// constant spoils that unless the grid's step is a multiple of it, so steps are tried until one predicts trials further
// out.
//
// An extent that depends on the data, or has a degree above 6, is not predicted. The caller then runs one long trial.
import { groupBy } from "@phiddle/ir";
import type { Fill } from "@phiddle/protocol";
import { dtypeBits, isFloatDtype, isUnsignedDtype, type NumberDtype } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import type { BufferProfile } from "../generate/buffer-profile.ts";
import { InputCandidate } from "../generate/candidate.ts";
import type { GivenInputs } from "../given.ts";
import { type Effort, probe, type ProbeResult } from "../search/probe.ts";
import { search } from "../search/search.ts";
import type { FillChooser, SizeScale } from "./given-sizes.ts";
import { type ModelPoint, SCALE_MODEL_STEPS, type ScaleModel } from "./scale-model.ts";
import { REAL_SCALE, type SizeTerm } from "./terms.ts";

const MAX_FACTORS = 5;
/** In steps of the grid. */
const CHECKED_DISTANCES = [5, 9, 17, 33, 65, 129];
const GRID_STEPS = [1, 2, 4, 8, 24, 96, 960];
const MAX_DEGREE = 6;
/** No point is measured beyond the first whose trial takes more steps than this. */
const STEPS_OF_FAR_TRIAL = 30_000;

type Extents = readonly number[];

interface ExtentSample {
  readonly extents: Extents;
  readonly work: number;
}

/** Runs a trial at a point of the scale model. `undefined` if it fails. */
type MeasureAt = (point: ModelPoint) => ExtentSample | undefined;

/** A prefix of the points, which grow in size: those with short trials, and one more. */
function affordable(measure: MeasureAt, points: readonly ModelPoint[]): ModelPoint[] {
  const last = points.findIndex((point) => (measure(point)?.work ?? Infinity) > STEPS_OF_FAR_TRIAL);
  return points.slice(0, last < 0 ? undefined : last + 1);
}

/** A term's values in the samples, and in the real call. */
interface SampledTerm {
  readonly values: readonly number[];
  readonly real: number;
}

/** Writes `values` as a constant times at most `count` factors, and gives that product at the real size. */
function productLike(values: readonly number[], factors: readonly SampledTerm[], count: number): number | undefined {
  if (values.every((value) => value === values[0])) return values[0];
  const divisors =
    count === 0 ? [] : factors.filter((each) => values.every((value, at) => value % each.values[at]! === 0));
  for (const [index, divisor] of divisors.entries()) {
    const rest = productLike(
      values.map((value, at) => value / divisor.values[at]!),
      divisors.slice(index),
      count - 1,
    );
    if (rest !== undefined) return rest * divisor.real;
  }
  return undefined;
}

function predictProducts(measure: MeasureAt, scaleModel: ScaleModel, terms: readonly SizeTerm[]): Extents | undefined {
  const { tiny, small, scattered } = scaleModel;
  const neighbours = tiny.flatMap((_, axis) => [2, 3].map((gap) => tiny.with(axis, gap)));
  const points = [tiny, small, ...neighbours, ...affordable(measure, scattered)];
  const samples = points.flatMap((point) => measure(point) ?? []);
  if (samples.length < points.length) return undefined;
  const scales = points.map((point) => scaleModel.scaleAt(point));
  // Rounded terms come last, as at small sizes they are apt to equal others.
  const factors = terms
    .toSorted((a, b) => Number(a.isRounded ?? false) - Number(b.isRounded ?? false))
    .map(({ at }) => ({ values: scales.map(at), real: at(REAL_SCALE) }))
    .filter(({ values }) => values.some((value) => value !== values[0]));
  const distinct = groupBy(factors, ({ values }) => values.join()).map((twins) => twins[0]!);
  const extents = samples[0]!.extents.map((_, at) =>
    productLike(
      samples.map((sample) => sample.extents[at]!),
      distinct,
      MAX_FACTORS,
    ),
  );
  return extents.every((extent) => extent !== undefined) ? extents : undefined;
}

/**
 * Extrapolates to `x` the polynomials that have these values at 0, 1, 2 and so on. `undefined` if the degree is too
 * high.
 */
function continueSeries(valuesAt: (index: number) => Extents | undefined, x: number): Extents | undefined {
  let diagonal: Extents[] = [];
  let total: Extents = [];
  let binomial = 1;
  for (let degree = 0; degree <= MAX_DEGREE + 1; degree++) {
    const values = valuesAt(degree);
    if (!values) return undefined;
    const next = [values];
    for (const earlier of diagonal) next.push(next.at(-1)!.map((value, at) => value - earlier[at]!));
    diagonal = next;
    const difference = diagonal.at(-1)!;
    total = difference.map((value, at) => (total[at] ?? 0) + binomial * value);
    if (degree === x || (degree > 0 && difference.every((value) => value === 0))) return total;
    binomial = (binomial * (x - degree)) / (degree + 1);
  }
  return undefined;
}

function predictOnGrid(measure: MeasureAt, real: ModelPoint, step: number): Extents | undefined {
  const origin = real.map((value) => 1 + ((value - 1) % step));
  const predict = (target: ModelPoint, corner = origin, axis = 0): Extents | undefined => {
    if (axis === corner.length) return measure(corner)?.extents;
    const start = corner[axis]!;
    const valuesAt = (index: number): Extents | undefined =>
      predict(target, corner.with(axis, start + index * step), axis + 1);
    return continueSeries(valuesAt, (target[axis]! - start) / step);
  };
  if (!predict(real)) return undefined;
  const far = CHECKED_DISTANCES.map((steps) =>
    origin.map((value, axis) => Math.min(value + steps * step, real[axis]!)),
  );
  for (const point of affordable(measure, far)) {
    const predicted = predict(point);
    if (!predicted || predicted.join() !== measure(point)?.extents.join()) return undefined;
  }
  return predict(real);
}

/**
 * The extents in the real call, or `undefined` if they are no product or polynomial. `terms` has the likeliest factors
 * first.
 */
export function extrapolate(
  measure: MeasureAt,
  scaleModel: ScaleModel,
  terms: readonly SizeTerm[],
): Extents | undefined {
  const samples = new Map<string, ExtentSample | undefined>();
  const remembered: MeasureAt = (point) => {
    if (!samples.has(point.join())) samples.set(point.join(), measure(point));
    return samples.get(point.join());
  };
  let extents = predictProducts(remembered, scaleModel, terms);
  for (const step of GRID_STEPS) extents ??= predictOnGrid(remembered, scaleModel.real, step);
  return extents;
}

/** In steps. */
const MAX_EFFORT = 30_000_000;
const WIDEST_BITS = 24;

/** A call whose inputs can be made at any scale. */
export interface ScalableCall {
  readonly scaleModel: ScaleModel;
  /** What the extents of its buffers may be products of, the likeliest first. */
  readonly terms: readonly SizeTerm[];
  readonly givenAt: (scale: SizeScale, fill?: FillChooser) => GivenInputs;
}

interface ScaledUp {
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
function elasticProfiles({ buffers, profiles }: ProbeResult): BufferProfile[] {
  const generated = buffers.flatMap(({ value, isGiven }) => (isGiven ? [] : (profiles.get(value) ?? [])));
  return [...new Set(generated)].filter(({ isMemref, range }) => !isMemref && !range);
}

export function scaleUp(
  entryPoint: EntryPoint,
  given: GivenInputs,
  { scaleModel, terms, givenAt }: ScalableCall,
): ScaledUp {
  const { best } = search(entryPoint, givenAt(scaleModel.scaleAt(scaleModel.small)));
  const profiles = elasticProfiles(best.probe);
  const effort: Effort = { spent: 0 };

  function measure(point: ModelPoint, fill?: FillChooser): ExtentSample | undefined {
    if (effort.spent > MAX_EFFORT) return undefined;
    const sized = givenAt(scaleModel.scaleAt(point), fill);
    const result = probe(
      new InputCandidate(entryPoint, sized, best.candidate.config),
      false,
      SCALE_MODEL_STEPS,
      effort,
    );
    if (!result.outcome || result.outcome.fault) return undefined;
    const extents = elasticProfiles(result).flatMap(({ lead, extent }) => [lead, extent]);
    return extents.length === 2 * profiles.length ? { extents, work: result.outcome.work } : undefined;
  }

  const candidate = best.candidate.resized(given);
  if (profiles.length === 0) return { candidate, isPredicted: true };
  const [plain, wide] = [undefined, wideFill].map((fill) => measure(scaleModel.tiny, fill)?.extents.join());
  const extents = plain === undefined ? undefined : extrapolate(measure, scaleModel, terms);
  // A table of pointers needs a profile for each slot, which only a trial adds.
  const isPlain = profiles.map((profile, index) => {
    const hasGrown = extents && profile.stretch(extents[2 * index]!, extents[2 * index + 1]!);
    return profile.isTouched
      ? !(hasGrown && (profile.dtype === "ptr" || profile.exceedsDeclaration))
      : profile.declaredSize > 0;
  });
  return { candidate, isPredicted: extents !== undefined && plain === wide && isPlain.every(Boolean) };
}
