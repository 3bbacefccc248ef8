// Formats the elements of a tensor, and computes their statistics.
import { type Elements, Mark, numberText, type Tensor } from "@phiddle/protocol";
import { format } from "d3";
import { versionOf } from "./view/view.ts";

/** Values that have no place on a colour scale. */
export const SPECIAL_VALUES = ["nan", "inf", "-inf", "poison", "undef"] as const;
export type SpecialValue = (typeof SPECIAL_VALUES)[number];

/** The digits that every double has right. */
const DOUBLE_DIGITS = 15;
/** The most indices that are kept for each special value. More than this are visible in a heatmap without markers. */
const MAX_LOCATED = 16_384;

export function specialAt({ elements, marks }: Tensor, index: number): SpecialValue | undefined {
  const mark = marks?.[index];
  if (mark === Mark.poison) return "poison";
  if (mark === Mark.undef) return "undef";
  const value = elements[index]!;
  if (typeof value === "bigint" || Number.isFinite(value)) return undefined;
  if (Number.isNaN(value)) return "nan";
  return value > 0 ? "inf" : "-inf";
}

export function textAt(tensor: Tensor, index: number): string {
  return specialAt(tensor, index) ?? numberText(tensor.dtype, tensor.elements[index]!);
}

export const brief = (value: number, digits = 3): string => format(`.${digits}~g`)(value).replace("−", "-");

/** Rounds a fraction to as many digits as fit. Empty if none do, or if the text is no fraction. */
export function abbreviate(text: string, columns: number): string {
  if (text.length <= columns) return text;
  if (!text.includes(".")) return "";
  const value = Number(text);
  for (let digits = Math.min(columns, DOUBLE_DIGITS); digits > 0; digits--) {
    const fitting = [value.toPrecision(digits), value.toExponential(digits - 1)].find(
      ({ length }) => length <= columns,
    );
    if (fitting) return withoutZeros(fitting);
  }
  return "";
}

/** Drops trailing zeros, and adds `≈` so that the short number does not pass for an exact one. */
function withoutZeros(rounded: string): string {
  const short = `≈${Number(rounded)}`;
  return short.length <= rounded.length && /0(e|$)/.test(rounded) ? short : rounded;
}

export interface Statistics {
  readonly min: number | bigint;
  readonly max: number | bigint;
  readonly mean: number;
}

interface Occurrences {
  count: number;
  /** The first `MAX_LOCATED` of them. */
  readonly indices: number[];
}

export interface TensorSummary {
  /** Over the finite elements. Absent if there are none. */
  readonly statistics?: Statistics;
  readonly specials: ReadonlyMap<SpecialValue, Occurrences>;
}

const summaries = new WeakMap<Elements, TensorSummary>();

/** Reads the elements once, whatever shapes they are then seen in. */
export function summarizeTensor(tensor: Tensor): TensorSummary {
  if (!summaries.has(tensor.elements)) summaries.set(tensor.elements, scanElements(tensor));
  return summaries.get(tensor.elements)!;
}

function scanElements(tensor: Tensor): TensorSummary {
  const { elements } = tensor;
  const specials = new Map<SpecialValue, Occurrences>();
  let min: number | bigint = Infinity;
  let max: number | bigint = -Infinity;
  let count = 0;
  // Each term is divided first, so that a sum of large doubles cannot overflow.
  let shares = 0;
  for (let index = 0; index < elements.length; index++) {
    const special = specialAt(tensor, index);
    if (special) {
      if (!specials.has(special)) specials.set(special, { count: 0, indices: [] });
      const found = specials.get(special)!;
      if (found.count++ < MAX_LOCATED) found.indices.push(index);
      continue;
    }
    const value = elements[index]!;
    // Minus zero counts as the lesser zero.
    if (value < min || (value === min && Object.is(value, -0))) min = value;
    if (value > max || (value === max && Object.is(max, -0))) max = value;
    shares += Number(value) / elements.length;
    count++;
  }
  return { statistics: count > 0 ? { min, max, mean: shares * (elements.length / count) } : undefined, specials };
}

/** The statistics of a tensor after the run and before it. */
export function statisticsAtEnds(final: Tensor): (Statistics | undefined)[] {
  return [final, versionOf(final, "before").tensor].map((tensor) => summarizeTensor(tensor).statistics);
}
