import type { Dialect } from "../dialect.ts";
import { allocTensor, deallocTensor } from "./allocation.ts";
import { conversion, materializeInDestination } from "./conversions.ts";
import { dealloc } from "./dealloc.ts";

export const bufferization: Dialect = {
  name: "bufferization",
  ops: {
    alloc_tensor: allocTensor,
    clone: conversion("memref", "memref"),
    dealloc,
    dealloc_tensor: deallocTensor,
    materialize_in_destination: materializeInDestination,
    to_buffer: conversion("tensor", "memref"),
    to_tensor: conversion("memref", "tensor"),
  },
  spellings: { "bufferization.to_memref": "to_buffer" },
};
