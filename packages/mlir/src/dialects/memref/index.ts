// The `memref` dialect: the table of its ops.
import { collapseShape, expandShape } from "../common/reassociation.ts";
import { yieldTo } from "../common/regions.ts";
import type { Dialect } from "../dialect.ts";
import { atomicRmw, copy, genericAtomicRmw, load, prefetch, store } from "./access.ts";
import { alloc, alloca, allocaScope, dealloc, getGlobal, global, realloc } from "./allocation.ts";
import { dim, extractAlignedPointer, extractStridedMetadata, rank } from "./queries.ts";
import { assumeAlignment, cast, reinterpretCast, reshape, subview, transpose, view } from "./views.ts";

const BARE =
  "alloc alloca dealloc load store dim rank prefetch assume_alignment subview view transpose atomic_rmw".split(" ");

export const memref: Dialect = {
  name: "memref",
  ops: {
    alloc,
    alloca,
    alloca_scope: allocaScope,
    "alloca_scope.return": yieldTo("memref.alloca_scope"),
    assume_alignment: assumeAlignment,
    atomic_rmw: atomicRmw,
    atomic_yield: yieldTo("memref.generic_atomic_rmw"),
    cast,
    collapse_shape: collapseShape("memref"),
    copy,
    dealloc,
    dim,
    expand_shape: expandShape("memref"),
    extract_aligned_pointer_as_index: extractAlignedPointer,
    extract_strided_metadata: extractStridedMetadata,
    generic_atomic_rmw: genericAtomicRmw,
    get_global: getGlobal,
    global,
    load,
    memory_space_cast: cast,
    prefetch,
    rank,
    realloc,
    reinterpret_cast: reinterpretCast,
    reshape,
    store,
    subview,
    transpose,
    view,
  },
  lacking: ["distinct_objects", "dma_start", "dma_wait", "tensor_load", "tensor_store", "buffer_cast", "clone"],
  spellings: {
    ...Object.fromEntries(BARE.map((name) => [name, name])),
    memref_cast: "cast",
    memref_reinterpret_cast: "reinterpret_cast",
    memref_reshape: "reshape",
    global_memref: "global",
    get_global_memref: "get_global",
  },
};
