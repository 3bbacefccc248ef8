// The examples of the menu. The first one greets a new visitor.
import { openSource } from "../document/store.ts";
import { run } from "../runs/run.ts";
import fibonacci from "./fibonacci.ll?raw";
import gemm from "./gemm.mlir?raw";
import mandelbrot from "./mandelbrot.ll?raw";
import midpoint from "./midpoint.ll?raw";
import rowSums from "./row-sums.mlir?raw";
import scale from "./scale.ll?raw";

export interface Example {
  readonly title: string;
  readonly summary: string;
  readonly source: string;
}

export const ROW_REDUCTION: Example = {
  title: "Affine reduction",
  summary: "Row sums in MLIR, carried in iter_args",
  source: rowSums,
};

export const EXAMPLES = [
  { title: "Scale a matrix", summary: "An XLA-style kernel, with a table of pointers", source: scale },
  { title: "Fibonacci", summary: "A loop that keeps its state in phis", source: fibonacci },
  { title: "Mandelbrot", summary: "Nested loops, whose tensor is a picture", source: mandelbrot },
  ROW_REDUCTION,
  { title: "Matrix product", summary: "An affine gemm in MLIR, with dynamic sizes", source: gemm },
  { title: "A poison bug", summary: "An overflow that only the interpreter can see", source: midpoint },
] as const satisfies readonly Example[];

export function openExample({ source }: Example): void {
  openSource(source);
  run();
}
