// The examples, in the groups of their menu, and how to open one.
import type { FunctionEdits } from "@phiddle/protocol";
import { showPanel } from "../state/actions.ts";
import { openText } from "../state/documents.ts";
import { BLANK_PICTURE, BOAT } from "./boat.ts";
import dequantise from "./sources/dequantise.ll?raw";
import edges from "./sources/edges.ll?raw";
import euclid from "./sources/euclid.ll?raw";
import fibonacci from "./sources/fibonacci.ll?raw";
import folds from "./sources/folds.ll?raw";
import gemm from "./sources/gemm.mlir?raw";
import halve from "./sources/halve.ll?raw";
import layer from "./sources/layer.mlir?raw";
import mandelbrot from "./sources/mandelbrot.ll?raw";
import midpoint from "./sources/midpoint.ll?raw";
import offByOne from "./sources/off-by-one.ll?raw";
import prefixSum from "./sources/prefix-sum.ll?raw";
import rowSums from "./sources/row-sums.mlir?raw";
import scale from "./sources/scale.ll?raw";
import softmax from "./sources/softmax.mlir?raw";
import stencil from "./sources/stencil.mlir?raw";

export interface GalleryExample {
  readonly title: string;
  readonly summary: string;
  readonly source: string;
  /** The inputs that are not to be inferred. */
  readonly edits?: readonly FunctionEdits[];
  /** It opens on the Compare panel. */
  readonly isComparison?: boolean;
}

/** What a first visit shows. */
export const FIRST_EXAMPLE: GalleryExample = {
  title: "Edge filter",
  summary: "A picture of a boat becomes its outline",
  source: edges,
  edits: [{ function: "edges", signature: "ptr, ptr", args: [BOAT, BLANK_PICTURE], globals: {} }],
};

export const ROW_REDUCTION: GalleryExample = {
  title: "Affine reduction",
  summary: "Row sums, carried in iter_args",
  source: rowSums,
};

export const GALLERY: Readonly<Record<string, readonly GalleryExample[]>> = {
  "Kernels in LLVM IR": [
    FIRST_EXAMPLE,
    { title: "Scale a matrix", summary: "An XLA-style kernel, with a table of pointers", source: scale },
    { title: "4-bit dequantiser", summary: "Packed nibbles become floats, with SIMD", source: dequantise },
    { title: "Mandelbrot", summary: "Nested loops, whose tensor is a picture", source: mandelbrot },
  ],
  "To step through": [
    { title: "Fibonacci", summary: "A loop that keeps its state in phis", source: fibonacci },
    { title: "Prefix sum", summary: "Vector shuffles, lane by lane", source: prefixSum },
    { title: "Euclid's algorithm", summary: "Recursion, the call stack and printf", source: euclid },
  ],
  "Kernels in MLIR": [
    ROW_REDUCTION,
    { title: "Matrix product", summary: "An affine gemm, with dynamic sizes", source: gemm },
    { title: "Heat stencil", summary: "Affine indices that reach four neighbours", source: stencil },
    { title: "Softmax", summary: "Three scf loops, and how they are lowered", source: softmax },
  ],
  "Bugs to find": [
    { title: "A poison bug", summary: "An overflow that only the interpreter can see", source: midpoint },
    { title: "Off by one", summary: "A load just past the end of an array", source: offByOne },
  ],
  "Before and after": [
    { title: "A lit test", summary: "Each function against its CHECK lines", source: folds, isComparison: true },
    { title: "A miscompile", summary: "Why a shift is not a signed division", source: halve, isComparison: true },
    { title: "A network layer", summary: "Linalg on tensors against affine loops", source: layer, isComparison: true },
  ],
};

export function openExample({ source, edits, isComparison }: GalleryExample): void {
  openText(source, { edits });
  if (isComparison) showPanel("Compare");
}
