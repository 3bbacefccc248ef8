// Values in words.
import { isRunnableFormat, roundToFormat } from "@phiddle/ir";
import type { Dtype, Tensor } from "../protocol/index.ts";
import { TYPE_OF_DTYPE } from "./dtypes.ts";
import { floatToJson } from "./scalars.ts";

/** A float gets the fewest digits that round back to it. */
export function numberText(dtype: Dtype, value: number | bigint): string {
  const type = TYPE_OF_DTYPE[dtype];
  if (typeof value === "bigint" || type.kind !== "float" || !isRunnableFormat(type.format)) return String(value);
  if (value === 0 || !Number.isFinite(value)) return String(floatToJson(value));
  for (let digits = 1; digits < 17; digits++) {
    const short = Number(value.toPrecision(digits));
    if (roundToFormat(type.format, short) === value) return String(short);
  }
  return String(value);
}

/** Such as `%out[3, 17]`. */
export function elementName({ name, shape, isColumnMajor }: Tensor, index: number): string {
  if (shape.length === 0) return name;
  const subscripts: number[] = [];
  for (const size of isColumnMajor ? shape : shape.toReversed()) {
    subscripts.push(index % size);
    index = Math.floor(index / size);
  }
  return `${name}[${(isColumnMajor ? subscripts : subscripts.toReversed()).join(", ")}]`;
}
