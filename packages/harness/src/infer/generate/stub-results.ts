// The buffer that holds what the calls of a stub return.
import type { DataLayout, Type } from "@phiddle/ir";
import type { BufferValue } from "@phiddle/protocol";
import { dtypeOf, dtypeSize, type NumberDtype } from "@phiddle/protocol/buffers";
import { innermostType } from "../analysis/type-hints.ts";

/** How many results there are before they repeat. A prime, so that a hash of the arguments spreads over them. */
export const USUAL_RESULTS = 11;

function dtypeFor(type: Type): NumberDtype {
  const lane = innermostType(type);
  const dtype = dtypeOf(lane);
  if (dtype !== undefined && dtype !== "ptr" && (dtype !== "i1" || type === lane)) return dtype;
  const bits = lane.kind === "int" ? lane.bits : Infinity;
  return (["i8", "i16", "i32"] as const).find((_, index) => bits <= 8 << index) ?? "i64";
}

/** All are 1. A pointer that the stub returns points to these very numbers. */
export function plainResults(returns: Type, layout: DataLayout, count = USUAL_RESULTS): BufferValue {
  if (returns.kind === "void") return { dtype: "i8", shape: [0] };
  const dtype = dtypeFor(returns);
  const width = Math.ceil(layout.allocSize(returns) / dtypeSize(dtype, layout));
  return {
    dtype,
    shape: [count, ...(width > 1 ? [width] : [])],
    fill: { kind: "constant", value: dtype === "i1" || 1 },
  };
}
