// Times warm calls of a 128 x 128 `linalg.matmul`, on memrefs and on tensors, against the same product as affine loops.
import type { JsonValue } from "../../packages/protocol/src/index.ts";
import { commands } from "../support/engine.ts";
import { failIf, requireOk } from "../support/figures.ts";

const TRIES = 12;
const WORST_RATIO = 1.2;
const [MEMREF, TENSOR] = ["memref<128x128xf32>", "tensor<128x128xf32>"];

const KERNELS = {
  "affine loops": `func.func @product(%a: ${MEMREF}, %b: ${MEMREF}, %c: ${MEMREF}) {
  affine.for %i = 0 to 128 {
    affine.for %j = 0 to 128 {
      affine.for %k = 0 to 128 {
        %x = affine.load %a[%i, %k] : ${MEMREF}
        %y = affine.load %b[%k, %j] : ${MEMREF}
        %old = affine.load %c[%i, %j] : ${MEMREF}
        %term = arith.mulf %x, %y : f32
        %sum = arith.addf %old, %term : f32
        affine.store %sum, %c[%i, %j] : ${MEMREF}
      }
    }
  }
  return
}`,
  "matmul on memrefs": `func.func @product(%a: ${MEMREF}, %b: ${MEMREF}, %c: ${MEMREF}) {
  linalg.matmul ins(%a, %b : ${MEMREF}, ${MEMREF}) outs(%c : ${MEMREF})
  return
}`,
  "matmul on tensors": `func.func @product(%a: ${TENSOR}, %b: ${TENSOR}, %c: ${TENSOR}) -> ${TENSOR} {
  %sum = linalg.matmul ins(%a, %b : ${TENSOR}, ${TENSOR}) outs(%c : ${TENSOR}) -> ${TENSOR}
  return %sum : ${TENSOR}
}`,
};

const args = [1, 2, 3].map((step): JsonValue => ({
  dtype: "f32",
  shape: [128, 128],
  fill: { kind: "ramp", start: 0, step },
}));

const timeCall = (source: string): number => requireOk(commands.measure({ source, args }, "simd")).timing!.warm;

// The kernels take turns, so that a change in the machine's speed touches them all.
const rounds = Array.from({ length: TRIES }, () => Object.values(KERNELS).map(timeCall));
const bestOf = (kernel: number): number => Math.min(...rounds.map((round) => round[kernel]!));

for (const [kernel, name] of Object.keys(KERNELS).entries()) {
  const ratio = bestOf(kernel) / bestOf(0);
  console.log(`${name}: ${bestOf(kernel).toFixed(3)} ms, ${ratio.toFixed(2)} of the loops' time`);
  failIf(ratio > WORST_RATIO, `That is over ${WORST_RATIO}.`);
}
