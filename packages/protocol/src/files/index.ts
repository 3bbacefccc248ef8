// Values from and to what people type, upload and download. The page imports this, so nothing here may pull in a compiler.
export { dtypeBits, packElements, unpackElements, type NumberDtype } from "../buffers/dtypes.ts";
export { scalarsOf, type FileBuffer, type NumberBuffer } from "./contents.ts";
export { convertBuffer } from "./convert.ts";
export { writeCsv } from "./csv.ts";
export * from "./edits.ts";
export * from "./entries.ts";
export * from "./limits.ts";
export { writeNpy } from "./npy.ts";
export { fitShape, readBuffer } from "./read.ts";
export * from "./shapes.ts";
export * from "./text.ts";
