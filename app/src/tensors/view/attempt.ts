// A card may show a tensor in another type or shape than the program's.
import type { Tensor } from "@phiddle/protocol";

/** If a change of view cannot be made, the tensor is as it was and `problem` says why. */
export interface ViewResult {
  readonly tensor: Tensor;
  readonly problem?: string;
}
