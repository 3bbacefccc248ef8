// A tensor as a card shows it, which may be in another type or shape than the program's.
import type { Elements, Tensor } from "@phiddle/engine/protocol";

export type ViewedElements = Elements | Uint8Array | Uint16Array | Uint32Array | BigUint64Array;

export interface Viewed extends Omit<Tensor, "elements" | "before"> {
  readonly elements: ViewedElements;
  readonly before?: ViewedElements;
  readonly isUnsigned?: boolean;
}

/** If a change of view cannot be made, the tensor is as it was and `problem` says why. */
export interface Attempt {
  readonly tensor: Viewed;
  readonly problem?: string;
}

export const dtypeText = ({ dtype, isUnsigned }: Viewed): string => (isUnsigned ? dtype.replace("i", "u") : dtype);
