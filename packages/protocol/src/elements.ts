// A tensor's elements in words, the same in the page and in messages.
import { type Dtype, elementCount } from "./values.ts";
import type { Tensor } from "./views.ts";

interface FloatLayout {
  readonly fractionBits: number;
  readonly minExponent: number;
}

const NARROW_FORMATS: Partial<Record<Dtype, FloatLayout>> = {
  f16: { fractionBits: 10, minExponent: -14 },
  bf16: { fractionBits: 7, minExponent: -126 },
  f32: { fractionBits: 23, minExponent: -126 },
};

/** Whether `value`, which the format holds, is the nearest such to `decimal`. Ties go to even. */
function roundsTo(decimal: number, value: number, { fractionBits, minExponent }: FloatLayout): boolean {
  const exponent = Math.max(Math.floor(Math.log2(Math.abs(decimal))), minExponent);
  const unit = 2 ** (exponent - fractionBits);
  const error = Math.abs(decimal - value) / unit;
  return error < 0.5 || (error === 0.5 && (value / unit) % 2 === 0);
}

/** A float gets the fewest digits that round back to it. */
export function numberText(dtype: Dtype, value: number | bigint): string {
  if (typeof value === "bigint") return String(value);
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const format = NARROW_FORMATS[dtype];
  for (let digits = 1; format && digits < 10; digits++) {
    const decimal = Number(value.toPrecision(digits));
    if (roundsTo(decimal, value, format)) return String(decimal);
  }
  return String(value);
}

type Layout = Pick<Tensor, "shape"> & Partial<Pick<Tensor, "isColumnMajor">>;

/** For each dimension, how many elements apart its neighbours lie. */
export function stridesOf({ shape, isColumnMajor }: Layout): number[] {
  return shape.map((_, axis) => elementCount(isColumnMajor ? shape.slice(0, axis) : shape.slice(axis + 1)));
}

export function subscriptsOf(layout: Layout, index: number): number[] {
  return stridesOf(layout).map((stride, axis) => Math.floor(index / stride) % layout.shape[axis]!);
}

/** Such as `%out[3, 17]`. */
export function elementName(tensor: Layout & Pick<Tensor, "name">, index: number): string {
  const subscripts = subscriptsOf(tensor, index);
  return subscripts.length === 0 ? tensor.name : `${tensor.name}[${subscripts.join(", ")}]`;
}
