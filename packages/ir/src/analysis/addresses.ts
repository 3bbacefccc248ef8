// What the indices of a `getelementptr` add to its base.
import { uniformInt } from "../constants.ts";
import type { DataLayout } from "../target/layout.ts";
import type { Value } from "../module.ts";
import { memberType, type Type } from "../types.ts";

/** What one index of a `getelementptr` adds: a field's `offset`, or the sign-extended `index` times `stride`. */
type GepTerm = { readonly offset: number } | { readonly index: Value; readonly stride: number };

/** The terms of a `getelementptr`, instruction or constant, in order. */
export function gepTerms(
  gep: { readonly elementType?: Type; readonly operands: readonly Value[] },
  layout: DataLayout,
): GepTerm[] {
  let type = gep.elementType!;
  return gep.operands.slice(1).map((index, position) => {
    if (position === 0) return { index, stride: layout.allocSize(type) };
    const outer = type;
    const field = outer.kind === "struct" ? Number(uniformInt(index)) : 0;
    type = memberType(outer, field)!;
    if (outer.kind === "struct") return { offset: layout.offsetOf(outer, field) };
    return { index, stride: layout.offsetOf(outer, 1) };
  });
}
