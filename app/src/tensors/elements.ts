// What an element is, how it reads, and what a tensor's elements come to.
import { type Elements, Mark, numberText, type Tensor } from "@phiddle/protocol";
import { format } from "d3";
import { versionOf } from "./view/versions.ts";

/** Elements that have no place on a colour scale. */
export const ODDITIES = ["nan", "inf", "-inf", "poison", "undef"] as const;
export type Oddity = (typeof ODDITIES)[number];

/** The digits that every double has right. */
const DOUBLE_DIGITS = 15;
/** More odd elements of one kind than this show in a heatmap without being pointed out. */
const MAX_LOCATED = 16_384;

export function oddityAt({ elements, marks }: Tensor, index: number): Oddity | undefined {
  const mark = marks?.[index];
  if (mark === Mark.poison) return "poison";
  if (mark === Mark.undef) return "undef";
  const value = elements[index]!;
  if (typeof value === "bigint" || Number.isFinite(value)) return undefined;
  if (Number.isNaN(value)) return "nan";
  return value > 0 ? "inf" : "-inf";
}

export function textAt(tensor: Tensor, index: number): string {
  return oddityAt(tensor, index) ?? numberText(tensor.dtype, tensor.elements[index]!);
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

/** The sign keeps a rounded number that is short from passing for an exact one. */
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
  /** Of the first few thousand. */
  readonly indices: number[];
}

export interface Summary {
  /** Of the elements that are not odd. Absent if there are none. */
  readonly statistics?: Statistics;
  readonly oddities: ReadonlyMap<Oddity, Occurrences>;
}

const summaries = new WeakMap<Elements, Summary>();

/** Reads the elements once, whatever shapes they are then seen in. */
export function summarize(tensor: Tensor): Summary {
  if (!summaries.has(tensor.elements)) summaries.set(tensor.elements, survey(tensor));
  return summaries.get(tensor.elements)!;
}

function survey(tensor: Tensor): Summary {
  const { elements } = tensor;
  const oddities = new Map<Oddity, Occurrences>();
  let min: number | bigint = Infinity;
  let max: number | bigint = -Infinity;
  let count = 0;
  // A sum of shares cannot overflow, as one of large doubles would.
  let shares = 0;
  for (let index = 0; index < elements.length; index++) {
    const oddity = oddityAt(tensor, index);
    if (oddity) {
      if (!oddities.has(oddity)) oddities.set(oddity, { count: 0, indices: [] });
      const found = oddities.get(oddity)!;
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
  return { statistics: count > 0 ? { min, max, mean: shares * (elements.length / count) } : undefined, oddities };
}

/** Of a tensor as the run left it, and as the run found it. */
export function statisticsAtEnds(final: Tensor): (Statistics | undefined)[] {
  return [final, versionOf(final, "before").tensor].map((tensor) => summarize(tensor).statistics);
}
