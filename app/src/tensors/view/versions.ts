// A buffer before the run, after it, and the difference that the run made.
import { isFloatType } from "@phiddle/protocol/files";
import type { Elements, Tensor } from "@phiddle/protocol";
import type { ViewResult } from "./attempt.ts";

export const VERSIONS = ["before", "after", "difference"] as const;
export type TensorVersion = (typeof VERSIONS)[number];

/** An infinity or a NaN that stayed is no difference. */
function floatDifference(tensor: Tensor, before: Elements): ViewResult {
  const elements = new Float64Array(before.length).map((_, index) => {
    const [now, then] = [Number(tensor.elements[index]), Number(before[index])];
    return Object.is(now, then) ? 0 : now - then;
  });
  return { tensor: { ...tensor, dtype: "f64", elements, before: undefined } };
}

function integerDifference(tensor: Tensor, before: Elements): ViewResult {
  const elements = new BigInt64Array(before.length);
  for (let index = 0; index < elements.length; index++) {
    if (tensor.marks?.[index]) continue;
    const difference = BigInt(tensor.elements[index]!) - BigInt(before[index]!);
    elements[index] = difference;
    if (elements[index] !== difference) return { tensor, problem: `A difference of ${difference} does not fit i64.` };
  }
  return { tensor: { ...tensor, dtype: "i64", elements, before: undefined } };
}

/** A tensor with no `before` has not changed. A difference is after less before, in a type wide enough not to wrap. */
export function versionOf(tensor: Tensor, version: TensorVersion): ViewResult {
  const { before, elements, dtype } = tensor;
  switch (version) {
    case "after":
      return { tensor };
    case "before":
      return { tensor: before ? { ...tensor, elements: before, before: undefined, marks: undefined } : tensor };
    case "difference":
      return (isFloatType(dtype) ? floatDifference : integerDifference)(tensor, before ?? elements);
  }
}
