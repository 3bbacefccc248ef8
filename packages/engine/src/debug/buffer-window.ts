// Where the elements of an input buffer lie.
import type { DataLayout } from "@phiddle/ir";
import { stridesOf } from "../protocol/index.ts";
import { dtypeSize } from "../values/dtypes.ts";
import type { EncodedBuffer } from "../values/encode.ts";
import type { Window } from "../values/windows.ts";

/** Counted from the start of its bytes. Only a memref has a window of its own: any other buffer is row-major. */
export function bufferWindow({ window, value: { dtype, shape } }: EncodedBuffer, layout: DataLayout): Window {
  if (window) return window;
  const elementSize = dtypeSize(dtype, layout);
  return { shape, offset: 0, strides: stridesOf({ shape }).map((stride) => stride * elementSize), elementSize };
}
