// The ops on values that may stand in a `vector.mask`, by their whole names.
import { contract } from "./contraction.ts";
import type { Maskable } from "./folding.ts";
import { outerProduct } from "./products.ts";
import { multiReduction, reduction } from "./reductions.ts";

export const MASKABLE: Readonly<Record<string, Maskable>> = {
  "vector.contract": contract,
  "vector.multi_reduction": multiReduction,
  "vector.outerproduct": outerProduct,
  "vector.reduction": reduction,
};
