// Predicts how far a run reaches into its open buffers, from small trials and without running it to its end.
//
// Most extents are a product of sizes, which a handful of trials shows. Failing that, in a nest of loops they are still
// polynomials, so a grid of trials gives them, by Newton's forward differences along each axis. A division by a constant
// spoils that unless the grid's step is a multiple of it, so steps are tried until one predicts trials further out.
import { groupBy } from "@phiddle/ir";
import type { ScaleModel, ModelPoint } from "./miniature.ts";
import { REAL_SCALE, type SizeTerm } from "./terms.ts";

const MOST_FACTORS = 5;
/** In steps of the grid. */
const CHECKED_DISTANCES = [5, 9, 17, 33, 65, 129];
const GRID_STEPS = [1, 2, 4, 8, 24, 96, 960];
const MOST_DEGREE = 6;
/** No point is measured beyond the first whose trial takes more steps than this. */
const STEPS_OF_FAR_TRIAL = 30_000;

type Extents = readonly number[];

export interface Measurement {
  readonly extents: Extents;
  readonly work: number;
}

/** Runs a trial at a point of the scale model. `undefined` if it fails. */
type MeasureAt = (point: ModelPoint) => Measurement | undefined;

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
      MOST_FACTORS,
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
  for (let degree = 0; degree <= MOST_DEGREE + 1; degree++) {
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
export function extrapolate(measure: MeasureAt, scaleModel: ScaleModel, terms: readonly SizeTerm[]): Extents | undefined {
  const samples = new Map<string, Measurement | undefined>();
  const remembered: MeasureAt = (point) => {
    if (!samples.has(point.join())) samples.set(point.join(), measure(point));
    return samples.get(point.join());
  };
  let extents = predictProducts(remembered, scaleModel, terms);
  for (const step of GRID_STEPS) extents ??= predictOnGrid(remembered, scaleModel.real, step);
  return extents;
}
