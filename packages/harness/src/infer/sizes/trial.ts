// One trial run with every size chosen, and how well it covered the given buffers.
import { FailedCheck, type InterpreterOutcome } from "@phiddle/interpreter";
import { Fault, isLocal } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import { spreadArraysOf } from "../analysis/abi.ts";
import { type ParamProduct, productsOf, strideIn, valueOfProduct } from "../analysis/address-slice.ts";
import { isBlocked } from "../analysis/error-paths.ts";
import { InputCandidate } from "../generate/candidate.ts";
import { ALL_ONES, chooseIntegers } from "../generate/config.ts";
import type { GivenInputs } from "../given.ts";
import { type Effort, probe, type ProbeResult } from "../search/probe.ts";
import { spansOf, USUAL_SIZE } from "./terms.ts";

/** Compared element by element, greater being better. */
export type Fitness = readonly number[];

/** What a trial did with one given buffer. */
interface BufferCoverage {
  readonly name: string;
  readonly shape: readonly number[];
  readonly elementSize: number;
  readonly count: number;
  readonly touched: number;
  /** `share` is the fraction of the elements that were touched, and `reach` the fraction up to the last one touched. */
  readonly share: number;
  readonly reach: number;
  readonly isRead: boolean;
  /** The products of parameters in the addresses of its accesses. */
  readonly products: readonly ParamProduct[];
}

export interface SizeTrial {
  readonly hasEnded: boolean;
  readonly isUnfinished: boolean;
  /** The sizes caused no fault, and made no stride zero. */
  readonly isSound: boolean;
  /** It ended, and touched every element that was given. */
  readonly isExact: boolean;
  /** It ended, and every given buffer is matched: see `standingOf`. */
  readonly isMatched: boolean;
  /** It left most of what was given alone. */
  readonly isSparse: boolean;
  readonly hasLooped: boolean;
  readonly hasLengths: boolean;
  readonly coverages: readonly BufferCoverage[];
  /** The leading elements of `fit`, which are comparable across scales. */
  readonly standing: Fitness;
  /** What the solver maximises. Its last element is the share of the given buffers that was covered. */
  readonly fit: Fitness;
  /** How many given buffers have as many rows as some block had executions. */
  readonly rowLoops: number;
  /** The bytes that it read and wrote, which grow with a bound of a loop but not with a stride. */
  readonly traffic: number;
  /** For the open buffers: the bytes touched, then the bytes spanned, negated. */
  readonly packing: Fitness;
}

/** Stands for a trial whose buffers alone would take too long to fill. */
export const TOO_LARGE: SizeTrial = {
  hasEnded: false,
  isUnfinished: true,
  isSound: false,
  isExact: false,
  isMatched: false,
  isSparse: false,
  hasLooped: false,
  hasLengths: false,
  coverages: [],
  standing: [0],
  fit: [0],
  rowLoops: 0,
  traffic: 0,
  packing: [],
};

export function compareFitness(a: Fitness, b: Fitness): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index < 0 ? a.length - b.length : a[index]! - (b[index] ?? -Infinity);
}

export const sum = <T>(items: readonly T[], measure: (item: T) => number | boolean): number =>
  items.reduce((total, item) => total + Number(measure(item)), 0);

/** How many of a shape's strides the addresses have. The width of an image with channels counts for half. */
export function agreement({ shape, elementSize, products }: BufferCoverage, valueOf: (id: number) => number): number {
  const strides = products.map((ids) => valueOfProduct(ids, valueOf));
  return sum(spansOf(shape.slice(1)), ({ sizes, isTrailing }) => {
    const stride = elementCount(sizes);
    if (!isTrailing) return stride > 1 && strides.includes(stride) ? 0.5 : 0;
    return strides.includes(stride) || strides.includes(stride * elementSize);
  });
}

/** How far a run got before it faulted. The checks of one op follow each other within a step. */
function progressOf(outcome: InterpreterOutcome | undefined): Fitness {
  if (!outcome) return [0, 0, 0];
  const { counts, steps, fault } = outcome;
  const blocks = sum([...counts.values()], (each) => sum(each.blocks, Boolean));
  const quoted = fault instanceof FailedCheck ? fault.quotedValues : [];
  const check = quoted
    .flatMap((value) => (isLocal(value) ? value.users : []))
    .find(({ op, operands }) => op === "assume" && quoted.every((value, index) => operands[index + 1] === value));
  return [blocks, steps, check?.id ?? 0];
}

/** A buffer is matched if it is covered whole, or for the most part with the strides of its shape, as a triangle is. */
function standingOf(coverages: readonly BufferCoverage[], valueOf: (id: number) => number): Fitness {
  const isWhole = ({ touched, count }: BufferCoverage): boolean => touched >= count;
  const matched = coverages.filter(
    (each) => isWhole(each) || (agreement(each, valueOf) > 0 && (each.share > 0.5 || each.reach === 1)),
  );
  return [1, matched.length, sum(matched, (each) => agreement(each, valueOf)), sum(coverages, isWhole)];
}

/** Whether the sizes may have caused a fault. False for one within bounds, which other sizes would merely hide. */
function isAboutSizes(fault: Fault, buffers: ProbeResult["buffers"], { entryPoint, given }: InputCandidate): boolean {
  // A zero may be a divisor.
  const hasZero = [...(given.pins?.integers.values() ?? [])].includes(0);
  if (hasZero || fault instanceof FailedCheck || buffers.some(({ footprint }) => footprint.hasInvalidAccess))
    return true;
  if (fault.status !== "trap") return fault.status !== "ub";
  // Sizes are asserted before any access, but Rust checks each subscript.
  return spreadArraysOf(entryPoint.fn).length > 0 || buffers.every(({ footprint }) => footprint.touched === 0);
}

/** A probe, or an empty result if the function's types reject the inputs. */
function attempt(candidate: InputCandidate, maxSteps: number, effort: Effort): Partial<ProbeResult> {
  try {
    return probe(candidate, false, maxSteps, effort);
  } catch (error) {
    if (error instanceof Fault) return {};
    throw error;
  }
}

export function runTrial(entryPoint: EntryPoint, given: GivenInputs, maxSteps: number, effort: Effort): SizeTrial {
  const { fn } = entryPoint;
  const candidate = new InputCandidate(entryPoint, given, {
    size: USUAL_SIZE,
    integers: chooseIntegers(fn, [USUAL_SIZE]),
    data: ALL_ONES,
  });
  const { outcome, inputs, buffers = [] } = attempt(candidate, maxSteps, effort);
  const hasEnded = outcome !== undefined && !outcome.fault;
  const isUnfinished = outcome?.fault?.status === "limit";
  const wasBlocked = outcome !== undefined && isBlocked(entryPoint, outcome);
  const hasBug = outcome?.fault !== undefined && !isAboutSizes(outcome.fault, buffers, candidate);
  // What such a run would have touched is unknown, but it must not lose to one that avoids the work.
  const credit = wasBlocked ? 1 : hasBug ? 0.5 : 0;

  const open = buffers.filter(({ isGiven }) => !isGiven).map(({ footprint }) => footprint);
  const coverages = buffers
    .filter(({ isGiven, value }) => isGiven && value.dtype !== "ptr")
    .map(({ name, value: { dtype, shape }, footprint }): BufferCoverage => {
      const [count, elementSize] = [elementCount(shape), dtypeSize(dtype, fn.module.layout)];
      const touched = Math.ceil(footprint.touched / elementSize);
      const measured = count === 0 ? [1, 1] : [touched / count, footprint.extent / footprint.size];
      const [share, reach] = measured.map((each) => Math.max(each, credit)) as [number, number];
      const products = productsOf(entryPoint.program, footprint.instructions);
      return {
        name,
        shape,
        elementSize,
        count,
        touched,
        share,
        reach,
        isRead: footprint.isRead || wasBlocked,
        products,
      };
    });
  const hasZeroStride = coverages.some(({ products }) =>
    products.some((product) => given.pins?.integers.get(strideIn(product) ?? -1) === 0),
  );
  const isSound = (hasEnded || isUnfinished || credit > 0) && !hasZeroStride;
  const standing = isSound ? standingOf(coverages, (id) => Number(inputs!.args[id])) : [0];
  const shares = [
    sum(coverages, ({ isRead, share }) => (isRead && share > 0.5 ? share : 0)),
    sum(coverages, ({ share, reach }) => share + reach),
  ];
  const turns = new Set([...(outcome?.counts.values() ?? [])].flatMap(({ blocks }) => blocks));
  return {
    hasEnded,
    isUnfinished,
    isSound,
    isExact: isSound && hasEnded && coverages.every(({ touched, count }) => touched >= count),
    isMatched: hasEnded && standing[1] === coverages.length,
    isSparse: wasBlocked || coverages.every(({ share }) => share <= 0.5),
    hasLooped: [...turns].some((count) => count > 1),
    hasLengths: candidate.hasLengths,
    coverages,
    standing,
    fit: [...standing, ...(isSound ? shares : [...progressOf(outcome), 0, 0])],
    rowLoops: sum(coverages, ({ shape }) => shape.length > 1 && turns.has(shape[0]!)),
    traffic: sum(buffers, ({ footprint }) => footprint.traffic),
    packing: [sum(open, ({ touched }) => touched), -sum(open, ({ extent }) => extent)],
  };
}
