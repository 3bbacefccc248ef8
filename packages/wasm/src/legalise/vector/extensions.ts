// Extends the lanes of an integer vector, together with the load or the shuffle that makes it where that is cheaper.
import { laneCount, madeBy, tabulate, type Value } from "@phiddle/ir";
import { i32 } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import type { LegaliseContext } from "../context.ts";
import { integerShape, shapeOf } from "../shapes.ts";
import type { ValueParts } from "./lanes.ts";
import { gatherLanes, resizeLanes, splatConstant } from "./pieces.ts";
import { laneSourcesOf } from "./shuffles.ts";

/**
 * Extends lanes that a shuffle picks at an even stride. Each lies at the same place in a wider lane, so those are picked
 * in their stead, and shifts clear the rest.
 */
function extendedField(
  context: LegaliseContext,
  source: Value,
  toBytes: number,
  isSigned: boolean,
): ValueParts | undefined {
  const { code } = context;
  const from = shapeOf(source.type)!;
  const pick = madeBy(source, "shufflevector");
  const stride = pick && toBytes > from.laneBytes ? pick.indices[1]! - pick.indices[0]! : 0;
  const bytes = [4, 2].find(
    (size) => size > from.laneBytes && size <= toBytes && (stride * from.laneBytes) % size === 0,
  );
  if (!pick || !(stride > 0) || !bytes) return undefined;
  const [wide, ratio] = [integerShape(bytes), bytes / from.laneBytes];
  const sources = laneSourcesOf(context, pick, from);
  const place = (sources[0]?.lane ?? 0) % ratio;
  if (sources.some((lane) => lane && lane.lane % ratio !== place)) return undefined;
  const holders = sources.map((lane) => lane && { piece: lane.piece, lane: Math.floor(lane.lane / ratio) });
  const bits = from.laneBytes * 8;
  const shift = (verb: string, piece: MachineNode, lanes: number): MachineNode =>
    lanes === 0 ? piece : code.op(`${wide.prefix}.${verb}`, piece, i32(lanes * bits));
  const pieces = tabulate(Math.ceil(holders.length / wide.perPiece), (at) => {
    const piece = gatherLanes(code, wide, holders.slice(at * wide.perPiece, (at + 1) * wide.perPiece));
    if (isSigned) return shift("shr_s", shift("shl", piece, ratio - 1 - place), ratio - 1);
    const lowered = shift("shr_u", piece, place);
    return place === ratio - 1 ? lowered : code.binary("and", lowered, splatConstant(bytes, 2 ** bits - 1));
  });
  return resizeLanes(code, pieces, { length: holders.length, fromBytes: bytes, toBytes, isSigned });
}

export function extendedLanes(context: LegaliseContext, source: Value, toBytes: number, isSigned: boolean): ValueParts {
  const [length, fromBytes] = [laneCount(source.type), shapeOf(source.type)!.laneBytes];
  const mayReload = madeBy(source, "load")?.users.length === 1;
  return (
    extendedField(context, source, toBytes, isSigned) ??
    resizeLanes(context.code, context.parts(source), { length, fromBytes, toBytes, isSigned, mayReload })
  );
}
