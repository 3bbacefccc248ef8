// JSON spells a value as its source type does. In the IR an n-D vector is flat, and an integer has no sign.
import { laneBits } from "@phiddle/ir";
import { elementCount, type JsonValue, type Scalar } from "@phiddle/protocol";
import { misfit, toUnsigned } from "@phiddle/protocol/buffers";
import type { Port } from "./ports.ts";

export function flatten(value: JsonValue, port: Port): JsonValue {
  const shape = port.source?.kind === "numbers" ? port.source.shape : undefined;
  if (!shape) return value;
  if (shape.length === 0) return Array.isArray(value) ? value : [value];
  const lanes = (part: JsonValue, axis: number, name: string): JsonValue[] => {
    if (axis === shape.length) return [part];
    if (!Array.isArray(part) || part.length !== shape[axis]) {
      throw misfit(name, `an array of ${shape[axis]} (${port.text})`, part);
    }
    return part.flatMap((member: JsonValue, index) => lanes(member, axis + 1, `${name}[${index}]`));
  };
  return lanes(value, 0, port.name);
}

export type Nested<T> = T | readonly Nested<T>[];

/** A flat list as nested rows. A vector with no dimensions still has its one lane. */
export function rowsOf<T>(lanes: readonly T[], [count, ...inner]: readonly number[]): readonly Nested<T>[] {
  if (inner.length === 0) return lanes;
  const size = elementCount(inner);
  return Array.from({ length: count! }, (_, row) => rowsOf(lanes.slice(row * size, (row + 1) * size), inner));
}

/** A value of the port's IR type, as one of its source type. */
export function asSourceValue(value: JsonValue, { source }: Port): JsonValue {
  if (source?.kind !== "numbers") return value;
  const respell = (lane: Scalar): Scalar => (source.isUnsigned ? toUnsigned(lane, laneBits(source.lane)) : lane);
  return Array.isArray(value) ? rowsOf(value.map(respell), source.shape ?? []) : respell(value as Scalar);
}
