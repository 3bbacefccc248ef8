// Refuses SSA values so large that an engine could not hold them lane by lane. Objects in memory may be far larger.
import { Fault, type Origin } from "../diagnostics.ts";
import type { IrFunction } from "../module.ts";
import { type Type, typeText } from "../types.ts";

const MOST_PARTS = 2 ** 20;
const MOST_INTEGER_BITS = 2 ** 16;

const knownParts = new Map<Type, number>();

/**
 * Each 64 bits of an integer count as one part, and so does an empty aggregate. An integer over the limit counts as
 * infinite.
 */
function countParts(type: Type): number {
  if (type.kind === "int") return type.bits > MOST_INTEGER_BITS ? Infinity : Math.ceil(type.bits / 64);
  if (type.kind === "array" && type.length === 0) return 0;
  if (type.kind === "struct") return type.fields.reduce((sum, field) => sum + partsIn(field), 0);
  return type.kind === "array" || type.kind === "vector" ? type.length * partsIn(type.element) : 1;
}

function partsIn(type: Type): number {
  if (!knownParts.has(type)) knownParts.set(type, Math.max(1, countParts(type)));
  return knownParts.get(type)!;
}

function checkSize(type: Type, origin: Origin | undefined): void {
  const parts = partsIn(type);
  if (parts <= MOST_PARTS) return;
  const limit = parts === Infinity ? `${MOST_INTEGER_BITS} bits in an integer` : `${MOST_PARTS} elements in a value`;
  throw new Fault("limit", `'${typeText(type)}' is over the limit of ${limit}`, origin);
}

export function checkValueSizes(fn: IrFunction): void {
  for (const type of [fn.type.returns, ...fn.type.params]) checkSize(type, fn.origin);
  for (const inst of fn.instructions()) {
    checkSize(inst.type, inst.origin);
    for (const { type } of inst.operands) checkSize(type, inst.origin);
  }
}
