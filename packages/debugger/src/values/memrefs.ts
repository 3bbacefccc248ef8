// The spelling of a memref or a tensor: its shape, and the place of its first element.
import { elementSpacing } from "@phiddle/harness";
import type { Lane } from "@phiddle/interpreter";
import { type DataLayout, I64, PTR, type SourceBuffer } from "@phiddle/ir";
import type { Pointers } from "./pointers.ts";
import { scalarText, type Spelling } from "./scalars.ts";

/** `parts` are those that `SourceBuffer` describes. */
export function spellMemref(
  parts: readonly Lane[],
  type: SourceBuffer,
  layout: DataLayout,
  pointers: Pointers,
): Spelling {
  const [base, offset] = [parts[0]!, parts[1]!];
  const numbers = parts.slice(2).map((part) => scalarText(part, I64, pointers));
  const sizes = numbers.slice(0, type.shape.length);
  const strides = numbers.slice(type.shape.length);
  const skipped = BigInt.asIntN(64, offset.bits) * BigInt(elementSpacing(type.element, layout));
  const first = { ...base, bits: base.bits + skipped, taint: base.taint ?? offset.taint };
  return {
    text: `${sizes.join("×") || "one element"} at ${scalarText(first, PTR, pointers)}`,
    details: [
      { label: "base", text: scalarText(base, PTR, pointers) },
      { label: "offset", text: scalarText(offset, I64, pointers) },
      { label: "sizes", text: `[${sizes.join(", ")}]` },
      { label: "strides", text: `[${strides.join(", ")}]` },
    ],
  };
}
