// Arguments and results as they cross a call: one IR value each.
import { poisonOf, structType, type Builder, type Value } from "@phiddle/ir";
import { isBuffer, type MlirType } from "../tree/types.ts";
import { BufferRef } from "./buffer.ts";
import type { Parts } from "./context.ts";
import { isBare, partTypes } from "./types.ts";

/** One value as it is, or several as a struct. */
export function bundle(b: Builder, values: readonly Value[]): Value | undefined {
  if (values.length <= 1) return values[0];
  const empty: Value = poisonOf(structType(values.map(({ type }) => type)));
  return values.reduce((struct, value, field) => b.insertValue(struct, value, field), empty);
}

export function unbundle(b: Builder, value: Value, count: number): Value[] {
  return count === 1 ? [value] : Array.from({ length: count }, (_, field) => b.extractValue(value, field));
}

export function toPassed(b: Builder, type: MlirType, parts: Parts): Value {
  return isBare(type) ? parts[0]! : bundle(b, parts)!;
}

export function fromPassed(b: Builder, type: MlirType, passed: Value): Parts {
  const count = partTypes(type).length;
  if (!isBuffer(type)) return unbundle(b, passed, count);
  return BufferRef.fromParts(type, isBare(type) ? [passed] : unbundle(b, passed, count)).parts;
}
