// The matmul family: each op adds up products of two inputs.
import type { MlirValue, Operation } from "../../tree/operation.ts";
import type { Body } from "./body.ts";
import { castsUnsigned, type Nest, type Row } from "./named.ts";
import { apply, castToOutput } from "./scalar-functions.ts";
import { indexingMaps, numberedLoops, projection } from "./structure.ts";

function accumulate(body: Body, output: MlirValue, factors: readonly MlirValue[]): MlirValue {
  return apply(body, "add", output, apply(body, "mul", ...factors));
}

export function sumOfProducts(nest: Row["nest"], isUnsigned = castsUnsigned): Row {
  return {
    inputCount: () => 2,
    nest,
    compute(body, inputs, output) {
      const factors = inputs.map((input) => castToOutput(body, input, isUnsigned(body.op)));
      return accumulate(body, output, factors);
    },
  };
}

/** Takes a zero point for each factor after the two, and subtracts it first. */
export function quantized(plainNest: Row["nest"]): Row {
  return {
    inputCount: () => 4,
    nest(op) {
      const { loops, maps } = plainNest(op);
      const scalar = projection(loops.length, []);
      return { loops, maps: maps.toSpliced(2, 0, scalar, scalar) };
    },
    compute(body, inputs, output) {
      const [left, right, leftZero, rightZero] = inputs.map((input) => castToOutput(body, input, false));
      return accumulate(body, output, [apply(body, "sub", left!, leftZero!), apply(body, "sub", right!, rightZero!)]);
    },
  };
}

/** From the loops in order, and the subscripts of each operand. An op's own `indexing_maps` come first. */
function einsum(order: string, ...subscripts: string[]): Row["nest"] {
  const namesIn = (text: string): string[] => text.match(/[a-z]0?/g) ?? [];
  const loops = namesIn(order);
  const positionsIn = (text: string): number[] => namesIn(text).map((name) => loops.indexOf(name));
  const maps = subscripts.map((text) => projection(loops.length, positionsIn(text)));
  return (op) => ({ loops, maps: op.attributes.has("indexing_maps") ? indexingMaps(op) : maps });
}

function contraction(op: Operation): Nest {
  const maps = indexingMaps(op);
  return { loops: numberedLoops(maps[0]?.dims ?? 0), maps };
}

const matmul = einsum("mnk", "mk", "kn", "mn");
const batchMatmul = einsum("bmnk", "bmk", "bkn", "bmn");

export const PRODUCTS: Record<string, Row> = {
  dot: sumOfProducts(einsum("k", "k", "k", "")),
  matvec: sumOfProducts(einsum("mk", "mk", "k", "m")),
  vecmat: sumOfProducts(einsum("nk", "k", "kn", "n")),
  matmul: sumOfProducts(matmul),
  mmt4d: sumOfProducts(einsum("m n k m0 n0 k0", "m k m0 k0", "n k n0 k0", "m n m0 n0")),
  batch_matvec: sumOfProducts(einsum("bmk", "bmk", "bk", "bm")),
  batch_vecmat: sumOfProducts(einsum("bnk", "bk", "bkn", "bn")),
  batch_matmul: sumOfProducts(batchMatmul),
  batch_mmt4d: sumOfProducts(einsum("b m n k m0 n0 k0", "b m k m0 k0", "b n k n0 k0", "b m n m0 n0")),
  // MLIR 22 gives this one a `cast`, but always casts as signed.
  batch_reduce_matmul: sumOfProducts(einsum("bmnk", "bmk", "bkn", "mn"), () => false),
  quantized_matmul: quantized(matmul),
  quantized_batch_matmul: quantized(batchMatmul),
  contract: sumOfProducts(contraction),
  // Of older releases.
  matmul_unsigned: sumOfProducts(matmul, () => true),
  matmul_transpose_a: sumOfProducts(einsum("mnk", "km", "kn", "mn")),
  matmul_transpose_b: sumOfProducts(einsum("mnk", "mk", "nk", "mn")),
  batch_matmul_transpose_a: sumOfProducts(einsum("bmnk", "bkm", "bkn", "bmn")),
  batch_matmul_transpose_b: sumOfProducts(einsum("bmnk", "bmk", "bnk", "bmn")),
};
