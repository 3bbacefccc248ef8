// Tensors for tests.
import { elementCount, type Tensor } from "@phiddle/protocol";

export function tensorOf(shape: number[], more: Partial<Tensor> = {}): Tensor {
  const elements = new Float32Array(elementCount(shape));
  return { kind: "tensor", name: "%t", role: "output", dtype: "f32", shape, isColumnMajor: false, elements, ...more };
}
