// All the intrinsics that run, by name.
import { groupBy } from "../../lists.ts";
import { FLOAT_INTRINSICS } from "./float.ts";
import { HINTS } from "./hints.ts";
import { INTEGER_INTRINSICS } from "./integer.ts";
import type { Intrinsic } from "./intrinsic.ts";
import { LIBM_INTRINSICS } from "./libm.ts";
import { MASKED_INTRINSICS } from "./masked.ts";
import { MATRIX_INTRINSICS } from "./matrix.ts";
import { MEMORY_INTRINSICS } from "./memory.ts";
import { NEON_INTRINSICS } from "./neon/index.ts";
import { OPERATIONS } from "./operations.ts";
import { REDUCTIONS } from "./reductions.ts";
import { VECTOR_INTRINSICS } from "./vector.ts";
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

const FORMS = new Map(groupBy(INTRINSICS, ({ name }) => name).map((forms) => [forms[0]!.name, forms]));

const MOST_NAME_PARTS = Math.max(...[...FORMS.keys()].map((name) => name.split(".").length));

interface Match {
  readonly forms: readonly Intrinsic[];
  /** Not so if a word or a shape such as `i8x16` follows the known name, where a type would: it may be another intrinsic altogether. */
  readonly isCertain: boolean;
}

/** As in LLVM, the longest known name counts, and the type suffixes after it are ignored. */
export function findIntrinsic(fullName: string): Match {
  const parts = fullName
    .replace(/^llvm\.(experimental\.)?/, "")
    .replace("reduce.v2.", "reduce.")
    .split(".");
  for (let count = Math.min(parts.length, MOST_NAME_PARTS); count > 0; count--) {
    const forms = FORMS.get(parts.slice(0, count).join("."));
    if (forms) return { forms, isCertain: !/^([a-z]+|[if]\d+x\d+)$/.test(parts[count] ?? "") };
  }
  return { forms: [], isCertain: false };
}
