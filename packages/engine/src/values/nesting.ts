// An n-D vector is nested in JSON, and flat in the IR.
import { elementCount, type JsonValue } from "../protocol/index.ts";
import type { Port } from "./ports.ts";
import { misfit } from "./scalars.ts";

const vectorShape = ({ source }: Port): readonly number[] | undefined =>
  source?.kind === "numbers" ? source.shape : undefined;

export function flatten(value: JsonValue, port: Port): JsonValue {
  const shape = vectorShape(port);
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

function rowsOf(lanes: readonly JsonValue[], [count, ...inner]: readonly number[]): JsonValue {
  if (inner.length === 0) return lanes;
  const size = elementCount(inner);
  return Array.from({ length: count! }, (_, row) => rowsOf(lanes.slice(row * size, (row + 1) * size), inner));
}

export function nest(value: JsonValue, port: Port): JsonValue {
  const shape = vectorShape(port);
  return shape && Array.isArray(value) ? rowsOf(value, shape) : value;
}
