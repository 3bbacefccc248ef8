// The candidate values of an unknown size, as expressions in the given sizes, so that they hold at any scale.
import { elementCount } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import type { GivenSizes, SizeScale } from "./given-sizes.ts";

/**
 * From the likeliest kind of term to the least likely. `usual` is the default of a size that nothing determines, and
 * `pitch` a row's size in bytes.
 */
export const TermRank = { usual: 0, stated: 1, small: 2, factor: 3, pitch: 4, product: 5, sum: 6 } as const;

export interface SizeTerm {
  readonly rank: number;
  readonly at: (scale: SizeScale) => number;
  readonly isRounded?: boolean;
}

const MAX_OPERANDS = 8;
const MAX_DIVISORS = 24;
const MULTIPLES = [2, 3, 4, 8];

export const REAL_SCALE: SizeScale = (size) => size;
export const constant = (value: number, rank: number = TermRank.small): SizeTerm => ({ rank, at: () => value });
export const USUAL_SIZE = 3;
export const USUAL = constant(USUAL_SIZE, TermRank.usual);

export function productOf(sizes: readonly number[], rank: number = TermRank.product): SizeTerm {
  return { rank, at: (scale) => elementCount(sizes.map(scale)) };
}

/** The simplest of the terms whose real value is `value`, or else that constant. */
export function termFor(value: number, terms: readonly SizeTerm[]): SizeTerm {
  const equal = terms.filter(({ at }) => at(REAL_SCALE) === value);
  return equal.toSorted((a, b) => a.rank - b.rank)[0] ?? constant(value, TermRank.sum);
}

/** Each run of adjacent dimensions, and whether it ends the shape. */
export function spansOf(shape: readonly number[]): { sizes: number[]; isTrailing: boolean }[] {
  return shape.flatMap((_, start) =>
    shape.slice(start).map((__, extra) => {
      const end = start + extra + 1;
      return { sizes: shape.slice(start, end), isTrailing: end === shape.length };
    }),
  );
}

/** `factors` are those of flat buffers, and `divisors` the text's constants, by which a loop may step. */
export function termsOf(
  { fn }: EntryPoint,
  { buffers, counts, fixed }: GivenSizes,
  factors: readonly number[],
  divisors: readonly number[],
): SizeTerm[] {
  const combine = (rank: number, a: SizeTerm, b: SizeTerm, apply: (x: number, y: number) => number): SizeTerm => ({
    rank,
    at: (scale) => apply(a.at(scale), b.at(scale)),
  });
  const kinds = [...new Map(buffers.map((buffer) => [`${buffer.dtype} ${buffer.shape.join()}`, buffer])).values()];
  const shapes = kinds.slice(0, MAX_OPERANDS);
  const stated = [...new Set([...shapes.flatMap(({ shape }) => shape), ...counts, ...fixed])];
  const plain = [
    ...stated.slice(0, 2 * MAX_OPERANDS).map((size) => productOf([size], TermRank.stated)),
    ...[...new Set(factors)].map((size) => productOf([size], TermRank.factor)),
  ];
  const spans = shapes.flatMap(({ shape }) => spansOf(shape).map(({ sizes }) => productOf(sizes)));
  const bytes = shapes.flatMap(({ dtype, shape }) =>
    shape.map((_, axis) =>
      combine(
        axis > 0 ? TermRank.pitch : TermRank.product,
        productOf(shape.slice(axis)),
        constant(dtypeSize(dtype, fn.module.layout)),
        (a, b) => a * b,
      ),
    ),
  );
  const operands = [...plain.slice(0, MAX_OPERANDS), ...shapes.map(({ shape }) => productOf(shape))];
  const pairs = (rank: number, others: readonly SizeTerm[], apply: (x: number, y: number) => number): SizeTerm[] =>
    operands.flatMap((a) => others.map((b) => combine(rank, a, b, apply)));
  const rounded = (terms: readonly SizeTerm[]): SizeTerm[] => terms.map((term) => ({ ...term, isRounded: true }));
  const multiples = [...MULTIPLES.map((value) => constant(value)), ...plain.slice(0, MAX_OPERANDS)];
  const steps = divisors.slice(0, MAX_DIVISORS).map((value) => constant(value));
  const offsets = [...[1, 2, 4].map((value) => constant(value)), ...plain.slice(0, MAX_OPERANDS)];
  return [
    ...plain,
    ...[2, 1, 0].map((value) => constant(value)),
    ...spans,
    ...bytes,
    ...pairs(TermRank.product, multiples, (a, b) => a * b),
    ...rounded(pairs(TermRank.product, multiples, (a, b) => Math.floor(a / b))),
    ...rounded(pairs(TermRank.sum, multiples, (a, b) => Math.ceil(a / b))),
    ...rounded(pairs(TermRank.product, steps, (a, b) => Math.ceil(a / b))),
    ...pairs(TermRank.sum, offsets, (a, b) => a - b),
    ...pairs(TermRank.sum, offsets, (a, b) => a + b),
    // The output of a sliding window, at a step of 1 or 2, and its input.
    ...pairs(TermRank.sum, offsets, (a, b) => a - b + 1),
    ...rounded(pairs(TermRank.sum, offsets, (a, b) => Math.floor((a - b) / 2) + 1)),
    ...pairs(TermRank.sum, offsets, (a, b) => a + b - 1),
  ];
}
