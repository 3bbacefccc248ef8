// Which cast turns which type into which.
import type { Op } from "../ops.ts";
import { typeText } from "../type-text.ts";
import { isAggregate, isScalable, laneBits, laneCount, laneType, withLaneType, type Type } from "../types.ts";

/** The casts between two lane types, the usual one first. */
function conversions(from: Type, to: Type): readonly Op[] {
  if (from.kind === "int") {
    if (to.kind === "int" && to.bits !== from.bits) return from.bits > to.bits ? ["trunc"] : ["sext", "zext"];
    if (to.kind === "float") return ["sitofp", "uitofp"];
    if (to.kind === "ptr") return ["inttoptr"];
  } else if (from.kind === "float") {
    if (to.kind === "float" && to.bits !== from.bits) return from.bits > to.bits ? ["fptrunc"] : ["fpext"];
    if (to.kind === "int") return ["fptosi", "fptoui"];
  } else if (from.kind === "ptr") {
    if (to.kind === "int") return ["ptrtoint", "ptrtoaddr"];
    if (to.kind === "ptr" && from !== to) return ["addrspacecast"];
  }
  return [];
}

function canBitcast(from: Type, to: Type): boolean {
  if (isAggregate(from) || isAggregate(to) || isScalable(from) !== isScalable(to)) return false;
  const [source, target] = [laneType(from), laneType(to)];
  if (source.kind === "opaque" || target.kind === "opaque") return true;
  if (source.kind === "ptr" || target.kind === "ptr") return source === target && laneCount(from) === laneCount(to);
  if (source.kind === "void" || target.kind === "void") return false;
  return laneCount(from) * laneBits(from) === laneCount(to) * laneBits(to);
}

export function castProblem(op: Op, from: Type, to: Type): string | undefined {
  const hasSameLanes = withLaneType(from, laneType(to)) === to;
  const fitting = hasSameLanes ? conversions(laneType(from), laneType(to)) : [];
  if (op === "bitcast" ? canBitcast(from, to) : fitting.includes(op)) return undefined;
  const problem = `'${op}' cannot turn ${typeText(from)} into ${typeText(to)}`;
  if (fitting.length > 0) return `${problem}; use ${fitting.map((other) => `'${other}'`).join(" or ")}`;
  if (op === "bitcast") return `${problem}: it needs numbers or vectors of the same size`;
  return hasSameLanes ? problem : `${problem}: it keeps the number of lanes`;
}
