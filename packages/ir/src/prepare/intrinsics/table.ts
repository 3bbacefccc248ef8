// All the intrinsics that run, by name.
import { groupBy } from "../../support/lists.ts";
import { FLOAT_INTRINSICS } from "./generic/float.ts";
import { HINTS } from "./generic/hints.ts";
import { INTEGER_INTRINSICS } from "./generic/integer.ts";
import type { Intrinsic } from "./intrinsic.ts";
import { LIBM_INTRINSICS } from "./generic/libm.ts";
import { MASKED_INTRINSICS } from "./generic/masked.ts";
import { MATRIX_INTRINSICS } from "./generic/matrix.ts";
import { MEMORY_INTRINSICS } from "./generic/memory.ts";
import { NEON_INTRINSICS } from "./neon/index.ts";
import { OPERATIONS } from "./generic/operations.ts";
import { REDUCTIONS } from "./generic/reductions.ts";
import { VECTOR_INTRINSICS } from "./generic/vector.ts";
import { WASM_INTRINSICS } from "./wasm.ts";
import { X86_INTRINSICS } from "./x86/index.ts";
import { XLA_INTRINSICS } from "./xla.ts";

export const INTRINSICS: readonly Intrinsic[] = [
  OPERATIONS,
  MEMORY_INTRINSICS,
  HINTS,
  INTEGER_INTRINSICS,
  FLOAT_INTRINSICS,
  LIBM_INTRINSICS,
  VECTOR_INTRINSICS,
  REDUCTIONS,
  MASKED_INTRINSICS,
  MATRIX_INTRINSICS,
  WASM_INTRINSICS,
  X86_INTRINSICS,
  NEON_INTRINSICS,
  XLA_INTRINSICS,
].flat();

const OVERLOADS = new Map(groupBy(INTRINSICS, ({ name }) => name).map((overloads) => [overloads[0]!.name, overloads]));

const MAX_NAME_PARTS = Math.max(...[...OVERLOADS.keys()].map((name) => name.split(".").length));

interface Match {
  readonly overloads: readonly Intrinsic[];
  /**
   * False if the known name is followed by a word or a shape such as `i8x16`, rather than by a type suffix: it may then
   * be a different intrinsic.
   */
  readonly isCertain: boolean;
}

/** As in LLVM, the longest known name counts, and the type suffixes after it are ignored. */
export function findIntrinsic(fullName: string): Match {
  const parts = fullName
    .replace(/^llvm\.(experimental\.)?/, "")
    .replace("reduce.v2.", "reduce.")
    .split(".");
  for (let count = Math.min(parts.length, MAX_NAME_PARTS); count > 0; count--) {
    const overloads = OVERLOADS.get(parts.slice(0, count).join("."));
    if (overloads) return { overloads, isCertain: !/^([a-z]+|[if]\d+x\d+)$/.test(parts[count] ?? "") };
  }
  return { overloads: [], isCertain: false };
}
