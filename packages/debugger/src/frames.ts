// A call in progress, in the terms of the source's graph.
import { sourceSuccessor } from "@phiddle/harness";
import type { CallFrame } from "@phiddle/interpreter";
import { type Block, blockName } from "@phiddle/ir";
import type { Frame } from "@phiddle/protocol";
import type { Stops } from "./stops.ts";

/** The edge by which the call entered its block, unless it comes from a block that `prepare` added. */
function arrivalOf({ arrival }: CallFrame, block: Block): Frame["arrival"] {
  if (!arrival) return undefined;
  const from = block.predecessors.find(({ id }) => id === arrival.from.id);
  return from && { from: from.id, successor: sourceSuccessor(from, arrival.from, arrival.successor) };
}

export function describeFrame(stops: Stops, call: CallFrame): Frame {
  const { id, block, origin } = stops.of(call.inst)!.line;
  return {
    function: block.fn.name,
    block: block.id,
    blockName: blockName(block),
    line: id,
    span: origin!,
    arrival: arrivalOf(call, block),
  };
}
