// The `vector` dialect: the table of its ops. A vector of any rank is held flat, in row-major order.
import type { Dialect } from "../dialect.ts";
import { broadcast, fromElements, splat, step, toElements } from "./building.ts";
import { contract, fma, outerProduct } from "./contraction.ts";
import {
  extract,
  extractElement,
  extractStridedSlice,
  insert,
  insertElement,
  insertStridedSlice,
} from "./extract-insert.ts";
import { constantMask, createMask } from "./masks.ts";
import { MEMORY_OPS } from "./memory/index.ts";
import { print } from "./print.ts";
import { bitcast, deinterleave, interleave, shapeCast, shuffle, transpose } from "./rearranging.ts";
import { multiReduction, reduction, scan } from "./reductions.ts";

export const vector: Dialect = {
  name: "vector",
  ops: {
    ...MEMORY_OPS,
    bitcast,
    broadcast,
    constant_mask: constantMask,
    contract,
    create_mask: createMask,
    deinterleave,
    extract,
    extract_strided_slice: extractStridedSlice,
    extractelement: extractElement,
    fma,
    from_elements: fromElements,
    insert,
    insert_strided_slice: insertStridedSlice,
    insertelement: insertElement,
    interleave,
    multi_reduction: multiReduction,
    outerproduct: outerProduct,
    print,
    reduction,
    scan,
    shape_cast: shapeCast,
    shuffle,
    splat,
    step,
    to_elements: toElements,
    transpose,
  },
  lacking: ["flat_transpose", "matrix_multiply", "scalable.extract", "scalable.insert", "vscale"],
  spellings: { splat: "splat" },
};
