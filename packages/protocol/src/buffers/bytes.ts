// The bytes of a buffer of numbers, from its data, its base64 or its recipe.
import { Fault, type DataLayout } from "@phiddle/ir";
import { fromBase64 } from "@exodus/bytes/base64.js";
import { elementCount, type BufferValue, type Fill, type JsonValue } from "../index.ts";
import { dtypeBits, dtypeSize, isFloatDtype, packElements, TYPE_OF_DTYPE, type NumberDtype } from "./dtypes.ts";
import { FLOAT_STEPS, floatAtStep, randomAt } from "./random.ts";
import { readFloat, readInt } from "./scalars.ts";

type RandomFill = Fill & { kind: "random" };

const MIN_REMEMBERED_ELEMENTS = 2 ** 16;
const MAX_REMEMBERED_BYTES = 256 * 2 ** 20;

function readElement(dtype: NumberDtype, value: JsonValue, name: () => string): number | bigint {
  const type = TYPE_OF_DTYPE[dtype];
  if (type.kind === "int") return readInt(value, type, name);
  if (type.kind === "float") return readFloat(value, type, name);
  throw new Error(`${dtype} is no number`);
}

const WORDS = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: BigUint64Array };

/** A large buffer has fewer possible values than elements. Each value is then converted once, and its bits copied. */
function randomBytes({ low, high, seed }: RandomFill, dtype: NumberDtype, count: number): Uint8Array {
  const isFloat = isFloatDtype(dtype);
  const choices = isFloat ? FLOAT_STEPS + 1 : high - low + 1;
  const valueOf = (choice: number): number => (isFloat ? floatAtStep(low, high, choice) : low + choice);
  const choiceAt = (index: number): number => Math.floor(randomAt(seed, index) * choices);
  if (count <= choices) return packElements(dtype, count, (index) => valueOf(choiceAt(index)));
  const values = packElements(dtype, choices, valueOf);
  const Words = WORDS[(values.length / choices) as keyof typeof WORDS];
  const [palette, words] = [new Words(values.buffer as ArrayBuffer), new Words(count)];
  for (let index = 0; index < count; index++) words[index] = palette[choiceAt(index)]!;
  return new Uint8Array(words.buffer);
}

/** Inference, a run and its cross-check all ask for the same large fills. */
const largeFills = new Map<string, Uint8Array>();

/** A fill begins as every shorter one of its recipe does, so the longest serves them all. */
function rememberedRandomBytes(fill: RandomFill, dtype: NumberDtype, count: number): Uint8Array {
  if (count < MIN_REMEMBERED_ELEMENTS) return randomBytes(fill, dtype, count);
  const key = [dtype, fill.low, fill.high, fill.seed].join();
  const size = count * Math.ceil(dtypeBits(dtype) / 8);
  const known = largeFills.get(key);
  if (known && known.length >= size) return known.subarray(0, size);
  const held = [...largeFills.values()].reduce((sum, { length }) => sum + length, 0);
  if (held + size > MAX_REMEMBERED_BYTES) largeFills.clear();
  const bytes = randomBytes(fill, dtype, count);
  largeFills.set(key, bytes);
  return bytes;
}

/** The bytes may be shared, and must not be changed. */
export function fillBytes(fill: Fill, dtype: NumberDtype, shape: readonly number[], name: string): Uint8Array {
  const count = elementCount(shape);
  const check = (...values: number[]): void => {
    for (const value of values) readElement(dtype, value, () => `each number of ${name}'s fill`);
  };
  switch (fill.kind) {
    case "constant": {
      const value = readElement(dtype, fill.value, () => `${name}'s fill`);
      return packElements(dtype, count, () => value);
    }
    case "ramp":
      check(fill.start, fill.step);
      return packElements(dtype, count, (index) => fill.start + index * fill.step);
    case "identity": {
      const [rows = 1, columns = 1] = [shape.at(-2), shape.at(-1)];
      return packElements(dtype, count, (index) => (Math.floor(index / columns) % rows === index % columns ? 1 : 0));
    }
    case "random":
      check(fill.low, fill.high);
      if (fill.low > fill.high) throw new Fault("invalid", `${name}'s random range ends below its start`);
      return rememberedRandomBytes(fill, dtype, count);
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
    const bytes = fromBase64(buffer.base64);
    checkCount(name, buffer, "bytes", bytes.length, size);
    return bytes;
  }
  return fill ? fillBytes(fill, dtype, shape, name) : new Uint8Array(size);
}
