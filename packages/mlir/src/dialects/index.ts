// Every dialect that is known.
import { affine } from "./affine/index.ts";
import { arith } from "./arith/index.ts";
import { bufferization } from "./bufferization/index.ts";
import { builtin } from "./builtin/index.ts";
import { cf } from "./cf/index.ts";
import { type Dialect, DialectRegistry } from "./dialect.ts";
import { func } from "./func/index.ts";
import { indexDialect } from "./index/index.ts";
import { linalg } from "./linalg/index.ts";
import { llvm } from "./llvm/index.ts";
import { math } from "./math/index.ts";
import { memref } from "./memref/index.ts";
import { scf } from "./scf/index.ts";
import { tensor } from "./tensor/index.ts";
import { ub } from "./ub/index.ts";
import { vector } from "./vector/index.ts";

const tosa: Dialect = {
  name: "tosa",
  ops: {},
  advice: "lower it first, with mlir-opt --tosa-to-linalg-pipeline --tosa-to-arith --tosa-to-tensor --canonicalize",
};

export const DIALECTS = new DialectRegistry([
  affine,
  arith,
  bufferization,
  builtin,
  cf,
  func,
  indexDialect,
  linalg,
  llvm,
  math,
  memref,
  scf,
  tensor,
  tosa,
  ub,
  vector,
]);
