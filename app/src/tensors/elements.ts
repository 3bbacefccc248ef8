// What an element is, how it reads, and what a tensor's elements come to.
import { Mark, numberText, type Tensor } from "@phiddle/engine/protocol";

/** Elements that have no place on a colour scale. */
export const ODDITIES = ["nan", "inf", "-inf", "poison", "undef"] as const;
export type Oddity = (typeof ODDITIES)[number];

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

/** Drops digits of a fraction, and says so with an ellipsis. Empty if the number's size would be lost. */
export function abbreviate(text: string, columns: number): string {
  if (text.length <= columns) return text;
  if (!text.includes(".")) return "";
  return cutFraction(text, columns) ?? cutFraction(Number(text).toExponential(), columns) ?? "";
}

function cutFraction(text: string, columns: number): string | undefined {
  if (text.length <= columns) return text;
  const [, digits = "", exponent = ""] = /^([^e]*)(.*)$/.exec(text)!;
  const kept = digits.slice(0, Math.max(0, columns - exponent.length - 1));
  const tellsSize = /[1-9]/.test(kept) && (exponent !== "" || kept.includes("."));
  return tellsSize ? `${kept}…${exponent}` : undefined;
}

export interface Statistics {
  readonly min: number | bigint;
  readonly max: number | bigint;
  readonly mean: number;
}

export interface Summary {
  /** Of the elements that are not odd. Absent if there are none. */
  readonly statistics?: Statistics;
  readonly oddities: ReadonlyMap<Oddity, number>;
}

export function summarize(tensor: Tensor): Summary {
  const { elements } = tensor;
  const oddities = new Map<Oddity, number>();
  let min: number | bigint = Infinity;
  let max: number | bigint = -Infinity;
  let count = 0;
  // A sum of shares cannot overflow, as one of large doubles would.
  let shares = 0;
  for (let index = 0; index < elements.length; index++) {
    const oddity = oddityAt(tensor, index);
    if (oddity) {
      oddities.set(oddity, (oddities.get(oddity) ?? 0) + 1);
      continue;
    }
    const value = elements[index]!;
    if (value < min) min = value;
    if (value > max) max = value;
    shares += Number(value) / elements.length;
    count++;
  }
  return { statistics: count > 0 ? { min, max, mean: shares * (elements.length / count) } : undefined, oddities };
}
