// Accesses past a size that the text declares. LLVM allows them, so inference enlarges the buffer and warns.
import type { BufferAccess } from "@phiddle/interpreter";
import type { Diagnostic } from "@phiddle/ir";
import { type BufferValue, countText, elementCount } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import { encodeInputs } from "../../values/encode.ts";
import { hintedShape } from "../analysis/type-hints.ts";
import type { GeneratedInputs } from "../generate/candidate.ts";

/** `size` is the declared one, in bytes, of the buffer `name`. */
export function overrunWarning({ kind, offset, inst }: BufferAccess, name: string, size: number): Diagnostic {
  const place = `${offset < 0 ? "before" : "past"} the ${countText(size)} bytes that are declared for '${name}'`;
  const message = `this ${kind} at offset ${countText(offset)} goes ${place}, so the inferred buffer was made longer`;
  return { severity: "warning", message, origin: inst.origin };
}

/** By name, the declared shape of each buffer that was generated longer than its declaration. */
export function declaredShapesOf(
  entryPoint: EntryPoint,
  { inputs, profiles }: GeneratedInputs,
): Map<string, readonly number[]> {
  const { layout } = entryPoint.fn.module;
  const shapes = new Map<BufferValue, readonly number[]>();
  for (const [buffer, { bound, hint }] of profiles) {
    const elementSize = dtypeSize(buffer.dtype, layout);
    const count = Math.ceil(bound / elementSize);
    if (count === 0 || buffer.offset || elementCount(buffer.shape) <= count) continue;
    const hinted = hint && hintedShape(hint, count, elementSize, layout);
    shapes.set(buffer, hinted && elementCount(hinted) === count ? hinted : [count]);
  }
  const buffers = shapes.size > 0 ? encodeInputs(entryPoint, inputs).buffers : [];
  return new Map(buffers.flatMap(({ name, value }) => (shapes.has(value) ? [[name, shapes.get(value)!]] : [])));
}
