// What WebAssembly's SIMD has, as all three vectorisers need to know it.
import { F32, F64, I1, I16, I32, I64, I8, type Instruction, type Op, type Type } from "@phiddle/ir";
import { isLoadOrStore } from "./analysis/accesses.ts";

export const VECTOR_BITS = 128;

/** Ops whose SIMD form takes one shift count for all lanes. */
export const SHIFTS = new Set<Op>(["shl", "lshr", "ashr", "fshl", "fshr"]);

const LANE_TYPES = new Set<Type>([I8, I16, I32, I64, F32, F64]);

/** Whether a scalar type can be a lane. `i1` cannot in a load or store, as a vector of it is bit-packed in memory. */
export const hasLanes = (type: Type, user: Instruction): boolean =>
  LANE_TYPES.has(type) || (type === I1 && !isLoadOrStore(user));
