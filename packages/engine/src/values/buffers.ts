// The bytes of a buffer of numbers, from its data, its base64 or its recipe.
import { Fault, type DataLayout } from "@phiddle/ir";
import { base64 } from "@scure/base";
import { elementCount, type BufferValue, type Fill, type JsonValue } from "../protocol/index.ts";
import { dtypeSize, isFloatDtype, packElements, TYPE_OF_DTYPE, type NumberDtype } from "./dtypes.ts";
import { randomFloat, randomInt } from "./random.ts";
import { readFloat, readInt } from "./scalars.ts";

function readElement(dtype: NumberDtype, value: JsonValue, name: () => string): number | bigint {
  const type = TYPE_OF_DTYPE[dtype];
  if (type.kind === "int") return readInt(value, type, name);
  if (type.kind === "float") return readFloat(value, type, name);
  throw new Error(`${dtype} is no number`);
}

export function recipe(
  fill: Fill,
  dtype: NumberDtype,
  shape: readonly number[],
  name: string,
): (index: number) => number | bigint {
  const check = (...values: number[]): void => {
    for (const value of values) readElement(dtype, value, () => `each number of ${name}'s fill`);
  };
  switch (fill.kind) {
    case "constant": {
      const value = readElement(dtype, fill.value, () => `${name}'s fill`);
      return () => value;
    }
    case "ramp":
      check(fill.start, fill.step);
      return (index) => fill.start + index * fill.step;
    case "identity": {
      const [rows = 1, columns = 1] = [shape.at(-2), shape.at(-1)];
      return (index) => (Math.floor(index / columns) % rows === index % columns ? 1 : 0);
    }
    case "random": {
      check(fill.low, fill.high);
      if (fill.low > fill.high) throw new Fault("invalid", `${name}'s random range ends below its start`);
      const draw = isFloatDtype(dtype) ? randomFloat : randomInt;
      return (index) => draw(fill.low, fill.high, fill.seed, index);
    }
  }
}

export function checkCount(
  name: string,
  { shape, dtype }: BufferValue,
  unit: string,
  given: number,
  needed: number,
): void {
  if (given === needed) return;
  throw new Fault("invalid", `${name} has ${given} ${unit}, but ${dtype}[${shape.join(", ")}] needs ${needed}`);
}

export function bufferBytes(buffer: BufferValue, dtype: NumberDtype, name: string, layout: DataLayout): Uint8Array {
  const { shape, data, fill } = buffer;
  const count = elementCount(shape);
  const size = count * dtypeSize(dtype, layout);
  if (data) {
    checkCount(name, buffer, "elements", data.length, count);
    return packElements(dtype, count, (index) => readElement(dtype, data[index]!, () => `${name}[${index}]`));
  }
  if (buffer.base64 !== undefined) {
    const bytes = base64.decode(buffer.base64);
    checkCount(name, buffer, "bytes", bytes.length, size);
    return bytes;
  }
  return fill ? packElements(dtype, count, recipe(fill, dtype, shape, name)) : new Uint8Array(size);
}
