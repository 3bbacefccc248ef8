import type { Dialect } from "../dialect.ts";
import { copy, load, prefetch, store } from "./access.ts";
import { alloc, alloca, allocaScope, dealloc, realloc, regionEnd } from "./allocation.ts";
import { assumeAlignment, cast, dim, extractAlignedPointer, extractStridedMetadata, rank } from "./casts.ts";

const BARE = "alloc alloca dealloc load store dim rank prefetch assume_alignment".split(" ");

export const memref: Dialect = {
  name: "memref",
  ops: {
    alloc,
    alloca,
    alloca_scope: allocaScope,
    "alloca_scope.return": regionEnd,
    assume_alignment: assumeAlignment,
    cast,
    copy,
    dealloc,
    dim,
    extract_aligned_pointer_as_index: extractAlignedPointer,
    extract_strided_metadata: extractStridedMetadata,
    load,
    memory_space_cast: cast,
    prefetch,
    rank,
    realloc,
    store,
  },
  lacking: ["distinct_objects", "dma_start", "dma_wait", "tensor_load", "tensor_store", "buffer_cast", "clone"],
  spellings: {
    ...Object.fromEntries(BARE.map((name) => [name, name])),
    memref_cast: "cast",
  },
};
