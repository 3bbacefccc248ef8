import type { Dialect } from "../dialect.ts";
import { yieldTo } from "../yield.ts";
import { forOp, ifOp } from "./control.ts";
import { apply, delinearizeIndex, linearizeIndex, max, min } from "./indices.ts";
import { dmaStart, dmaWait, load, prefetch, store } from "./memory.ts";
import { parallel } from "./parallel.ts";
import { vectorLoad, vectorStore } from "./vectors.ts";

export const affine: Dialect = {
  name: "affine",
  ops: {
    for: forOp,
    if: ifOp,
    parallel,
    yield: yieldTo("affine.for", "affine.if", "affine.parallel"),
    apply,
    min,
    max,
    delinearize_index: delinearizeIndex,
    linearize_index: linearizeIndex,
    load,
    store,
    vector_load: vectorLoad,
    vector_store: vectorStore,
    prefetch,
    dma_start: dmaStart,
    dma_wait: dmaWait,
  },
  spellings: { "affine.terminator": "yield" },
};
