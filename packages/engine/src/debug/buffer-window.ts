// Where the elements of an input buffer lie.
import type { DataLayout } from "@phiddle/ir";
import { dtypeSize } from "../values/dtypes.ts";
import type { EncodedBuffer } from "../values/encode.ts";
import { rowMajorWindow, type Window } from "../values/windows.ts";

/** Counted from the start of its bytes. Only a memref has a window of its own: any other buffer is row-major. */
export function bufferWindow({ window, value: { dtype, shape } }: EncodedBuffer, layout: DataLayout): Window {
  return window ?? rowMajorWindow(shape, dtypeSize(dtype, layout));
}
