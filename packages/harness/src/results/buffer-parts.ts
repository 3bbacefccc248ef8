// The tensors that a buffer of the inputs is shown as, and where their elements lie.
import type { DataLayout } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import type { EncodedBuffer } from "../values/encode.ts";
import { rowMajorWindow, type StridedWindow } from "../values/windows.ts";

/** By a buffer's name, the shape that the text declares, where the buffer is longer than that. */
export type DeclaredShapes = ReadonlyMap<string, readonly number[]>;

/** Counted from the start of its bytes. Only a memref has a window of its own: any other buffer is row-major. */
export function bufferWindow({ window, value: { dtype, shape } }: EncodedBuffer, layout: DataLayout): StridedWindow {
  return window ?? rowMajorWindow(shape, dtypeSize(dtype, layout));
}

/** Elements past a declared shape become a second tensor, so that the first keeps that shape. */
export function tensorsIn(
  buffer: EncodedBuffer,
  declaredShapes: DeclaredShapes,
  layout: DataLayout,
): { name: string; window: StridedWindow }[] {
  const { name } = buffer;
  const whole = bufferWindow(buffer, layout);
  const shape = declaredShapes.get(name);
  if (!shape) return [{ name, window: whole }];
  const [count, size] = [elementCount(shape), whole.elementSize];
  const extra = { ...rowMajorWindow([elementCount(whole.shape) - count], size), offset: count * size };
  return [
    { name, window: rowMajorWindow(shape, size) },
    { name: `past the end of ${name}`, window: extra },
  ];
}
