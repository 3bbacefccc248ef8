// The `tensor` dialect: the table of its ops. Their storage is decided by `lowering/memory/bufferize.ts`.
import { collapseShape, expandShape } from "../common/reassociation.ts";
import { yieldTo } from "../common/regions.ts";
import type { Dialect } from "../dialect.ts";
import { load } from "../memref/access.ts";
import { dim, rank } from "../memref/queries.ts";
import { reshape } from "../memref/views.ts";
import { empty, fromElements, generate, insert, splat } from "./building.ts";
import { bitcast, cast } from "./casts.ts";
import { gather, scatter } from "./gathering.ts";
import { concat, extractSlice, insertSlice, pad, parallelInsertSlice } from "./slices.ts";

export const tensor: Dialect = {
  name: "tensor",
  ops: {
    bitcast,
    cast,
    collapse_shape: collapseShape("tensor"),
    concat,
    dim,
    empty,
    expand_shape: expandShape("tensor"),
    extract: load,
    extract_slice: extractSlice,
    from_elements: fromElements,
    gather,
    generate,
    insert,
    insert_slice: insertSlice,
    pad,
    parallel_insert_slice: parallelInsertSlice,
    rank,
    reshape,
    scatter,
    splat,
    yield: yieldTo("tensor.generate", "tensor.pad"),
  },
  lacking: ["pack", "unpack"],
  spellings: { extract_element: "extract", tensor_cast: "cast", tensor_from_elements: "from_elements" },
};
